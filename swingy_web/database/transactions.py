"""Every write to `db.session` is made within a function that is marked `@transaction`.

Locks are taken in one order: players, by their ids, then a party or a mission, then heroes.
"""

import random
import time
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from flask import Flask
from sqlalchemy import URL, Select, event, exc

from swingy_web.database import engines, failures
from swingy_web.database.failures import AWAY, Contention, ReadOnly
from swingy_web.errors import Unavailable
from swingy_web.extensions import db

P = ParamSpec("P")
T = TypeVar("T")

_TRIES = 4
_FOLLOW_UPS = "follow-ups"  # The session's info has this key only within a transaction.


def init_app(app: Flask, url: URL) -> None:
    app.config["SQLALCHEMY_DATABASE_URI"] = url
    app.config["SQLALCHEMY_ENGINE_OPTIONS"] = engines.options_for_requests(url)
    db.init_app(app)
    with app.app_context():
        event.listen(engines.tune(db.engine), "handle_error", failures.translate)
    # A connection that is lost at the very end must not spoil a reply that is ready.
    app.teardown_appcontext(lambda _: release())
    app.register_error_handler(  # No connection came free in time.
        exc.TimeoutError, lambda _: app.handle_user_exception(Unavailable(AWAY))
    )


def transaction(work: Callable[P, T]) -> Callable[P, T]:
    """All of the function's writes are made, or none.

    It runs again from the start after a deadlock, or on a database that has become read-only.
    It never runs again after a commit that went unanswered, since that may have been made.
    """

    @wraps(work)
    def run(*args: P.args, **kwargs: P.kwargs) -> T:
        attempt = partial(work, *args, **kwargs)
        for tries in range(1, _TRIES):
            try:
                return _transact(attempt)
            except (Contention, ReadOnly):
                time.sleep(random.uniform(0, 0.02 * tries))
        return _transact(attempt)

    return run


def locked(query: Select[T]) -> Sequence[T]:
    """The query's rows stay locked until the transaction ends.

    Whatever the session had read before is read again, as it may have changed during the wait.
    """
    db.session.flush()
    db.session.expire_all()
    return db.session.scalars(query.with_for_update()).all()


def after_commit(follow_up: Callable[[], None]) -> None:
    """`follow_up` runs once this transaction is committed. It must raise no refusal."""
    db.session.info[_FOLLOW_UPS].append(follow_up)


def release() -> None:
    """The session forgets what it has read, and gives its connection back to the pool."""
    session = db.session()
    if _FOLLOW_UPS in session.info:
        raise RuntimeError("This would end the transaction that is under way.")
    with suppress(Unavailable):  # A lost connection has nothing left to roll back.
        session.rollback()


@contextmanager
def best_effort() -> Iterator[None]:
    """If the database fails in this block, the request goes on, with a session that it can use."""
    try:
        yield
    except (Unavailable, exc.TimeoutError):
        release()


def _transact(work: Callable[[], T]) -> T:
    release()
    session = db.session()
    session.info[_FOLLOW_UPS] = []
    try:
        connection = session.connection()
        if connection.dialect.name == "sqlite":  # It has no row locks, so writers take turns.
            connection.exec_driver_sql("BEGIN IMMEDIATE")
        result = work()
        session.flush()
        _commit()
    finally:
        follow_ups = session.info.pop(_FOLLOW_UPS)
        release()
    for follow_up in follow_ups:
        follow_up()
    return result


def _commit() -> None:
    try:
        db.session.commit()
    except BaseException as error:
        db.session().invalidate()  # Its transaction may still be open, so it is not used again.
        if isinstance(error, ReadOnly):
            raise Unavailable(AWAY) from error
        raise
