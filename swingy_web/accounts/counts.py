"""The rate limits keep their counts here.

The storage that comes with `limits` starts a thread for nearly every count, and that thread looks
through all the others. It made up a twelfth of a turn's cost.
"""

from threading import Lock

from cachetools import TTLCache
from limits.storage import Storage

from swingy_web.database import clock

_MOST = 20_000  # A worker cannot answer so many requests within one window.


class Counts(Storage):
    """A key must name its window, since a count is kept for `seconds` after its last change."""

    def __init__(self, seconds: int) -> None:
        super().__init__()
        self._counts = TTLCache[str, int](_MOST, seconds, lambda: clock.now())
        self._seconds, self._lock = seconds, Lock()

    @property
    def base_exceptions(self) -> tuple[type[Exception], ...]:
        return ()

    def incr(self, key: str, expiry: int, amount: int = 1) -> int:
        with self._lock:
            count = self._counts[key] = self._counts.get(key, 0) + amount
        return count

    def get(self, key: str) -> int:
        with self._lock:
            return self._counts.get(key, 0)

    def get_expiry(self, key: str) -> float:
        """The count is gone by then, unless it is added to."""
        return clock.now() + self._seconds

    def check(self) -> bool:
        return True

    def reset(self) -> None:
        with self._lock:
            self._counts.clear()

    def clear(self, key: str) -> None:
        with self._lock:
            self._counts.pop(key, None)
