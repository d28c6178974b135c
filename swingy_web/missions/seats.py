"""Seats say who is on which mission, and so make up each hero's history."""

from msgspec import Struct
from sqlalchemy import case, func, select

from swingy_web.accounts import hooks as account_hooks
from swingy_web.extensions import db
from swingy_web.game.kinds import KINDS
from swingy_web.heroes.models import HeroRow, LedgerRow
from swingy_web.missions import hooks
from swingy_web.missions.models import FORGOTTEN, MissionRow, SeatRow
from swingy_web.schemas.heroes import Past

MISSIONS_IN_HISTORY = 20

# One who left a party has no part in how its mission ended.
_STAYED = SeatRow.left_at_turn.is_(None)
_STATUS = case((_STAYED, MissionRow.status), else_="abandoned").label("status")
_SCORE = case((_STAYED, MissionRow.score), else_=0).label("score")
_KEPT = (MissionRow.state != FORGOTTEN).label("replayable")
_POINTS_A_PERIL = 1 << 40
# A score that grew with level has no Peril, and gives way to any other.
_BEST = case(
    (_SCORE > 0, func.coalesce(MissionRow.peril + 1, 0) * _POINTS_A_PERIL + _SCORE), else_=0
)


class Standing(Struct, frozen=True):
    """This sums up a hero's finished missions of one kind. The best is at the highest Peril."""

    missions: int = 0
    won: int = 0
    best_score: int = 0
    best_peril: int = 0


def standings(hero_id: int) -> dict[str, Standing]:
    won = func.count(case((_STATUS == "won", 1)))
    rows = db.session.execute(
        select(MissionRow.kind, func.count(), won, func.max(_BEST))
        .join_from(SeatRow, MissionRow)
        .where(SeatRow.hero_id == hero_id, _STATUS != "playing", MissionRow.ranked == 1)
        .group_by(MissionRow.kind)
    )
    found = dict.fromkeys(KINDS, Standing())
    for kind, played, wins, best in rows:
        step, score = divmod(int(best), _POINTS_A_PERIL)
        found[kind] = Standing(played, wins, score, max(0, step - 1))
    return found


def history(hero_id: int) -> list[Past]:
    """The newest comes first. Times are whole seconds, so the id settles what they leave open."""
    rows = db.session.execute(
        select(MissionRow.id, MissionRow.kind, MissionRow.mode, MissionRow.turn)
        .add_columns(MissionRow.started_at, MissionRow.peril, _STATUS, _SCORE, _KEPT)
        .join_from(SeatRow, MissionRow)
        .where(SeatRow.hero_id == hero_id)
        .order_by(MissionRow.started_at.desc(), (_STATUS == "playing").desc())
        .order_by(MissionRow.played_at.desc(), MissionRow.id)
        .limit(MISSIONS_IN_HISTORY)
    ).all()
    gains = db.session.execute(
        select(LedgerRow.mission_id, func.sum(LedgerRow.amount))
        .where(LedgerRow.mission_id.in_([row.id for row in rows]))
        .where(LedgerRow.hero_id == hero_id, LedgerRow.what == "experience")
        .group_by(LedgerRow.mission_id)
    )
    gained = {mission_id: int(amount) for mission_id, amount in gains}
    return [Past(**row._asdict(), experience=gained.get(row.id, 0)) for row in rows]


def vacate(mission_id: str, number: int, turn: int) -> None:
    """The hero is free again, and the mission goes on without them."""
    seat = db.session.get_one(SeatRow, (mission_id, number))
    seat.left_at_turn = turn
    if seat.hero_id:
        db.session.get_one(HeroRow, seat.hero_id).mission_id = None
    hooks.vacated.run(mission_id, number)


@account_hooks.merging.subscribe(order=20)
def _hand_over(merger: account_hooks.Merger) -> None:
    for seat in db.session.scalars(select(SeatRow).filter_by(player_id=merger.guest_id)):
        seat.player_id = merger.heir_id
