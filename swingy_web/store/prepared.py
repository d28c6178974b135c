"""The statements of a turn, compiled once and run on the driver's own cursor.

SQLAlchemy's execution around each would cost a turn as much as its rules and its view together.
They get none of its type conversions, so they may pass only integers, text and bytes.
"""

from typing import Any, NamedTuple

from sqlalchemy import ClauseElement, exc
from sqlalchemy.sql.compiler import SQLCompiler

from swingy_web.store.database import connection, trouble_in_words


class Done(NamedTuple):
    rows: list[tuple[Any, ...]]
    changed: int


class Prepared:
    def __init__(self, statement: ClauseElement) -> None:
        self._statement = statement
        self._compiled: dict[str, tuple[str, dict[str, Any], list[str] | None]] = {}

    def __call__(self, **values: int | str | bytes | None) -> Done:
        """Every call must name the same values."""
        with trouble_in_words():
            link = connection()
            dialect = link.dialect
            if dialect.name not in self._compiled:
                compiled = self._statement.compile(dialect=dialect, column_keys=list(values))
                assert isinstance(compiled, SQLCompiler)
                constants = dict(compiled.construct_params(dict.fromkeys(values)))
                self._compiled[dialect.name] = compiled.string, constants, compiled.positiontup
            sql, constants, order = self._compiled[dialect.name]
            named = constants | values
            driver_error: type[Exception] = dialect.loaded_dbapi.Error
            try:
                cursor = link.connection.cursor()
                cursor.execute(sql, [named[name] for name in order] if order else named)
                return Done([*map(tuple, cursor.fetchall())], cursor.rowcount)
            except driver_error as error:
                link.invalidate()  # It may be broken, and its transaction is over in any case.
                raise exc.DBAPIError.instance(sql, None, error, driver_error) from error
