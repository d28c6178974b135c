"""The daily, the hall of fame and achievements."""

from msgspec import Struct, field


class Earlier(Struct, frozen=True):
    """The first try of an earlier day."""

    date: str
    mission: str
    status: str


class Daily(Struct, frozen=True):
    """`mission` is the try in progress. `result` is the first try's, as a line to pass on."""

    date: str
    hero_class: str = field(name="class")
    level: int
    seconds_left: int
    tries: int
    first: str | None
    mission: str | None
    result: str | None
    earlier: list[Earlier]


class Entry(Struct, frozen=True):
    """For challenges, `score` is the player's rating, and there is no hero."""

    rank: int
    player: str
    score: int
    hero: str | None = None
    hero_class: str | None = field(name="class", default=None)
    level: int | None = None
    turns: int | None = None
    created_at: int | None = None


class Hall(Struct, frozen=True):
    """Each hero's best of the period. The daily's is always yesterday's."""

    kind: str
    hero_class: str = field(name="class")
    period: str
    page: int
    more: bool
    entries: list[Entry]


class Achievement(Struct, frozen=True):
    id: str
    name: str
    task: str
    earned_at: int | None


class Achievements(Struct):
    achievements: list[Achievement]
