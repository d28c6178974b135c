"""A player's spoils are settled and paid when they next come by, under their own lock.

A hero's gold belongs to their mission while it lasts, so spoils wait for a hero who is at home.
"""

from sqlalchemy import bindparam, select

from swingy_web.accounts import players
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.heroes import ledger
from swingy_web.heroes import service as heroes
from swingy_web.inbox import service as inbox
from swingy_web.inbox import topics
from swingy_web.warlord import health
from swingy_web.warlord.models import StrikeRow

REASON = "spoils"
BLOWS_A_COIN = 40

_UNPAID = (
    select(StrikeRow)
    .filter_by(player_id=bindparam("player"), paid=0)
    .order_by(StrikeRow.week, StrikeRow.id)
)
_FELL = topics.register(
    topics.Topic("warlord-fell", "gold", "{detail} has fallen. Your share is {amount:,} gold.")
)
_FLED = topics.register(
    topics.Topic("warlord-fled", "run", "{detail} got away, but dropped you {amount:,} gold.")
)


def share(blows: int, *, fell: bool = True) -> int:
    """A Warlord who outlasts his week leaves half. An odd coin goes to the player."""
    return -(-blows // (BLOWS_A_COIN if fell else 2 * BLOWS_A_COIN))


def unpaid(player_id: int) -> list[StrikeRow]:
    return list(db.session.scalars(_UNPAID, {"player": player_id}))


def collect(player_id: int, moment: int) -> None:
    """With nothing to settle or to pay, this only reads."""
    if any(
        _outcome(row.week, moment) if row.spoils is None else heroes.last_home(player_id)
        for row in unpaid(player_id)
    ):
        _lock_and_settle(player_id, moment)


def settle(player_id: int, moment: int) -> None:
    """The player must be locked."""
    for row in unpaid(player_id):
        if row.spoils is None and (standing := _outcome(row.week, moment)):
            row.spoils = share(row.blows, fell=not standing.health)
            if row.spoils:
                topic = _FLED if standing.health else _FELL
                inbox.post(player_id, topic, amount=row.spoils, detail=standing.warlord.name)
        if row.spoils is not None and (hero := heroes.last_home(player_id)):
            ledger.add_gold(hero.id, row.spoils, REASON)
            row.paid = 1


@transaction
def _lock_and_settle(player_id: int, moment: int) -> None:
    players.lock(player_id)
    settle(player_id, moment)


def _outcome(week: int, moment: int) -> health.Standing | None:
    """There is none until he has fallen, or his week is over."""
    standing = health.of_week(week)
    return standing if week < clock.week_of(moment) or not standing.health else None
