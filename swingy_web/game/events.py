"""What a turn brought about, as facts. They are logged, so they name heroes by seat."""

from typing import Literal

from msgspec import Struct

from swingy_web.game.content.villains import Foe
from swingy_web.game.grid import Cell

Reason = Literal["battle", "victory"]


class Fact(Struct, frozen=True, tag_field="type", tag=str.lower):
    pass


class Began(Fact, frozen=True):
    side: int
    belts: int


class Walked(Fact, frozen=True):
    """`path` runs from the cell that was left to the one reached."""

    path: tuple[Cell, ...]


class Halted(Fact, frozen=True):
    """No safe way led any nearer to where the hero was travelling."""


class Met(Fact, frozen=True):
    villain: Foe
    in_mist: bool


class Fled(Fact, frozen=True):
    villain: Foe


class Caught(Fact, frozen=True):
    villain: Foe


class Fighter(Struct, frozen=True):
    """`kind` is a hero's class or a villain's kind. A hero has a `seat`, a villain a `rank`."""

    kind: str
    hit_points: int
    max_hit_points: int
    seat: int | None = None
    rank: int | None = None


class Engaged(Fact, frozen=True):
    fighters: tuple[Fighter, ...]


class Struck(Fact, frozen=True):
    """`striker` and `target` count into the fighters of the last `engaged` event."""

    striker: int
    target: int
    damage: int
    critical: bool
    hit_points_left: int


class Beaten(Fact, frozen=True):
    villain: Foe


class Died(Fact, frozen=True):
    seat: int


class Gained(Fact, frozen=True):
    seat: int
    experience: int
    reason: Reason


class Levelled(Fact, frozen=True):
    seat: int
    level: int


class Prayed(Fact, frozen=True):
    """At a shrine. One that had nothing to heal keeps its power."""

    seat: int
    healed: int


class Escaped(Fact, frozen=True):
    score: int


class Abandoned(Fact, frozen=True):
    pass


Event = (
    Began | Walked | Halted | Met | Fled | Caught | Engaged | Struck | Beaten | Died
    | Gained | Levelled | Prayed | Escaped | Abandoned
)  # fmt: skip
