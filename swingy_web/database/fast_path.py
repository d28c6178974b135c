"""Only a turn, the polls that wait for one and a watcher's link reach the database by this path.

The ORM's work around each statement would cost a turn as much as its rules and its view, and a
round trip to MySQL costs more than the statement that it carries. So these statements are compiled
once, and a turn's writes are sent together. They run on the driver's own cursor, on the connection
of `db.session`, and so within its transaction.

SQLAlchemy converts no values here, so they may only be integers, text and bytes.
"""

from collections.abc import Sequence
from contextlib import suppress
from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, Connection, Dialect
from sqlalchemy.sql.compiler import SQLCompiler

from swingy_web.database import failures
from swingy_web.errors import Refusal
from swingy_web.extensions import db

Value = int | str | bytes | None
Row = tuple[Any, ...]


class Compiled:
    """A statement is compiled on its first use, and every use must name the same values."""

    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._by_dialect: dict[str, tuple[str, dict[str, Any], list[str]]] = {}

    def __call__(self, otherwise: Refusal | None = None, /, **values: Value) -> "Statement":
        return Statement(self, values, otherwise)

    def for_driver(self, dialect: Dialect, values: dict[str, Value]) -> tuple[str, list[Value]]:
        if dialect.name not in self._by_dialect:
            compiled = self._statement.compile(dialect=dialect, column_keys=[*values])
            assert isinstance(compiled, SQLCompiler) and compiled.positiontup is not None
            constants = dict(compiled.construct_params(dict.fromkeys(values)))
            self._by_dialect[dialect.name] = compiled.string, constants, compiled.positiontup
        sql, constants, order = self._by_dialect[dialect.name]
        return sql, [*map((constants | values).__getitem__, order)]


class Statement(NamedTuple):
    """If a write changes no row, its `otherwise` is raised, which fails the transaction."""

    compiled: Compiled
    values: dict[str, Value]
    otherwise: Refusal | None


def read(query: Statement) -> list[Row]:
    return _send(db.session.connection(), [query])


def write(statements: Sequence[Statement]) -> None:
    """This is part of a transaction. MySQL gets all of the statements in one trip."""
    session = db.session()
    session.flush()
    connection = session.connection()
    if connection.dialect.name == "sqlite":
        for each in statements:
            _send(connection, [each])
    else:
        _send(connection, statements)
    session.expire_all()


def _send(connection: Connection, statements: Sequence[Statement]) -> list[Row]:
    dialect = connection.dialect
    parts = [each.compiled.for_driver(dialect, each.values) for each in statements]
    cursor: Any = connection.connection.cursor()
    try:
        cursor.execute(";".join([sql for sql, _ in parts]), [v for _, vs in parts for v in vs])
        for number, each in enumerate(statements):
            if number:
                cursor.nextset()
            if each.otherwise and not cursor.rowcount:
                # Those after it have run too, and may have met the rows of a turn already saved.
                with suppress(dialect.loaded_dbapi.IntegrityError):
                    cursor.close()
                raise each.otherwise
        return list(cursor.fetchall())
    except dialect.loaded_dbapi.IntegrityError:
        raise
    except dialect.loaded_dbapi.Error as error:
        refusal = failures.in_words(error)
        connection.invalidate()  # It may be broken, and its transaction is over anyhow.
        if isinstance(refusal, failures.ReadOnly):
            connection.engine.dispose()
        raise refusal from error
