"""A Galera node keeps its locks to itself, so a migration also claims the whole cluster."""

from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import Connection, text

from swingy_web.database import engines
from swingy_web.database.columns import PREFIX
from swingy_web.errors import SetupError

# Every node makes tables in the same order, so all agree on whose comment this one has.
_CLAIM = f"{PREFIX}migrating"
_MAKE = text(f"CREATE TABLE IF NOT EXISTS {_CLAIM} (id INT PRIMARY KEY) COMMENT :node")
_HOLDER = text(
    "SELECT table_comment FROM information_schema.tables "
    f"WHERE table_schema = DATABASE() AND table_name = '{_CLAIM}'"
)


def is_galera(connection: Connection) -> bool:
    if engines.is_sqlite(connection.engine.url):
        return False
    setting = text("SHOW VARIABLES WHERE variable_name = 'wsrep_on' AND value = 'ON'")
    return connection.execute(setting).first() is not None


@contextmanager
def claimed(connection: Connection) -> Iterator[None]:
    """`connection` holds its node's lock, so a claim from the same node is an interrupted one."""
    node = connection.scalar(text("SELECT CONCAT(@@hostname, ':', @@port)"))
    connection.execute(_MAKE, {"node": node})
    if (holder := connection.scalar(_HOLDER)) != node:
        raise SetupError(
            f"Another Swingy has begun to migrate the database through {holder or 'another node'}. "
            "Send all servers to one node, and start again when it has finished. "
            f"If it was interrupted, first run DROP TABLE {_CLAIM}."
        )
    yield
    connection.commit()
    connection.execute(text(f"DROP TABLE {_CLAIM}"))
