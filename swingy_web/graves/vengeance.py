"""The first party to avenge a grave is paid, and so is its owner.

A hero's gold belongs to their mission while it lasts, so what is due waits for a hero at home.
"""

from collections import Counter

from sqlalchemy import bindparam, select

from swingy_web.accounts import players
from swingy_web.database.transactions import locked, transaction
from swingy_web.extensions import db
from swingy_web.game.core.events.land import Avenged
from swingy_web.graves.models import DueRow, GraveRow
from swingy_web.heroes import ledger
from swingy_web.heroes import service as heroes
from swingy_web.inbox import service as inbox
from swingy_web.inbox import topics
from swingy_web.missions import hooks

REASON = "grave"

_OWED = select(DueRow).filter_by(player_id=bindparam("player"))
_YOURS = topics.register(
    topics.Topic(
        "grave-avenged",
        "skull",
        "{who} avenged your grave: {amount:,} gold.",
        "Graves",
        "graves.page",
    )
)
_BY_YOU = topics.register(
    topics.Topic("grave-by-you", "skull", "You avenged a grave: {amount:,} gold.")
)


def owed(player_id: int) -> list[DueRow]:
    return list(db.session.scalars(_OWED, {"player": player_id}))


def collect(player_id: int) -> None:
    """With nothing to pay, or no hero to take it, this only reads."""
    if owed(player_id) and heroes.last_home(player_id):
        _lock_and_pay(player_id)


@transaction
def _lock_and_pay(player_id: int) -> None:
    players.lock(player_id)
    _pay(player_id)


def _pay(player_id: int) -> None:
    if (dues := owed(player_id)) and (hero := heroes.last_home(player_id)):
        ledger.add_gold(hero.id, sum(due.gold for due in dues), REASON)
        for due in dues:
            db.session.delete(due)


@hooks.played.subscribe(order=58)
def _avenge_and_pay(played: hooks.Played) -> None:
    for event in played.record.events:
        if isinstance(event, Avenged):
            _avenge(event.grave, played)
    # A hero who is being deleted abandons their mission, and would take the gold along.
    if played.ended and played.record.view.status != "abandoned":
        for player_id in played.mission.heroes_by_player():
            _pay(player_id)


def _avenge(grave_id: str, played: hooks.Played) -> None:
    """The grave's lock decides which of two parties came first."""
    for grave in locked(select(GraveRow).filter_by(id=grave_id, avenged_in=None)):
        grave.avenged_in, grave.closed_at = played.mission.id, played.moment
        avengers = list(played.mission.heroes_by_player())
        each, odd = divmod(grave.share, len(avengers))
        due = Counter({who: each + (place < odd) for place, who in enumerate(avengers)})
        if grave.player_id:
            due[grave.player_id] += grave.share
        for player_id, gold in due.items():
            topic, other = (_BY_YOU, None) if player_id in avengers else (_YOURS, avengers[0])
            inbox.post(player_id, topic, other_id=other, about=grave_id, amount=gold)
            if gold:
                db.session.add(DueRow(player_id=player_id, gold=gold))
