"""A worker keeps its place in the news, and reads each row once.

A row gets its id when it is inserted, and can be read when it is committed. So a row may turn up
behind ones that have been read, and an id that is missing may be late or may never come.
"""

from collections import deque
from time import monotonic
from typing import NamedTuple

from sqlalchemy import bindparam, func, select
from sqlalchemy.orm import aliased

from swingy_web.database import fast_path
from swingy_web.extensions import db
from swingy_web.news.models import BulletinRow

# A statement is given up after 20 seconds, so no transaction is this late.
LATEST_SECONDS = 120
_LOOKED_BACK = 1000


class News(NamedTuple):
    id: int
    channel: str
    event: str
    data: str | None
    unheard_by: str | None


class PlaceLost(Exception):
    """News was cleared away unread, or the database has gone back in time."""


_earlier = aliased(BulletinRow)
_BEHIND = select(func.count(_earlier.id)).where(
    _earlier.id > bindparam("settled"), _earlier.id <= bindparam("last")
)
_FROM = fast_path.Compiled(
    select(*(getattr(BulletinRow, name) for name in News._fields), _BEHIND.scalar_subquery())
    .where(BulletinRow.id >= bindparam("first"))
    .order_by(BulletinRow.id)
)


class Reader:
    """It begins with the news that is committed from now on."""

    def __init__(self) -> None:
        latest = select(BulletinRow.id).order_by(BulletinRow.id.desc()).limit(_LOOKED_BACK)
        ids = db.session.scalars(latest).all()
        self._last = max(ids, default=0)
        # Nothing more can come up to `_settled`, and `_seen` has what was read after it.
        self._settled = ids[-1] - 1 if len(ids) == _LOOKED_BACK else 0
        self._seen = set(ids)
        self._gaps = deque([(monotonic() + LATEST_SECONDS, self._last)])

    def read(self) -> list[News]:
        """The result is of one moment: it lacks nothing that was committed before any of it."""
        began = monotonic()
        rows, behind = self._from(self._last)
        if self._last and not (rows and rows[0].id == self._last):
            raise PlaceLost
        if behind != len(self._seen):
            rows, _ = self._from(self._settled + 1)
            self._seen &= {row.id for row in rows}
        new = [row for row in rows if row.id > self._settled and row.id not in self._seen]
        self._seen.update(row.id for row in new)
        if ahead := [row.id for row in new if row.id > self._last]:
            if ahead[-1] - self._last > len(ahead):
                self._gaps.append((monotonic() + LATEST_SECONDS, ahead[-1]))
            self._last = ahead[-1]
        self._settle(began)
        return new

    def _from(self, first: int) -> tuple[list[News], int]:
        """The count is of the unsettled rows up to the last one read. A late row raises it."""
        rows = fast_path.read(_FROM(first=first, settled=self._settled, last=self._last))
        return [News(*row[:-1]) for row in rows], rows[0][-1] if rows else 0

    def _settle(self, moment: float) -> None:
        settled = self._settled
        while self._gaps and self._gaps[0][0] < moment:
            _, settled = self._gaps.popleft()
        settled = settled if self._gaps else self._last
        if settled != self._settled:
            self._settled, self._seen = settled, {each for each in self._seen if each > settled}
