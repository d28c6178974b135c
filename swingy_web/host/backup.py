"""A backup copies the whole game as it stood at one moment. It locks and migrates nothing."""

from collections.abc import Callable, Container, Iterator
from contextlib import contextmanager
from pathlib import Path

from sqlalchemy import Connection, MetaData, Table, delete, func, insert, select

from swingy_web import __version__
from swingy_web.accounts.models import PlayerRow
from swingy_web.config import Config
from swingy_web.database import clock, engines, migrate
from swingy_web.database.models import SettingRow
from swingy_web.errors import SetupError
from swingy_web.host import backup_file, counters
from swingy_web.host.backup_file import Batch, Contents, Header
from swingy_web.host.health import LAST_BACKUP
from swingy_web.host.tables import metadata

Progress = Callable[[str, int, int], None]
"""It is told the step, the rows done, and the rows in all."""

_BATCH = 200


def back_up(config: Config, path: Path, progress: Progress, *, replace: bool = False) -> Header:
    backup_file.check_free(path, replace=replace)
    with _snapshot(config) as connection:
        schema = str(migrate.known_schema(config, connection))
        tables = own_tables(connection)
        contents = {table.name: _contents(connection, table) for table in tables}
        header = Header(schema, __version__, clock.now(), contents)
        if path.exists() and not _has_players(header) and _has_players(backup_file.read(path)[0]):
            raise SetupError(
                f"The {config.place} has no players, so it does not replace {path}, which has. "
                "Check the settings, or choose another name."
            )
        batches = counted(_batches(connection, tables), header, "Copying", progress)
        backup_file.write(path, header, batches, replace=replace)
    return header


def note(config: Config, header: Header) -> None:
    """The host's pages tell when the last backup was made. Every schema has this table."""
    with migrate.existing(config) as connection:
        connection.execute(delete(SettingRow).where(SettingRow.name == LAST_BACKUP))
        connection.execute(insert(SettingRow).values(name=LAST_BACKUP, value=str(header.taken_at)))
        connection.commit()


def own_tables(connection: Connection, names: Container[str] = metadata.tables) -> list[Table]:
    """The tables are as this database has them, perhaps in an older schema. Parents come first."""
    found = MetaData()
    found.reflect(connection, only=lambda name, _: name in names)
    return found.sorted_tables


def counted(
    batches: Iterator[Batch], header: Header, step: str, progress: Progress
) -> Iterator[Batch]:
    done = 0
    for batch in batches:
        yield batch
        done += len(batch.rows)
        progress(step, done, header.rows)


@contextmanager
def _snapshot(config: Config) -> Iterator[Connection]:
    with migrate.existing(config) as connection:
        if engines.is_sqlite(config.database):
            connection.exec_driver_sql("BEGIN")
        else:
            connection.execution_options(isolation_level="REPEATABLE READ")
            connection.exec_driver_sql("START TRANSACTION WITH CONSISTENT SNAPSHOT, READ ONLY")
        try:
            yield connection
        except BaseException:
            connection.invalidate()  # A rollback would first read the rest of the table.
            raise


def _contents(connection: Connection, table: Table) -> Contents:
    rows = connection.execute(select(func.count()).select_from(table)).scalar_one()
    return Contents([*map(str, table.c.keys())], rows, counters.last_id(connection, table))


def _batches(connection: Connection, tables: list[Table]) -> Iterator[Batch]:
    for table in tables:
        everything = select(table).order_by(*table.primary_key).execution_options(yield_per=_BATCH)
        for rows in connection.execute(everything).partitions():
            yield Batch(str(table.name), [*map(tuple, rows)])


def _has_players(header: Header) -> bool:
    players = header.tables.get(PlayerRow.__tablename__)
    return players is not None and players.rows > 0
