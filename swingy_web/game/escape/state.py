"""The state holds what changes during an Escape."""

from msgspec import Struct
from msgspec.structs import replace

from swingy_web.game.battle.state import Battle
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.grid import Cell, Direction
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views import Status
from swingy_web.game.escape.board import Board, Site
from swingy_web.game.escape.view_types import Habit

SEAT = 0  # An Escape is played alone.


class Roamer(Struct, frozen=True, omit_defaults=True):
    """A roamer is a villain that moves. Only those near the hero are kept."""

    foe: Foe
    habit: Habit
    cell: Cell
    heading: Direction | None = None
    paces: int = 0
    """It has gone this far since it last turned or rested."""
    rests: int = 0
    """It stands still for this many steps."""
    engaged: bool = False
    """The hero must fight it or run."""


class Escape(Struct, frozen=True, omit_defaults=True):
    party: Party
    position: Cell
    previous: Cell
    seen: Cells
    trodden: Cells
    cleared: Cells = Cells()
    """Whatever stood on these cells has been beaten, spent or opened, or has left."""
    status: Status = "playing"
    clashes: int = 0
    """This counts the fights and runs so far, which are the turns that rolled dice."""
    scried: Cells = Cells()
    """A scroll or a power has lifted the mist from these cells."""
    steps: int = 0
    """This is the clock by which villains move."""
    roamers: tuple[Roamer, ...] = ()
    hunter_woke: bool = False
    head_start: int = 0
    """The Hunter wakes this many steps later than he would have."""
    journeys: int = 0
    breached: tuple[int, ...] = ()
    """The hero's power has been used on these belts."""
    battle: Battle | None = None

    @property
    def hero(self) -> Member:
        return self.party.members[SEAT]

    @property
    def assailant(self) -> Roamer | None:
        return next((each for each in self.roamers if each.engaged), None)

    def facing(self, board: Board) -> Foe | None:
        """This gives the villain whose fight would be simulated."""
        if roamer := self.assailant:
            return roamer.foe
        foe = board.foe_at(self.position)
        return foe if foe and self.position not in self.cleared else None

    def challenged_at(self, board: Board) -> Site | None:
        """This gives the site whose guard is on the hero's own cell."""
        site = board.site_at(self.position)
        return site if site and site.post == self.position and self.is_shut(site) else None

    def is_shut(self, site: Site) -> bool:
        return site.post is not None and site.post not in self.cleared

    def clearing(self, cell: Cell) -> "Escape":
        return replace(self, cleared=self.cleared.with_cell(cell))

    def with_hero(self, hero: Member) -> "Escape":
        return replace(self, party=self.party.with_member(SEAT, hero))

    def without(self, roamer: Roamer) -> "Escape":
        return replace(self, roamers=tuple(each for each in self.roamers if each != roamer))
