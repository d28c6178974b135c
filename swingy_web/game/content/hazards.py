"""A hazard is a rule that holds for a whole mission: a step of Peril, or a twist.

Each kind of mission writes its own, and registers them here. Their ids are stored.
"""

from collections.abc import Iterator
from dataclasses import KW_ONLY, dataclass
from functools import cached_property, lru_cache
from typing import Literal, get_args

from swingy_web.game.content.catalog import ENTRIES, loadout
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.effects.entries import Effect, Power
from swingy_web.game.effects.loadout import Loadout

TOP_PERIL = 10
TREASURE_PERCENT_A_PERIL = 15

Side = Literal["heroes", "villains", "bosses"]


@dataclass(frozen=True, eq=False)
class Hazard:
    """Its `text` is one sentence for the player. A boss has the effects of `villains` too.

    One with no effects is a rule of its kind's own, which asks `Party.under`.
    """

    id: str
    name: str
    text: str
    _: KW_ONLY
    heroes: Effect | tuple[Effect, ...] = ()
    villains: Effect | tuple[Effect, ...] = ()
    bosses: Effect | tuple[Effect, ...] = ()

    @cached_property
    def powers(self) -> dict[Side, Power]:
        """A fighter carries their side's part of it as a perk."""
        parts = ((side, getattr(self, side)) for side in get_args(Side))
        return {side: Power(f"{self.id}-{side}", self.name, effect=it) for side, it in parts if it}


HAZARDS: dict[str, Hazard] = {}
IMPOSED: dict[str, Side] = {}
"""A hazard lays each of these perks on that side."""


def register(*hazards: Hazard) -> tuple[Hazard, ...]:
    for hazard in hazards:
        if HAZARDS.setdefault(hazard.id, hazard) is not hazard:
            raise ValueError(f"Two hazards have the id “{hazard.id}”.")
        for side, power in hazard.powers.items():
            ENTRIES[power.id], IMPOSED[power.id] = power, side
    return hazards


def treasure_percent(peril: int) -> int:
    return 100 + TREASURE_PERCENT_A_PERIL * peril


@lru_cache(maxsize=256)
def on_heroes(hazards: tuple[str, ...]) -> tuple[str, ...]:
    return tuple(_perks(hazards, "heroes"))


@lru_cache(maxsize=256)
def on_villain(hazards: tuple[str, ...], *, boss: bool) -> tuple[str, ...]:
    return *_perks(hazards, "villains"), *(_perks(hazards, "bosses") if boss else ())


@lru_cache(maxsize=1024)
def villain_under(hazards: tuple[str, ...], kind: str) -> Loadout:
    """This gives what a villain is born with, and what the hazards add."""
    villain = VILLAINS[kind]
    return loadout(on_villain(hazards, boss=villain.boss), villain.traits, kind)


def _perks(hazards: tuple[str, ...], side: Side) -> Iterator[str]:
    return (HAZARDS[each].powers[side].id for each in hazards if side in HAZARDS[each].powers)
