"""This tells a host how much the game is played, how large it is, and when it was backed up."""

from typing import NamedTuple

from sqlalchemy import bindparam, func, select, text

from swingy_web.accounts import visits
from swingy_web.accounts.models import PlayerRow
from swingy_web.database import clock, engines, settings
from swingy_web.extensions import db
from swingy_web.host.tables import metadata
from swingy_web.news import presence

DAYS = 30
BACKUP_DUE = 7 * clock.DAY
LAST_BACKUP = "last_backup"

_SQLITE_BYTES = text("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
_MYSQL_BYTES = text(
    "SELECT SUM(data_length + index_length) FROM information_schema.tables "
    "WHERE table_schema = DATABASE() AND table_name IN :names"
).bindparams(bindparam("names", expanding=True))


class Health(NamedTuple):
    """`lately` counts the different players of those `days`."""

    days: list[visits.Day]
    lately: int
    online: int
    accounts: int
    guests: int
    is_sqlite: bool
    bytes: int
    backed_up_at: int | None

    @property
    def backup_is_due(self) -> bool:
        return clock.now() - (self.backed_up_at or 0) > BACKUP_DUE


def show() -> Health:
    everyone, named = db.session.execute(select(func.count(), func.count(PlayerRow.name))).one()
    is_sqlite = engines.is_sqlite(db.engine.url)
    size = _SQLITE_BYTES if is_sqlite else _MYSQL_BYTES.bindparams(names=[*metadata.tables])
    return Health(
        days=visits.latest(DAYS),
        lately=visits.count_players(DAYS),
        online=len(presence.online()),
        accounts=named,
        guests=everyone - named,
        is_sqlite=is_sqlite,
        bytes=int(db.session.scalar(size)),
        backed_up_at=int(settings.read(LAST_BACKUP) or 0) or None,
    )
