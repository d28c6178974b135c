"""The connection of the request in hand, and transactions on it."""

import logging
import random
import re
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import wraps
from typing import Any, ParamSpec, TypeVar

from flask import Flask, g
from flask_sqlalchemy import SQLAlchemy
from sqlalchemy import URL, Connection, CursorResult, Executable, exc, text

from swingy_web.errors import Unavailable
from swingy_web.store import engines
from swingy_web.store.tables import metadata

P = ParamSpec("P")
T = TypeVar("T")

db = SQLAlchemy(metadata=metadata)
_log = logging.getLogger(__name__)

_TRIES = 4
_MYSQL_CONTENTION = {1213, 1205, 1020}  # Deadlock, lock wait timeout, row changed since read.
_QUOTED = re.compile(r"""(?<!\w)['"].*['"]""", re.DOTALL)  # MySQL quotes the values at fault.
_BEGIN_IMMEDIATE = text("BEGIN IMMEDIATE")


class _Contention(Unavailable):
    """Another transaction was in the way."""


def attach(app: Flask, url: URL) -> None:
    app.config.update(SQLALCHEMY_DATABASE_URI=url, SQLALCHEMY_ENGINE_OPTIONS=engines.options(url))
    db.init_app(app)
    app.teardown_appcontext(_release)
    with app.app_context():
        engines.tune(db.engine)


def execute(statement: Executable, values: Any = None) -> CursorResult[*tuple[Any, ...]]:
    """Outside a transaction it may only read, and sees what was last committed."""
    with trouble_in_words():
        return connection().execute(statement, values)


def on_sqlite() -> bool:
    return engines.is_sqlite(db.engine.url)


def transaction(work: Callable[P, T]) -> Callable[P, T]:
    """All of the function's writes or none. After a deadlock it runs again from the start."""

    def attempt(*args: P.args, **kwargs: P.kwargs) -> T:
        try:
            if on_sqlite():
                execute(_BEGIN_IMMEDIATE)
            result = work(*args, **kwargs)
            with trouble_in_words():
                connection().commit()
        except BaseException:
            _release()
            raise
        return result

    @wraps(work)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        for tries in range(1, _TRIES):
            with suppress(_Contention):
                return attempt(*args, **kwargs)
            time.sleep(random.uniform(0, 0.02 * tries))
        return attempt(*args, **kwargs)

    return run


def connection() -> Connection:
    link: Connection | None = g.get("connection")
    if link is None:
        link = g.connection = db.engine.connect()
    if not link.in_transaction():  # So that it ends what a prepared statement begins.
        link.begin()
    return link


def _release(_: BaseException | None = None) -> None:
    """Rolls back whatever is not committed."""
    if link := g.pop("connection", None):
        # A commit that failed may have left its transaction open: that connection is not reused.
        if (pending := link.get_transaction()) and not pending.is_active:
            link.invalidate()
        with suppress(exc.DBAPIError):  # A lost connection has nothing left to roll back.
            link.close()


@contextmanager
def trouble_in_words() -> Iterator[None]:
    try:
        yield
    except exc.IntegrityError:
        raise
    except (exc.DBAPIError, exc.TimeoutError) as error:
        cause = getattr(error, "orig", error)
        if cause.args and cause.args[0] in _MYSQL_CONTENTION:
            raise _Contention("The database is busy. Try again in a moment.") from error
        _log.warning(
            "The database did not answer: %s", _QUOTED.sub("…", " ".join(map(str, cause.args)))
        )
        raise Unavailable("The game's database is away. Try again in a moment.") from error
