"""The game counts time in whole seconds since 1970."""

import time

from sqlalchemy import BigInteger
from sqlalchemy.ext.compiler import compiles
from sqlalchemy.sql.compiler import SQLCompiler
from sqlalchemy.sql.functions import FunctionElement

MINUTE, HOUR, DAY = 60, 3600, 86_400


def now() -> int:
    return int(time.time())


def week_of(moment: int) -> int:
    """A week begins on Monday, UTC. The first day of 1970 was a Thursday."""
    return (moment // DAY + 3) // 7


def start_of_week(week: int) -> int:
    return (week * 7 - 3) * DAY


class DatabaseNow(FunctionElement[int]):
    """This is the one clock that all servers share."""

    type = BigInteger()
    inherit_cache = True


@compiles(DatabaseNow, "mysql")
def now_on_mysql(element: DatabaseNow, compiler: SQLCompiler, **_: object) -> str:
    return "UNIX_TIMESTAMP()"


@compiles(DatabaseNow, "sqlite")
def now_on_sqlite(element: DatabaseNow, compiler: SQLCompiler, **_: object) -> str:
    return "CAST(strftime('%s', 'now') AS INTEGER)"
