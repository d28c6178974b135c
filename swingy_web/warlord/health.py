"""The Warlord's health is kept with no row that two players write.

A strike changes only its player's row, and marks it as uncounted. After the commit, that player
adds up all the week's blows and notes the total on the same row. Whoever commits last sees all the
others, so the highest total is the true one, and an index finds it at once. While any row is
uncounted, as it is after a crash, a reader adds the blows up instead.
"""

from typing import NamedTuple

from sqlalchemy import Integer, bindparam, exists, func, insert, select
from sqlalchemy.orm import InstrumentedAttribute

from swingy_web.caches import Cache
from swingy_web.database import clock
from swingy_web.database.transactions import best_effort, locked, transaction
from swingy_web.extensions import db
from swingy_web.game.content import warlords
from swingy_web.game.content.warlords import WARLORDS, Warlord
from swingy_web.hooks import Hook
from swingy_web.warlord.models import StrikeRow, WarlordRow

LEAST_HEALTH = 15_000
"""A new hero earns this much experience on the way to level 6."""
PERCENT_OF_LAST_WEEK = 75

felled = Hook[[int, Warlord]]()
"""It is given the player who dealt the last blow, or each of them in a dead heat.

It runs after the commit, in no transaction.
"""

_unwritten = Cache[int](4, clock.MINUTE)
_WEEK = bindparam("week", type_=Integer)
_STANDING = select(
    select(func.max(StrikeRow.total)).filter_by(week=_WEEK).scalar_subquery(),
    exists().where(StrikeRow.week == _WEEK, StrikeRow.total.is_(None)),
    select(WarlordRow.warlord).filter_by(week=_WEEK).scalar_subquery(),
    select(WarlordRow.health).filter_by(week=_WEEK).scalar_subquery(),
)
_ADD_ONCE = (
    insert(WarlordRow)
    .prefix_with("IGNORE", dialect="mysql")
    .prefix_with("OR IGNORE", dialect="sqlite")
)


class Standing(NamedTuple):
    warlord: Warlord
    max_health: int
    wounds: int

    @property
    def health(self) -> int:
        return max(0, self.max_health - self.wounds)


def of_week(week: int) -> Standing:
    total, is_stale, warlord, most = db.session.execute(_STANDING, {"week": week}).one()
    wounds = _sum(StrikeRow.blows, week) if is_stale else total or 0
    if warlord:
        return Standing(WARLORDS[warlord], most, wounds)
    return Standing(warlords.of_week(week), _fresh_health(week), wounds)


def count_up(strike_id: int, player_id: int, week: int) -> None:
    """This follows a strike's commit. If it fails, the row stays uncounted, which is safe."""
    with best_effort():
        _count_up(strike_id)
        if not (standing := of_week(week)).health:
            felled.run(player_id, standing.warlord)


@transaction
def _count_up(strike_id: int) -> None:
    for row in locked(select(StrikeRow).filter_by(id=strike_id)):
        row.total = _sum(StrikeRow.blows, row.week)
        if db.session.get(WarlordRow, row.week) is None:
            facts = {"warlord": warlords.of_week(row.week).id, "health": _fresh_health(row.week)}
            db.session.execute(_ADD_ONCE.values(week=row.week, **facts))


def _fresh_health(week: int) -> int:
    if (health := _unwritten.get(week)) is None:
        health = max(LEAST_HEALTH, _sum(StrikeRow.earned, week - 1) * PERCENT_OF_LAST_WEEK // 100)
        _unwritten.put(week, health, 1)
    return health


def _sum(column: InstrumentedAttribute[int], week: int) -> int:
    return int(db.session.scalar(select(func.sum(column)).filter_by(week=week)) or 0)
