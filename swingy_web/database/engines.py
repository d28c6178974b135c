"""This sets up the connections to each kind of database."""

import sqlite3
from typing import Any

from pymysql.constants import CLIENT
from sqlalchemy import URL, Engine, event

from swingy_web.database import transport

CONNECTIONS = 8
"""A worker has this many. A request that finds none free waits for one."""

# A table, a Galera node, the server, a transaction or InnoDB takes no writes.
_MYSQL_READ_ONLY = {1036, 1047, 1290, 1792, 1836, 1874}
MYSQL_WRONG_BINLOG = 1665


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def refuses_writes(cause: BaseException) -> bool:
    """The driver's error says that nothing can be written through this connection."""
    if isinstance(cause, sqlite3.Error):
        return getattr(cause, "sqlite_errorname", "").startswith("SQLITE_READONLY")
    return bool(cause.args) and cause.args[0] in {*_MYSQL_READ_ONLY, MYSQL_WRONG_BINLOG}


def options(url: URL, *, patient: bool = False) -> dict[str, Any]:
    """These go to create_engine. Only a patient engine waits for ever, as migrations need."""
    shared = {
        "pool_size": CONNECTIONS,
        "pool_use_lifo": True,
        # Closing a connection already ends its transaction: spare the second ROLLBACK.
        "pool_reset_on_return": None,
        "hide_parameters": True,
    }
    if is_sqlite(url):
        # The driver begins no transaction itself, so that a write can BEGIN IMMEDIATE.
        return shared | {"connect_args": {"isolation_level": None, "timeout": 60 if patient else 5}}
    return shared | {
        "isolation_level": "READ COMMITTED",
        "pool_pre_ping": True,
        "connect_args": {
            "charset": "utf8mb4",
            "password": (url.password or "").encode(),  # PyMySQL would send text as Latin-1.
            "connect_timeout": 5,
            "read_timeout": None if patient else 20,
            "init_command": "SET innodb_lock_wait_timeout = 5",
            **transport.arguments(url),
        },
    }


def options_for_requests(url: URL) -> dict[str, Any]:
    """These are for `db.engine`, on which the fast path strings statements together."""
    chosen: dict[str, Any] = options(url) | {"max_overflow": 0}
    if not is_sqlite(url):
        chosen["paramstyle"] = "format"  # Values go by position, as they do on SQLite.
        chosen["connect_args"] |= {
            # This replaces SQLAlchemy's flags, of which FOUND_ROWS is the only one.
            "client_flag": CLIENT.FOUND_ROWS | CLIENT.MULTI_STATEMENTS,
            "write_timeout": chosen["connect_args"]["read_timeout"],
        }
    return chosen


def tune(engine: Engine) -> Engine:
    if is_sqlite(engine.url):
        event.listen(engine, "connect", _set_pragmas)
    return engine


def _set_pragmas(connection: sqlite3.Connection, _: object) -> None:
    connection.execute("PRAGMA synchronous = FULL")
    connection.execute("PRAGMA fullfsync = ON")  # On macOS, fsync stops at the drive's cache.
    connection.execute("PRAGMA foreign_keys = ON")
