"""The tavern tells of the latest great deeds."""

from typing import NamedTuple

from sqlalchemy import Select, select

from swingy_web.accounts.models import PlayerRow
from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.fame.models import NewsRow
from swingy_web.heroes.models import HeroRow

_MOST, _MOST_OF_ONE = 20, 5


class Told(NamedTuple):
    player: str
    hero: str | None
    deed: str
    amount: int
    created_at: int


def announce(player_id: int, hero_id: int | None, deed: str, amount: int = 0) -> None:
    now = clock.now()
    db.session.add(
        NewsRow(player_id=player_id, hero_id=hero_id, deed=deed, amount=amount, created_at=now)
    )


def latest() -> list[Told]:
    """A banned player's news is kept, but not told."""
    banned = select(PlayerRow.banned).where(PlayerRow.id == NewsRow.player_id).scalar_subquery()
    newest = select(NewsRow.id).where(banned == 0).order_by(NewsRow.id.desc()).limit(_MOST)
    return _told(newest)


def of_player(player_id: int) -> list[Told]:
    own = select(NewsRow.id).filter_by(player_id=player_id)
    return _told(own.order_by(NewsRow.id.desc()).limit(_MOST_OF_ONE))


def _told(newest: Select[int]) -> list[Told]:
    rows = db.session.execute(
        select(PlayerRow.name, HeroRow.name, NewsRow.deed, NewsRow.amount, NewsRow.created_at)
        .join_from(NewsRow, PlayerRow, PlayerRow.id == NewsRow.player_id)
        .outerjoin(HeroRow, HeroRow.id == NewsRow.hero_id)
        .where(NewsRow.id.in_(db.session.scalars(newest).all()))
        .order_by(NewsRow.id.desc())
    )
    return [Told._make(row) for row in rows]
