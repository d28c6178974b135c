"""These replies show contests and their standings."""

from typing import Literal

from msgspec import Struct, field

State = Literal["waiting", "running", "over"]

OUTCOMES = {
    "playing": "Playing",
    "won": "Won",
    "lost": "Fell",
    "abandoned": "Gave up",
    "stopped": "Out of time",
}


class Entrant(Struct, frozen=True):
    """A `guest` has their hero's name within their guild, and is “A guest” to others.

    `player` is an id, which tells guests apart. It is null for a player who is banned or gone.
    """

    player: int | None
    name: str
    guest: bool
    yours: bool


class Result(Entrant, frozen=True):
    """`status` is a mission's, or `stopped` if time ran out first.

    `reached` says how far the try has come, and `summary` adds its score. It took `seconds` from
    the contest's start to come so far.
    """

    place: int
    status: str
    reached: str
    score: int
    seconds: int
    summary: str

    @property
    def outcome(self) -> str:
        return OUTCOMES.get(self.status, self.status)


class Contest(Struct, frozen=True):
    """`audience` is a guild's name, or words such as “Everyone”.

    Once the player has begun their try, `mission` is its id and `own` is its result so far.
    """

    id: str
    name: str
    kind: str
    hero_class: str = field(name="class")
    level: int
    minutes: int
    audience: str
    state: State
    seconds_left: int
    entrants: int
    may_play: bool
    """The player can begin their try now, or go on with it."""
    mission: str | None
    own: Result | None


class Contests(Struct, frozen=True):
    contests: list[Contest]


class Standings(Struct, frozen=True):
    """`results` are the best 60. `yet_to_begin` are the other members of the contest's guild."""

    contest: Contest
    results: list[Result]
    yet_to_begin: list[Entrant]
