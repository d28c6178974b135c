"""A mission puts something at stake, and its mode may add terms of its own."""

from typing import Literal

from msgspec import Struct

Reader = Literal["player", "watcher", "defender"]
Unranked = Literal["practice", "late"]


class Placing(Struct, frozen=True):
    """A try with this `result` holds a `place` among so many `entrants`."""

    place: int
    entrants: int
    result: str


class Terms(Struct, frozen=True):
    """Rating is the challenger's. It is None where it does not apply, or is no longer known."""

    unranked: Unranked | None = None
    """This says why a try at the daily does not count."""
    rating_if_won: int | None = None
    rating_if_lost: int | None = None
    rating_moved: int | None = None
    others_go_on: bool = False
    """Abandoning takes one hero home, and the mission goes on."""
    pooled: bool = False
    """The tally is the whole party's, since the log holds no shares for this turn."""
    seconds_left: int | None = None
    """A contest runs for so long yet."""
    stopped: bool = False
    """The mission may not go on, though its rules have not ended it."""
    placing: Placing | None = None
    """A contest's try has this once it has ended, unless it is out of the contest."""


class Amount(Struct, frozen=True):
    name: str
    amount: int


class Stakes(Struct, frozen=True):
    """These words tell what is at stake, or once the mission is over what it brought or cost.

    `abandon` and `flee` tell what those commands would cost now. `flee` is empty where it is free.
    """

    heading: str
    figures: tuple[Amount, ...] = ()
    text: str = ""
    abandon: str = ""
    flee: str = ""
