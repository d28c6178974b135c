"""These events happen in the Arena."""

from typing import Literal

from swingy_web.game.core.events.fact import Fact


class Announced(Fact, frozen=True, tag="announced"):
    bout: int
    band: str


class Billed(Fact, frozen=True, tag="billed"):
    """Two bands wait, and the party may pick either."""

    bout: int


class Tended(Fact, frozen=True, tag="tended"):
    award: Literal["surgeon", "tonic"]

    repacks = True


class Cheered(Fact, frozen=True, tag="cheered"):
    """A bout is won."""

    bout: int
    prize: int


class Refreshed(Fact, frozen=True, tag="refreshed"):
    """A champion is beaten, and the limit on flasks starts afresh."""


class Jeered(Fact, frozen=True, tag="jeered"):
    """The party fled a bout, and forfeits so much gold."""

    gold: int


class Cashed(Fact, frozen=True, tag="cashed"):
    bouts: int
    score: int


class Challenged(Fact, frozen=True, tag="challenged"):
    """Another player's party is waiting on the sand."""


class Prevailed(Fact, frozen=True, tag="prevailed"):
    """A challenge is won."""


Event = Announced | Billed | Tended | Cheered | Refreshed | Jeered | Cashed | Challenged | Prevailed
