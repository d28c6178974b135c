"""Before any worker starts, this makes the database, migrates it, and reads the secret key."""

import os
import secrets
import sqlite3
import time
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from pathlib import Path

from alembic import command
from alembic.config import Config as AlembicConfig
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import URL, Connection, Engine, create_engine, exc, insert, select, text

from swingy_web.config import Config
from swingy_web.database import cluster, engines, transport
from swingy_web.database.columns import PREFIX
from swingy_web.database.models import SettingRow
from swingy_web.database.settings import SECRET_KEY, trial_writes
from swingy_web.errors import SetupError
from swingy_web.folders import MIGRATIONS

_UNKNOWN_DATABASE, _UNSUPPORTED = 1049, 1235
_REFUSED = {1044, 1045, 1142, 1698}
_LOCK_SECONDS = 600
_GREETING_SECONDS = 10


def prepare(config: Config) -> str:
    """The result is the secret key. Servers that start together take their turns."""
    with locked(config) as connection:
        known_schema(config, connection)
        upgrade(connection)
        secret = _secret_key(connection)
        for statement in trial_writes():
            connection.execute(statement)
        connection.commit()
        return secret


@contextmanager
def existing(config: Config) -> Iterator[Connection]:
    """This connects to a game that is already there, and makes and migrates nothing."""
    engine = patient_engine(config.database)
    try:
        if not engines.is_sqlite(config.database):
            reach_mysql(config, create=False)
        elif not Path(config.database.database or "").exists():
            raise _no_game(config)
        with engine.connect() as connection:
            if known_schema(config, connection) is None:
                raise _no_game(config)
            connection.rollback()
            yield connection
    except (exc.DBAPIError, OSError) as error:
        raise cannot_use(config, error) from None
    finally:
        engine.dispose()


def _no_game(config: Config) -> SetupError:
    return SetupError(f"There is no game in the {config.place}. Name its settings with --config.")


def check_file_rights(config: Config) -> None:
    """SQLite would open a read-only file, and leave read-only files of its own beside it."""
    if not engines.is_sqlite(config.database):
        return
    file = config.database.database or ""
    for path in (file, f"{file}-wal", f"{file}-shm", Path(file).parent):
        if os.access(path, os.F_OK) and not os.access(path, os.W_OK):
            raise SetupError(
                f"Cannot use the {config.place}: {path} is read-only. Let this user write to it."
            )


@contextmanager
def locked(config: Config) -> Iterator[Connection]:
    """The database is made if it is missing, and nobody else can migrate it meanwhile."""
    check_file_rights(config)
    if not engines.is_sqlite(config.database):
        reach_mysql(config)
    engine = patient_engine(config.database)
    lock = _locked_sqlite if engines.is_sqlite(config.database) else _locked_mysql
    try:
        with lock(engine) as connection:
            yield connection
    except (exc.DBAPIError, OSError) as error:
        raise cannot_use(config, error) from None
    finally:
        engine.dispose()


def patient_engine(url: URL) -> Engine:
    return engines.tune(create_engine(url, **engines.options(url, patient=True)))


def cannot_use(config: Config, error: Exception) -> SetupError:
    cause = getattr(error, "orig", error)
    if trouble := transport.trouble(config.database, cause):
        return SetupError(f"Cannot use the {config.place}: {trouble}")
    if engines.is_sqlite(config.database):
        remedy = 'Check the file, or name a folder that can be written in "data_dir".'
    elif cause.args and cause.args[0] in _REFUSED:
        remedy = 'Check "user" and "password", and that user\'s rights on the database.'
    elif cause.args and cause.args[0] == _UNKNOWN_DATABASE:
        return _no_game(config)
    elif cause.args and cause.args[0] == engines.MYSQL_WRONG_BINLOG:
        remedy = "Set the server's binlog_format to ROW or MIXED."
    elif cause.args and cause.args[0] == _UNSUPPORTED:
        remedy = "Upgrade the server. MariaDB 10.6.13 and 10.11.3 refuse GET_LOCK in a cluster."
    elif engines.refuses_writes(cause):
        remedy = 'Let the server take writes, or name the primary in "host".'
    else:
        remedy = 'Check that the server is running, and "host" and "port".'
    reason = cause.args[-1] if cause.args else cause
    return SetupError(f"Cannot use the {config.place}: {reason}. {remedy}")


def upgrade(connection: Connection, revision: str = "head") -> None:
    alembic = AlembicConfig(attributes={"connection": connection})
    alembic.set_main_option("script_location", str(MIGRATIONS).replace("%", "%%"))
    must_claim = cluster.is_galera(connection) and _schema(connection) != schemas()[0]
    with cluster.claimed(connection) if must_claim else nullcontext():
        command.upgrade(alembic, revision)


def schemas() -> list[str]:
    """The newest comes first."""
    return [script.revision for script in ScriptDirectory(MIGRATIONS).walk_revisions()]


def known_schema(config: Config, connection: Connection) -> str | None:
    """This gives the database's schema, if it has one. A newer one is refused."""
    found, known = _schema(connection), schemas()
    if found and found not in known:
        raise SetupError(
            f"The {config.place} is from a newer Swingy: it has schema {found}, "
            f"and this one knows up to {known[0]}. Upgrade this one."
        )
    return found


def _schema(connection: Connection) -> str | None:
    options = {"version_table": PREFIX + "alembic_version"}
    return MigrationContext.configure(connection, opts=options).get_current_revision()


@contextmanager
def _locked_sqlite(engine: Engine) -> Iterator[Connection]:
    path = Path(engine.url.database or "")
    path.parent.mkdir(parents=True, exist_ok=True)
    if not path.exists():
        path.touch(mode=0o600)  # It will hold the secret key.
    with engine.connect() as connection:
        _switch_to_wal(connection)
        connection.exec_driver_sql("BEGIN IMMEDIATE")
        yield connection


def _switch_to_wal(connection: Connection, tries: int = 50) -> None:
    """The switch does not wait for a lock, as other statements do."""
    try:
        connection.exec_driver_sql("PRAGMA journal_mode = WAL").all()
    except exc.OperationalError as error:
        if not tries or getattr(error.orig, "sqlite_errorcode", 0) != sqlite3.SQLITE_BUSY:
            raise
        time.sleep(0.1)
        _switch_to_wal(connection, tries - 1)


@contextmanager
def _locked_mysql(engine: Engine) -> Iterator[Connection]:
    """The lock is the connection's: it ends with it, even if the process is killed."""
    with engine.connect() as connection:
        lock = text("SELECT GET_LOCK(CONCAT('swingy_', CRC32(DATABASE())), :seconds)")
        if not connection.scalar(lock, {"seconds": _LOCK_SECONDS}):
            raise SetupError("Another Swingy is still migrating the database. Start again later.")
        yield connection


def reach_mysql(config: Config, *, create: bool = True) -> None:
    """A patient engine would wait for ever on a port where something else listens in silence."""
    options = engines.options(config.database)
    options["connect_args"]["read_timeout"] = _GREETING_SECONDS
    try:
        _connect(engines.tune(create_engine(config.database, **options)), create)
    except (exc.DBAPIError, OSError) as error:
        raise cannot_use(config, error) from None
    except (TypeError, ValueError) as error:  # The driver says so of what it cannot take.
        raise SetupError(
            f"Cannot use the {config.place}: {error}. "
            'Check "host", or the options in SWINGY_DATABASE_URL.'
        ) from None


def _connect(engine: Engine, create: bool) -> None:
    try:
        engine.connect().close()
    except exc.OperationalError as error:
        if not (create and error.orig) or error.orig.args[0] != _UNKNOWN_DATABASE:
            raise
        _create_database(engine)
    finally:
        engine.dispose()


def _create_database(engine: Engine) -> None:
    name = engine.dialect.identifier_preparer.quote_identifier(engine.url.database or "")
    server = patient_engine(engine.url.set(database=""))
    try:
        with server.connect() as connection:
            connection.exec_driver_sql(f"CREATE DATABASE IF NOT EXISTS {name} CHARSET utf8mb4")
    finally:
        server.dispose()


def _secret_key(connection: Connection) -> str:
    secret: str | None = connection.scalar(
        select(SettingRow.value).where(SettingRow.name == SECRET_KEY)
    )
    if secret is None:
        secret = secrets.token_hex(32)
        connection.execute(insert(SettingRow).values(name=SECRET_KEY, value=secret))
    return secret
