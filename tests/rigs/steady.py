"""A test meets the same luck and the same date in every run.

Run with `python -m`, this is the `swingy` command with both fixed. Its workers import the module
again, and so get them too.
"""

import os
import sys
import time
from collections import Counter
from datetime import datetime
from hashlib import sha256
from pathlib import Path

from sqlalchemy.ext.compiler import compiles

from swingy_web import seeds
from swingy_web.database import clock

COMMAND = [sys.executable, "-m", "tests.rigs.steady"]
# The middle of a day and of a week, so that neither ends during a run.
A_WEDNESDAY = "2026-01-14T08:00Z"

_drawn = Counter()


def fix_the_date() -> None:
    """The game's clock and the database's go on ticking. New processes inherit the shift."""
    begins = datetime.fromisoformat(os.environ.get("SWINGY_TEST_DATE", A_WEDNESDAY)).timestamp()
    shift = int(os.environ.setdefault("SWINGY_TEST_SHIFT", f"{begins - time.time():.0f}"))
    real_now = clock.now
    clock.now = lambda: real_now() + shift
    for dialect, real in ("mysql", clock.now_on_mysql), ("sqlite", clock.now_on_sqlite):

        @compiles(clock.DatabaseNow, dialect)
        def shifted(element, compiler, real=real, **_):
            return f"({real(element, compiler)} + {shift})"


def fix_luck() -> None:
    seeds.fresh = _next_seed


def begin(test: str, file: Path):
    """The test's name goes in a file, since a server may have been started for an earlier test."""
    file.write_text(test + os.environ.get("SWINGY_TEST_LUCK", ""))
    os.environ["SWINGY_TEST_NAMED_IN"] = str(file)


def _next_seed():
    test = Path(os.environ["SWINGY_TEST_NAMED_IN"]).read_text()
    _drawn[test] += 1
    # The module's name keeps a server's seeds apart from those of the test's own process.
    return sha256(f"{__name__} {test} {_drawn[test]}".encode()).hexdigest()[:32]


if __name__ in ("__main__", "__mp_main__"):
    fix_the_date()
    fix_luck()

if __name__ == "__main__":
    from swingy_web.cli import main

    main()
