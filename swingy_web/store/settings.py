"""What all servers of a game must agree on."""

from sqlalchemy import delete, insert, select

from swingy_web.store.database import execute
from swingy_web.store.tables import settings


def read(name: str) -> str:
    return str(execute(select(settings.c.value).where(settings.c.name == name)).scalar() or "")


def write(name: str, value: str) -> None:
    execute(delete(settings).where(settings.c.name == name))
    execute(insert(settings).values(name=name, value=value))
