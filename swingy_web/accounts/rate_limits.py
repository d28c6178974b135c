"""These limits hold for work that the limit on turns does not cover.

Each worker counts for itself: it is the worker's time that is protected, and a count in the
database would turn every such read into a write.
"""

from enum import Enum

from flask import Flask, current_app
from limits import RateLimitItemPerSecond
from limits.strategies import FixedWindowRateLimiter

from swingy_web.accounts.counts import Counts
from swingy_web.config import Limits
from swingy_web.database import clock
from swingy_web.errors import TooFast

WINDOW = 10


class Work(Enum):
    """Each has its name in a refusal, and how much a window takes for each turn a second."""

    COMMAND = "commands", 2 * WINDOW  # Free, refused and repeated ones count beside the turns.
    MAP = "maps", 1
    START = "new missions", 1
    INVITATION = "invitations", 1


def init_app(app: Flask, limits: Limits) -> None:
    # A host who slows turns down does not mean to stop the minimap.
    pace = max(limits.turns_per_second, Limits().turns_per_second)
    rates = {work: RateLimitItemPerSecond(work.value[1] * pace, WINDOW) for work in Work}
    app.extensions["rate_limits"] = FixedWindowRateLimiter(Counts(WINDOW)), rates


def spend(player_id: int, work: Work, times: int = 1) -> None:
    """The windows follow the game's clock, so that a refusal knows how long the wait is."""
    limiter, rates = current_app.extensions["rate_limits"]
    what, (window, second) = work.value[0], divmod(clock.now(), WINDOW)
    if not limiter.hit(rates[work], what, str(player_id), str(window), cost=times):
        complaint = f"That is more than {rates[work].amount} {what} in {WINDOW} seconds. Slow down."
        raise TooFast(complaint, WINDOW - second)
