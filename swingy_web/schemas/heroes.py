"""These replies show a player, the classes, the heroes and their history."""

from msgspec import Struct, field


class Me(Struct):
    name: str | None
    guest: bool


class HeroClass(Struct):
    """The stats are those of level 1."""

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


class Hero(Struct, frozen=True):
    """The stats count in what is worn. `revision` is sent with a trade, as `turn` is with a turn.

    `mission` is the id of the mission that the hero is on, whose finds are not theirs yet.
    `talent_offer` is what `learn` picks from, and is empty when no pick waits. While the hero is
    `retraining` it has all that was ever offered. `retraining_price` is null with no talents.
    `peril` is the highest that the hero has opened, for each kind of mission.
    """

    id: int
    name: str
    hero_class: str = field(name="class")
    level: int
    experience: int
    next_level_at: int | None
    attack: int
    defense: int
    hit_points: int
    mana: int
    speed: int
    gold: int
    worn: tuple[str, ...]
    pack: tuple[str, ...]
    revision: int
    mission: str | None
    talents: tuple[str, ...] = ()
    talent_offer: tuple[str, ...] = ()
    picks_waiting: int = 0
    retraining: bool = False
    retraining_price: int | None = None
    peril: dict[str, int] = field(default_factory=dict)


class Roster(Struct):
    heroes: list[Hero]


class Past(Struct, frozen=True):
    """This mission is in a hero's history, and `experience` is what it gave them.

    `peril` is null for one that was begun when scores grew with level. One that is not
    `replayable` is older than the server keeps replays for.
    """

    id: str
    kind: str
    status: str
    turn: int
    score: int
    started_at: int
    experience: int
    mode: str = ""
    peril: int | None = None
    replayable: bool = True


class History(Struct):
    missions: list[Past]
