"""The board is the land of an Escape as it was when the mission began."""

from msgspec import Struct

from swingy_web.game.battle.state import Enemy
from swingy_web.game.content.terrain import MIST
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.graves import Grave
from swingy_web.game.core.grid import Area, Cell, Direction
from swingy_web.game.escape.view_types import Price

# One byte says what stands on a cell. From FIRST_FOE up to SITE, it counts into the board's `foes`.
NOTHING, SHRINE, FIRST_FOE, SITE, CHEST = 0, 1, 2, 254, 255
VAULT, ALTAR = "vault", "altar"
# A road's cell is the letter of the way that it leads on. Its last cell is a plain ROAD.
ROAD_WAYS = {way[0]: way for way in Direction}

# Each new thing arrives at its level.
WARDENS_FROM, POWERS_FROM, HUNTER_FROM, ROAMERS_FROM, ROADS_FROM = 2, 3, 3, 4, 5


def side_for(level: int) -> int:
    return (level - 1) * 5 + 10 - level % 2


class Site(Struct, frozen=True, omit_defaults=True):
    """A site with a `guard` stays shut until that guard, who stands on the `post`, is beaten.

    `ref` tells one site of a kind from another, for whoever asked for it to be placed.
    """

    kind: str
    cell: Cell
    guard: Enemy | None = None
    post: Cell | None = None
    price: Price | None = None
    ref: str = ""


class Board(Struct, frozen=True):
    """`terrain` and `things` hold a letter and a byte for each cell, row after row.

    The defaults make the classic game.
    """

    side: int
    terrain: str
    things: bytes
    foes: tuple[Foe, ...]
    theme: str = ""
    sites: tuple[Site, ...] = ()
    belts: tuple[Cells, ...] = ()
    """These are each belt's villains and mist. A map without them allows no power."""
    lairs: Cells = Cells()
    """The villains on these cells start to move once they are in sight."""
    riser: Foe | None = None
    hunter: Enemy | None = None
    hunter_wakes: int = 0
    hoards: tuple[tuple[Cell, str], ...] = ()
    """On a map that was dealt, these seeds decide what each chest and site holds."""
    grave: Grave | None = None

    @property
    def area(self) -> Area:
        return Area(0, 0, self.side, self.side)

    def index(self, cell: Cell) -> int:
        return cell[1] * self.side + cell[0]

    def is_misty(self, cell: Cell) -> bool:
        return self.terrain[self.index(cell)] == MIST

    def has_shrine(self, cell: Cell) -> bool:
        return self.things[self.index(cell)] == SHRINE

    def foe_at(self, cell: Cell) -> Foe | None:
        thing = self.things[self.index(cell)]
        return self.foes[thing - FIRST_FOE] if FIRST_FOE <= thing < SITE else None

    def site_at(self, cell: Cell) -> Site | None:
        """This gives the site that lies on a cell, or whose guard stands there."""
        if self.things[self.index(cell)] != SITE:
            return None
        return next(site for site in self.sites if cell in (site.cell, site.post))

    def road_from(self, cell: Cell) -> Direction | None:
        return ROAD_WAYS.get(self.terrain[self.index(cell)])
