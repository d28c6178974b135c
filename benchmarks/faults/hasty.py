"""This is the `swingy` command, but it packs logs at once and without end.

A worker in the run lives for seconds, and would otherwise die before its first round of packing.
Each worker imports this module again, and so gets the same haste.
"""

import os

from swingy_web.host import upkeep
from swingy_web.missions import packing
from tests.rigs import steady

if __name__ in ("__main__", "__mp_main__"):
    upkeep._SECONDS_BETWEEN_ROUNDS = 1
    packing.AFTER_THE_END, packing.AFTER_A_PAUSE = 0, 1
    if "SWINGY_TEST_SHIFT" in os.environ:  # A test has started it, on a date of its own.
        steady.fix_the_date()
        steady.fix_luck()

if __name__ == "__main__":
    from swingy_web.cli import main

    main()
