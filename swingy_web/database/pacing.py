"""A long job is done in short transactions, with rests in which others can write."""

import time
from collections.abc import Iterator

from swingy_web.database.transactions import release


def paced(steps: Iterator[int], rest: float = 1) -> Iterator[int]:
    """A rest is `rest` times as long as its step. SQLite has no queue, so writers need that gap."""
    began = time.monotonic()
    for done in steps:
        yield done
        release()
        time.sleep(rest * (time.monotonic() - began))
        began = time.monotonic()
