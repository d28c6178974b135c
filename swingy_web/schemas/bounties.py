"""This reply shows one of a player's bounties."""

from msgspec import Struct


class Bounty(Struct, frozen=True):
    """`kind` is the kind of mission that it is done in, or null for any that can be won.

    `carried` is the progress that a mission under way would add. `paid` is the gold that it paid,
    and until then `gold` is what it would pay the player's strongest hero.
    """

    id: str
    text: str
    kind: str | None
    need: int
    progress: int
    carried: int
    gold: int
    paid: int | None
