"""Whether the game can be played."""

from sqlalchemy import select

from swingy_web.store.database import execute
from swingy_web.store.tables import settings


def check() -> None:
    """Raises Unavailable unless the database answers."""
    execute(select(settings.c.name).limit(1)).all()
