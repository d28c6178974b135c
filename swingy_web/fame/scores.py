"""The hall of fame keeps each hero's best score, for each kind of mission and each period."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import ColumnElement, exists, select, update

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import players
from swingy_web.accounts.models import PlayerRow
from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.fame.models import FameRow
from swingy_web.heroes.models import HeroRow
from swingy_web.schemas.fame import Entry

# Merit orders by Peril, then by score and then by fewer turns, in one column that an index can
# walk. The old scores, which grew with level, lie below Peril 0 and make a list of their own.
_TURNS, _SCORES = 1 << 24, 1 << 32
_A_PERIL = _TURNS * _SCORES
_BEST_FIRST = FameRow.merit.desc(), FameRow.id.desc()


class Result(NamedTuple):
    """An old score has no `peril`."""

    player_id: int
    hero_id: int | None
    hero_class: str
    level: int
    score: int
    turns: int
    peril: int | None = 0


def merit_of(score: int, turns: int, peril: int | None = 0) -> int:
    floor = 0 if peril is None else (peril + 1) * _A_PERIL
    return floor + min(score, _SCORES - 1) * _TURNS + _TURNS - 1 - min(turns, _TURNS - 1)


def _in_list(*, old: bool) -> ColumnElement[bool]:
    return FameRow.merit < _A_PERIL if old else FameRow.merit >= _A_PERIL


def record(kind: str, periods: Collection[str], result: Result, *, listed: bool) -> None:
    """The result is kept for each period in which it is the hero's best. The player is locked."""
    merit, held = merit_of(result.score, result.turns, result.peril), {}
    if result.hero_id:  # A lent hero has no earlier results.
        own = select(FameRow).filter_by(hero_id=result.hero_id, kind=kind)
        own = own.where(_in_list(old=result.peril is None))
        rows = db.session.scalars(own.where(FameRow.period.in_(periods)))
        held = {row.period: row for row in rows}
    for period in periods:
        if (row := held.get(period)) is None:
            row = FameRow(kind=kind, period=period, listed=int(listed), player_id=result.player_id)
            row.hero_id, row.hero_class = result.hero_id, result.hero_class
        elif merit <= row.merit:
            continue
        row.merit, row.level, row.created_at = merit, result.level, clock.now()
        db.session.add(row)


def has_old(kind: str, period: str) -> bool:
    listed = select(FameRow.id).filter_by(kind=kind, period=period, listed=1)
    return bool(db.session.scalar(select(exists(listed.where(_in_list(old=True))))))


def page(
    kind: str, period: str, hero_class: str, offset: int, most: int, *, old: bool = False
) -> list[Entry]:
    wanted = select(FameRow.id).filter_by(kind=kind, period=period, listed=1)
    wanted = wanted.where(_in_list(old=old))
    if hero_class:
        wanted = wanted.filter_by(hero_class=hero_class)
    # The ids come from the index alone, so that only the rows shown are read and joined.
    ids = db.session.scalars(wanted.order_by(*_BEST_FIRST).offset(offset).limit(most)).all()
    return _entries(ids, offset + 1)


def among(player_ids: Collection[int], kind: str, most: int) -> list[Entry]:
    """These are the best of all time by these players' heroes, guests' too."""
    wanted = select(FameRow.id).join(HeroRow).where(HeroRow.player_id.in_(player_ids))
    wanted = wanted.where(FameRow.kind == kind, FameRow.period == "all", _in_list(old=False))
    return _entries(db.session.scalars(wanted.order_by(*_BEST_FIRST).limit(most)).all(), 1)


def _entries(ids: Collection[int], first_rank: int) -> list[Entry]:
    rows = db.session.execute(
        select(FameRow, PlayerRow.name, HeroRow.name)
        .join(PlayerRow, PlayerRow.id == FameRow.player_id)
        .outerjoin(HeroRow, HeroRow.id == FameRow.hero_id)
        .where(FameRow.id.in_(ids))
        .order_by(*_BEST_FIRST)
    )
    return [_entry(rank, *row) for rank, row in enumerate(rows, first_rank)]


def _entry(rank: int, row: FameRow, player: str | None, hero: str | None) -> Entry:
    step, rest = divmod(row.merit, _A_PERIL)
    score, turns = rest // _TURNS, _TURNS - 1 - rest % _TURNS
    return Entry(
        rank, player or "", score, hero, row.hero_class, row.level, turns, row.created_at,
        step - 1 if step else None,
    )  # fmt: skip


@account_hooks.signed_up.subscribe(order=10)
@account_hooks.unbanned.subscribe(order=10)
def _show(player_id: int) -> None:
    db.session.execute(update(FameRow).filter_by(player_id=player_id).values(listed=1))


@account_hooks.banned.subscribe(order=30)
def _hide(player_id: int) -> None:
    db.session.execute(update(FameRow).filter_by(player_id=player_id).values(listed=0))


@account_hooks.merging.subscribe(order=40)
def _hand_over(merger: account_hooks.Merger) -> None:
    listed = int(players.is_signed_up(merger.heir_id))
    own = update(FameRow).filter_by(player_id=merger.guest_id)
    db.session.execute(own.values(player_id=merger.heir_id, listed=listed))
