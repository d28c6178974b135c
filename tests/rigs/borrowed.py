"""The server that SWINGY_TEST_MYSQL names is somebody else's.

The tests touch only databases that they have named themselves, and never the one in its URL.
"""

import secrets
from collections.abc import Iterator
from contextlib import contextmanager

import pytest
from sqlalchemy import URL, Connection, inspect, make_url

from swingy_web.database import migrate
from swingy_web.host import counters
from tests.rigs.tables import PREFIX, metadata

_VERSION = f"{PREFIX}alembic_version"
_OWN = {*metadata.tables, _VERSION}


class Borrowed:
    def __init__(self, url: str) -> None:
        self._url = make_url(url).set(drivername="mysql+pymysql", database="")
        self._names: list[str] = []
        self._reused = self.new_url()

    def __enter__(self) -> "Borrowed":
        with connected(self._url):  # A wrong URL fails here, once.
            return self

    def __exit__(self, *_: object) -> None:
        with connected(self._url) as server:
            for name in self._names:
                server.exec_driver_sql(f"DROP DATABASE IF EXISTS {name}")

    def stop(self) -> None:
        pytest.skip("The server that SWINGY_TEST_MYSQL names is not the tests' to stop")

    def new_url(self) -> URL:
        """This names a database that does not exist yet."""
        self._names.append(f"swingy_test_{secrets.token_hex(12)}")
        return self._url.set(database=self._names[-1])

    def wiped_url(self) -> URL:
        """This names a database with no rows. It may be migrated already, which saves time."""
        with connected(self._url) as server:
            if self._reused.database not in inspect(server).get_schema_names():
                return self._reused
            server.exec_driver_sql(f"USE {self._reused.database}")
            if _is_as_migrated(server):
                _wipe(server)
            else:
                self._reused = self.new_url()
        return self._reused


@contextmanager
def connected(url: URL) -> Iterator[Connection]:
    engine = migrate.patient_engine(url)
    try:
        with engine.begin() as connection:
            yield connection
    finally:
        engine.dispose()


def _tables(connection: Connection) -> set[str]:
    return {*connection.exec_driver_sql("SHOW TABLES").scalars()}


def _is_as_migrated(connection: Connection) -> bool:
    if not _tables(connection) >= _OWN:
        return False
    return connection.exec_driver_sql(f"SELECT * FROM {_VERSION}").scalar() == migrate.schemas()[0]


def _wipe(connection: Connection) -> None:
    """TRUNCATE is far slower than DELETE, so only the tables whose ids must start anew get it."""
    connection.exec_driver_sql("SET foreign_key_checks = 0")
    for stray in _tables(connection) - _OWN:
        connection.exec_driver_sql(f"DROP TABLE {stray}")
    for table in metadata.tables.values():
        has_counted = table.autoincrement_column is not None and counters.last_id(connection, table)
        connection.exec_driver_sql(f"{'TRUNCATE' if has_counted else 'DELETE FROM'} {table.name}")
