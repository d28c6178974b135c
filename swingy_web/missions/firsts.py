"""A turn may bring a hero something for the first time: a line about a new thing, or a Peril.

The seats already hold what their heroes have had, so a turn that brings neither costs no query.
"""

from typing import NamedTuple

from swingy_web.game import introductions
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.party import Introduced, PerilOpened
from swingy_web.game.core.views import View
from swingy_web.game.kinds import STORED
from swingy_web.heroes import perils
from swingy_web.missions.saved import SavedMission, Seat

EVENTS = Introduced | PerilOpened
"""These come from the heroes' past, and not from the mission's rules."""


class Firsts(NamedTuple):
    events: list[Event]
    seats: list[Seat]


def brought_by(mission: SavedMission, view: View) -> Firsts:
    """This gives the events to add to the turn, and the seats as it leaves them."""
    kind, firsts = STORED[mission.kind], Firsts([], list(mission.seats))
    heroes = {number: seat for number, seat in mission.present().items() if seat.hero_id}
    told = [seat.told.split() for seat in heroes.values()]
    if new := introductions.due(kind, view, told):
        firsts.events.append(Introduced(new.id, new.line))
        for (number, seat), known in zip(heroes.items(), told, strict=True):
            firsts.seats[number] = seat._replace(told=" ".join(dict.fromkeys([*known, new.id])))
    if view.status != "playing" and kind.perils and view.tally.ranked and kind.opens_peril(view):
        for number, seat in heroes.items():
            # A hero who is brought along to a higher Peril opens only their own next one.
            top = perils.opened(seat.perils)[kind.id]
            if top <= view.peril and top < len(kind.perils):
                firsts.events.append(PerilOpened(number, top + 1, kind.perils[top].id))
                raised = perils.raised(seat.perils, kind.id, top + 1)
                firsts.seats[number] = seat._replace(perils=raised)
    return firsts
