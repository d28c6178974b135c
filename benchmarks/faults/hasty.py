"""This is the `swingy` command in a hurry.

A worker in the run lives for seconds, and would die before its first round of packing. So these
pack logs every second. They are also forked from a process that has Swingy imported, since
importing it would be most of what a kill costs. No inbox pushes a notice out, so that the audit can
count them all. Each worker imports this module again.
"""

import multiprocessing
import os

from swingy_web.host import upkeep
from swingy_web.inbox import service as inbox
from swingy_web.missions import packing
from swingy_web.server import supervisor
from tests.rigs import steady

if __name__ in ("__main__", "__mp_main__"):
    upkeep._SECONDS_BETWEEN_ROUNDS = 1
    packing.AFTER_THE_END, packing.AFTER_A_PAUSE = 0, 1
    inbox.MOST_NOTICES = 1_000_000
    if "SWINGY_TEST_SHIFT" in os.environ:  # A test has started it, on a date of its own.
        steady.fix_the_date()
        steady.fix_luck()

if __name__ == "__main__":
    from swingy_web.cli import main

    multiprocessing.set_forkserver_preload(["swingy_web.cli.serve"])
    supervisor._spawn = multiprocessing.get_context("forkserver")  # type: ignore[assignment]
    main()
