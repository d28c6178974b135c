"""What the console reads of the API's replies. Fields that are not named here are ignored."""

from collections.abc import Sequence
from typing import Any, TypeVar

import msgspec
from msgspec import Struct, field

from swingy_web.console.quest_replies import Quest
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
    mana: int
    speed: int
    special: str


class Classes(Struct):
    classes: list[HeroClass]


class Kind(Struct):
    id: str
    description: str
    begin: str
    victory: str
    most_heroes: int


class Kinds(Struct):
    kinds: list[Kind]


class Character(Struct, kw_only=True):
    name: str
    hero_class: str = field(name="class")
    level: int
    experience: int
    next_level_at: int | None = None
    attack: int
    defense: int
    hit_points: int
    mana: int
    speed: int
    gold: int
    worn: list[str]
    pack: list[str]


class Hero(Character):
    id: int
    mission: str | None
    revision: int


class Roster(Struct):
    heroes: list[Hero]


class Belonging(Struct):
    id: str
    name: str
    text: str


class Item(Belonging):
    kind: str
    price: int
    resale: int


class Shop(Struct):
    hero: Hero
    wares: list[Item]
    worn: list[Item]
    pack: list[Item]


class Villain(Struct):
    name: str
    letter: str
    attack: int
    defense: int
    hit_points: int
    speed: int
    traits: str
    description: str
    top_rank: int
    beaten: int


class Bestiary(Struct):
    villains: list[Villain]
    unmet: int


class Past(Struct):
    kind: str
    status: str
    turn: int
    score: int
    started_at: int
    experience: int


class History(Struct):
    missions: list[Past]


class Member(Character):
    id: int | None
    max_hit_points: int
    max_mana: int
    belongings: list[Belonging]
    hireling: str | None = None
    rerolls: int = 0
    level_began_at: int = 0


class Thing(Struct):
    x: int
    y: int
    kind: str
    letter: str
    rank: int | None = None
    rating: str | None = None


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


class Opponent(Struct):
    kind: str
    rank: int
    attack: int
    defense: int
    hit_points: int
    rating: str


class Encounter(Struct):
    """Before a commanded battle there is no forecast."""

    villains: list[Opponent]
    win_chance: float | None
    wounds: int | None
    experience: int
    run_chance: float


class Fighter(Struct):
    """In an event it has no more than its kind, place and hit points."""

    kind: str
    hit_points: int
    max_hit_points: int
    seat: int | None = None
    rank: int | None = None
    number: int = 1
    turned: bool = False
    name: str = ""
    attack: int = 0
    defense: int = 0
    speed: int = 0
    mana: int = 0
    status: str = ""
    next_move: str = ""

    @property
    def is_ally(self) -> bool:
        return self.seat is not None or self.turned


class Move(Struct):
    command: str
    tactic: str
    label: str
    text: str
    target: int | None = None
    ready: bool = True


class Battle(Struct):
    round: int
    rating: str
    enraged: bool
    fighters: list[Fighter]
    order: list[int]
    options: list[Move]
    flee_percent: int


class Arena(Struct):
    bout: int
    story: str
    villains: list[Fighter]
    rating: str
    prize: int


class Figure(Struct):
    kind: str
    letter: str
    x: int
    y: int
    hit_points: int
    max_hit_points: int
    marks: list[str]
    name: str | None


class Shot(Struct):
    x: int
    y: int
    hostile: bool


class Secondary(Struct):
    name: str
    charge: int
    ready: bool


class Siege(Struct):
    side: int
    wave: int
    coming: int
    frenzy: bool
    secondary: Secondary
    army: list[Figure]
    villains: list[Figure]
    shots: list[Shot]
    text: str


class Loot(Struct):
    seat: int
    bonus: int
    worn_bonus: int
    text: str


class Tally(Struct):
    beaten: int = 0
    experience: int = 0
    bonus: int = 0
    score: int = 0
    gold: int = 0
    finds: list[str] = []
    ranked: bool = True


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
    loot: Loot | None = None
    battle: Battle | None = None
    arena: Arena | None = None
    quest: Quest | None = None
    siege: Siege | None = None


def aloud(events: Sequence[Event]) -> list[Event]:
    return [each for each in events if not each.get("quiet")]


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
