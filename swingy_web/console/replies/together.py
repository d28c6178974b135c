"""Parties, the daily and fame."""

from msgspec import Struct, field


class Companion(Struct, kw_only=True):
    player: str | None
    hero: int
    name: str
    hero_class: str = field(name="class")
    level: int
    busy: bool
    yours: bool


class Gathering(Struct):
    """The first member leads."""

    id: str
    open: bool
    mission: str | None
    members: list[Companion]


class Deed(Struct):
    text: str


class Tavern(Struct):
    news: list[Deed]
    parties: list[Gathering]


class Phrases(Struct):
    phrases: dict[str, str]


class Daily(Struct, kw_only=True):
    date: str
    hero_class: str = field(name="class")
    level: int
    seconds_left: int
    tries: int
    mission: str | None
    result: str | None


class Ladder(Struct):
    rating: int


class Entry(Struct):
    """A challenger has a rating for a `score`, and no hero."""

    rank: int
    player: str
    score: int
    hero: str | None = None
    hero_class: str | None = field(name="class", default=None)
    level: int | None = None
    turns: int | None = None


class Hall(Struct):
    more: bool
    entries: list[Entry]


class Achievement(Struct):
    name: str
    task: str
    earned_at: int | None


class Achievements(Struct):
    achievements: list[Achievement]
