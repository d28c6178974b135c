"""A player sees this much of an Escape, beside what every mission shows."""

from typing import Literal

from msgspec import Struct

from swingy_web.game.core.grid import Cell, Direction
from swingy_web.game.core.views import View
from swingy_web.game.core.views.land import Rating

Habit = Literal["chases", "patrols", "buried", "risen", "hunts"]
Price = Literal["blood", "gold", "mana"]


class PowerView(Struct, frozen=True):
    """It can be aimed at any of the `targets` now. It works on `belts_left` more belts."""

    id: str
    name: str
    text: str
    mana: int
    belts_left: int
    targets: tuple[Cell, ...]


class RoamerView(Struct, frozen=True, omit_defaults=True):
    cell: Cell
    habit: Habit
    heading: Direction | None = None
    resting: bool = False


class SiteView(Struct, frozen=True, omit_defaults=True):
    """A site is `shut` while its guard stands. An altar asks an `amount` of its `price`."""

    cell: Cell
    kind: str
    shut: bool = False
    price: Price | None = None
    amount: int = 0
    ref: str = ""


class GuardView(Struct, frozen=True):
    """A guard is fought by orders, so it has a rating and no odds."""

    cell: Cell
    title: str
    kind: str
    rank: int
    attack: int
    defense: int
    hit_points: int
    experience: int
    rating: Rating


class Outlook(Struct, frozen=True):
    """`hunter_in` counts the steps until he wakes. It is 0 while he hunts, and None without him.

    `prize` names what the villain faced is sure to drop, and `vaults` counts those opened.
    """

    theme: str
    hunter_in: int | None = None
    power: PowerView | None = None
    roamers: tuple[RoamerView, ...] = ()
    sites: tuple[SiteView, ...] = ()
    guards: tuple[GuardView, ...] = ()
    prize: str = ""
    vaults: int = 0


class EscapeView(View, frozen=True, kw_only=True):
    """The classic game has no outlook."""

    outlook: Outlook | None = None

    @property
    def guard(self) -> GuardView | None:
        """The hero faces this guard, and has yet to fight or run."""
        if not (self.outlook and self.map and "fight" in self.commands):
            return None
        return next((each for each in self.outlook.guards if each.cell == self.map.hero), None)

    @property
    def altar(self) -> SiteView | None:
        """This altar's offer is open."""
        if not (self.offer and self.outlook and self.map):
            return None
        return next(each for each in self.outlook.sites if each.cell == self.map.hero)
