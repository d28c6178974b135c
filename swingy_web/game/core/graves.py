"""The rules know a grave by its id alone. Whose it is, and what it pays, is kept outside them."""

from collections.abc import Sequence

from msgspec import Struct

from swingy_web.game.content.items import ITEMS
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.battle import Engaged, Fighter, Resumed, Struck
from swingy_web.game.core.views.party import Portion

NEAR = 3
"""A grave turns up for parties within so many levels of it."""
_SHARES = 4  # The owner and the avenger get one each, which is less than fleeing would have kept.
_BY_MISADVENTURE = "ghost"

# The ids are stored with each grave, and the first is the default.
EPITAPHS = {
    "fair": "It looked fair.",
    "one-more": "Just one more chest.",
    "flask": "Was saving the flask for later.",
    "odds": "Ninety per cent, they said.",
    "resting": "Not dead. Regrouping.",
    "other-one": "You should see the other one.",
    "avenge": "Avenge me. No hurry.",
    "turn-back": "Turn back. No, really.",
    "map": "Knew a short cut.",
    "loved": "Died as they lived: surprised.",
}


class Grave(Struct, frozen=True):
    """A villain of the kind `killer` guards it."""

    id: str
    killer: str


def share_of(lost: Portion, advanced: int) -> int:
    """This much goes to the owner, and as much to the avenger.

    Gold that was `advanced` at the start was not found, or dying at once would mint it.
    """
    worth = lost.gold + sum(ITEMS[item].resale for item in lost.finds) - lost.refund
    return max(0, worth - advanced) // _SHARES


def killer_in(events: Sequence[Event]) -> str:
    """This gives the kind of the villain who struck last. A death with no villain gets a Ghost."""
    villains: dict[int, Fighter] = {}
    killer = _BY_MISADVENTURE
    for event in events:
        if isinstance(event, Engaged | Resumed):
            villains = {n: it for n, it in enumerate(event.fighters) if it.rank and not it.is_ally}
            killer = next((it.kind for it in villains.values() if it.hit_points), killer)
        elif isinstance(event, Struck) and event.striker in villains:
            killer = villains[event.striker].kind
    return killer
