"""The driver's errors become refusals that a player can read."""

import logging
import re

from sqlalchemy import exc
from sqlalchemy.engine import ExceptionContext

from swingy_web.database import engines
from swingy_web.errors import Unavailable

AWAY = "The game's database is away. Try again in a moment."

_log = logging.getLogger(__name__)
# These are a deadlock or Galera's conflict at commit, a lock timeout, a changed row, and Group
# Replication's conflict at commit.
_MYSQL_CONTENTION = {1213, 1205, 1020, 3101}
_QUOTED = re.compile(r"""(?<!\w)['"].*['"]""", re.DOTALL)  # MySQL quotes the values at fault.


class Contention(Unavailable):
    """Another transaction was in the way, and this one was not committed."""


class ReadOnly(Unavailable):
    """The connection takes no writes. After a failover, a new one reaches the new primary."""


def in_words(cause: BaseException) -> Unavailable:
    if cause.args and cause.args[0] in _MYSQL_CONTENTION:
        return Contention("The database is busy. Try again in a moment.")
    said = _QUOTED.sub("…", " ".join(map(str, cause.args)))
    if engines.refuses_writes(cause):
        _log.warning("The database cannot be written: %s", said)
        return ReadOnly(
            "The game's database cannot be written, so nothing was changed. Try again in a moment."
        )
    _log.warning("The database did not answer: %s", said)
    return Unavailable(AWAY)


def translate(context: ExceptionContext) -> Unavailable | None:
    """This listens to `handle_error`. The pool mends a failed ping, and a service a duplicate."""
    error = context.sqlalchemy_exception
    if context.is_pre_ping:
        context.is_disconnect = True  # The pool would raise any error that it does not know.
        return None
    if not isinstance(error, exc.DBAPIError) or isinstance(error, exc.IntegrityError):
        return None
    refusal = in_words(context.original_exception)
    if isinstance(refusal, ReadOnly):
        context.is_disconnect = True  # The pool then replaces all of its connections.
    return refusal
