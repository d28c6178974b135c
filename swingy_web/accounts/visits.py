"""Each player has a row for each day on which they came, with the missions that they began."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import func, select

from swingy_web.accounts import hooks, players
from swingy_web.accounts.models import VisitRow
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db


class Day(NamedTuple):
    start: int
    players: int = 0
    missions: int = 0


def today() -> int:
    """This is the moment at which it began, UTC."""
    return clock.now() // clock.DAY * clock.DAY


def note(player_ids: Collection[int]) -> None:
    """These players are here. Most have their row already, and then nothing is written."""
    day = today()
    noted = select(VisitRow.player_id).filter_by(day=day).where(VisitRow.player_id.in_(player_ids))
    if new := {*player_ids}.difference(db.session.scalars(noted)):
        _add(day, new)


def count_mission(player_id: int) -> None:
    """The player must be locked."""
    _row(today(), player_id).missions += 1


def latest(count: int) -> list[Day]:
    """Today comes last."""
    first = today() - (count - 1) * clock.DAY
    sums = select(VisitRow.day, func.count(), func.sum(VisitRow.missions)).group_by(VisitRow.day)
    found = db.session.execute(sums.where(VisitRow.day >= first))
    days = {start: Day(start, came, int(missions)) for start, came, missions in found}
    return [days.get(start, Day(start)) for start in range(first, today() + 1, clock.DAY)]


def count_players(days: int) -> int:
    """So many different players came in the latest days."""
    lately = VisitRow.day > today() - days * clock.DAY
    return db.session.scalar(select(func.count(VisitRow.player_id.distinct())).where(lately)) or 0


@transaction
def _add(day: int, player_ids: set[int]) -> None:
    players.lock_all(player_ids)
    for player_id in player_ids:
        _row(day, player_id)


def _row(day: int, player_id: int) -> VisitRow:
    if (row := db.session.get(VisitRow, (day, player_id))) is None:
        db.session.add(row := VisitRow(day=day, player_id=player_id, missions=0))
    return row


@hooks.merging.subscribe(order=9)
def _hand_over(merger: hooks.Merger) -> None:
    """A guest who signs in was one player all along."""
    for row in db.session.scalars(select(VisitRow).filter_by(player_id=merger.guest_id)).all():
        _row(row.day, merger.heir_id).missions += row.missions
        db.session.delete(row)
