"""These events happen on a map."""

from swingy_web.game.content.villains import Foe
from swingy_web.game.core.events.fact import Fact
from swingy_web.game.core.grid import Cell


class Walked(Fact, frozen=True, tag="walked"):
    """`path` runs from the cell that was left to the one reached."""

    path: tuple[Cell, ...]

    quiet = harmless = True


class Halted(Fact, frozen=True, tag="halted"):
    """No safe way led any nearer to where the hero was travelling."""

    harmless = True


class Met(Fact, frozen=True, tag="met"):
    villain: Foe
    in_mist: bool

    harmless = True

    def villains_met(self) -> list[Foe]:
        return [self.villain]


class Fled(Fact, frozen=True, tag="fled"):
    villain: Foe

    harmless = True


class Caught(Fact, frozen=True, tag="caught"):
    villain: Foe


class Prayed(Fact, frozen=True, tag="prayed"):
    """A hero reached a shrine. One that had nothing to heal keeps its power."""

    seat: int
    healed: int


class Opened(Fact, frozen=True, tag="opened"):
    """A chest was opened."""


class Mourned(Fact, frozen=True, tag="mourned"):
    """The party faces the guard of this grave."""

    grave: str

    harmless = True


class Avenged(Fact, frozen=True, tag="avenged"):
    """The guard of this grave is beaten. It brings only experience, or a death would pay."""

    grave: str


Event = Walked | Halted | Met | Fled | Caught | Prayed | Opened | Mourned | Avenged
