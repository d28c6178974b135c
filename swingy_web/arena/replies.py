"""The Arena fills these fields of a mission's JSON."""

from typing import Any

from swingy_web.game.arena.view_types import ArenaMissionView
from swingy_web.game.core.views.battle import FighterView
from swingy_web.missions.battle_replies import combatant
from swingy_web.missions.screens import Screen
from swingy_web.schemas import extended
from swingy_web.schemas.arena import Arena, Band
from swingy_web.schemas.battle import Combatant


def fields(screen: Screen) -> dict[str, Any]:
    assert isinstance(screen.view, ArenaMissionView)
    bout = screen.view.arena

    def named(villains: tuple[FighterView, ...]) -> tuple[Combatant, ...]:
        return tuple(combatant(each, villains, screen.names) for each in villains)

    bands = tuple(extended(Band, each, villains=named(each.villains)) for each in bout.bands)
    return {"arena": extended(Arena, bout, villains=named(bout.villains), bands=bands)}
