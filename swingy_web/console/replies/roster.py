"""A player, the heroes and what they own, and the catalogues."""

from msgspec import Struct, field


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
    mode: str = ""


class History(Struct):
    missions: list[Past]
