"""This tells a kind's Perils and a mission's hazards, for the pages and the API alike."""

from swingy_web.game.content.hazards import HAZARDS, treasure_percent
from swingy_web.game.core.views import View
from swingy_web.game.kinds import STORED
from swingy_web.schemas.perils import Hazard, Peril


def ladder(kind: str) -> list[Peril]:
    return [
        Peril(each.id, each.name, each.text, peril, treasure_percent(peril) - 100)
        for peril, each in enumerate(STORED[kind].perils, 1)
    ]


def in_force(view: View) -> tuple[Hazard, ...]:
    return tuple(Hazard(id, HAZARDS[id].name, HAZARDS[id].text) for id in view.hazards)
