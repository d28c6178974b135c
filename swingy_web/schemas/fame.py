"""These replies show the daily, the hall of fame and achievements."""

from msgspec import Struct, field

from swingy_web.schemas.perils import Hazard


class Earlier(Struct, frozen=True):
    """This was the first try of an earlier day. It is `ranked` only if it was won on that day."""

    date: str
    mission: str
    status: str
    ranked: bool = False

    @property
    def outcome(self) -> str:
        if self.status == "won":
            return "Escaped" if self.ranked else "Escaped after midnight UTC, so not ranked"
        words = {"lost": "Fell", "playing": "Not finished by midnight UTC, so not ranked"}
        return words.get(self.status, "Gave up")


class Daily(Struct, frozen=True):
    """`mission` is the try in progress. `result` is the first try's, as a line to pass on.

    `streak` counts the player's days in a row with a try, and `tried` all who have tried today.
    """

    date: str
    hero_class: str = field(name="class")
    level: int
    seconds_left: int
    tries: int
    first: str | None
    mission: str | None
    result: str | None
    earlier: list[Earlier]
    twist: Hazard | None = None
    streak: int = 0
    tried: int = 0

    @property
    def late(self) -> Earlier | None:
        """This is the player's latest try, if it ran past its midnight."""
        if self.tries or not self.earlier:
            return None
        last = self.earlier[0]
        return last if last.status in ("won", "playing") and not last.ranked else None


class Entry(Struct, frozen=True):
    """For challenges, `score` is the player's rating, and there is no hero.

    An old score has no `peril`.
    """

    rank: int
    player: str
    score: int
    hero: str | None = None
    hero_class: str | None = field(name="class", default=None)
    level: int | None = None
    turns: int | None = None
    created_at: int | None = None
    peril: int | None = None


class Hall(Struct, frozen=True):
    """A list holds each hero's best of the period, by Peril and then by score.

    The daily's list is yesterday's, or else `today`'s. The `old` list holds the scores from when
    they grew with level, and `has_old` says whether there are any.
    """

    kind: str
    hero_class: str = field(name="class")
    period: str
    page: int
    more: bool
    entries: list[Entry]
    old: bool = False
    has_old: bool = False
    today: bool = False


class Achievement(Struct, frozen=True):
    id: str
    name: str
    task: str
    earned_at: int | None


class Achievements(Struct):
    achievements: list[Achievement]
