"""What the console reads of the API's replies. Fields that are not named here are ignored."""

from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from swingy_web.console.text import harmless

T = TypeVar("T")

Cell = tuple[int, int]
# Untyped, so that an event of a newer server needs nothing but its `text`.
Event = dict[str, Any]


class Problem(Struct):
    detail: str


class Welcome(Struct):
    token: str = ""
    recovery_code: str = ""


class Me(Struct):
    name: str | None


class HeroClass(Struct):
    id: str
    description: str
    attack: int
    defense: int
    hit_points: int


class Classes(Struct):
    classes: list[HeroClass]


class Character(Struct, kw_only=True):
    name: str
    hero_class: str = field(name="class")
    level: int
    experience: int
    next_level_at: int | None = None
    attack: int
    defense: int
    hit_points: int


class Hero(Character):
    id: int
    mission: str | None


class Roster(Struct):
    heroes: list[Hero]


class Member(Character):
    max_hit_points: int
    level_began_at: int = 0


class Thing(Struct):
    x: int
    y: int
    kind: str
    letter: str
    rank: int | None = None


class Threat(Struct):
    kind: str
    rank: int
    attack: int
    defense: int
    hit_points: int
    win_chance: float
    wounds: int
    experience: int
    rating: str


class Land(Struct):
    width: int
    height: int
    hero: Cell
    origin: Cell
    rows: list[str]
    things: list[Thing]
    threats: list[Threat] = []
    trail: list[Cell] = []

    def threat_of(self, thing: Thing) -> Threat | None:
        alike = (
            each for each in self.threats if (each.kind, each.rank) == (thing.kind, thing.rank)
        )
        return next(alike, None)


class Encounter(Struct):
    villains: list[Threat]
    win_chance: float
    wounds: int
    experience: int
    run_chance: float


class Tally(Struct):
    beaten: int = 0
    experience: int = 0
    bonus: int = 0
    score: int = 0


class Mission(Struct):
    id: str
    kind: str
    turn: int
    status: str
    commands: list[str]
    events: list[Event]
    party: list[Member]
    tally: Tally = field(default_factory=Tally)
    map: Land | None = None
    encounter: Encounter | None = None


def read(body: bytes, shape: type[T]) -> T:
    """All that a server says comes through here, so nothing further on meets an escape code."""
    return msgspec.convert(_cleaned(msgspec.json.decode(body or b"null")), shape)


def _cleaned(value: object) -> object:
    match value:
        case str():
            return harmless(value)
        case list():
            return [_cleaned(each) for each in value]
        case dict():
            return {key: _cleaned(each) for key, each in value.items()}
    return value
