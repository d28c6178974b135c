"""News is published within the transaction of the change that it tells of.

So it is heard only if that change is committed, and by then anyone can read the change.
"""

import json
from collections.abc import Collection, Mapping

import msgspec
from sqlalchemy import delete, event, func, insert, select, update
from sqlalchemy.orm import Session

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts.models import PlayerRow, SignInRow
from swingy_web.caches import Cache
from swingy_web.database import clock
from swingy_web.database.clock import DatabaseNow
from swingy_web.database.fast_path import Compiled, Statement
from swingy_web.database.transactions import after_commit, best_effort, transaction
from swingy_web.extensions import db
from swingy_web.news import channels, presence
from swingy_web.news.models import BulletinRow

KEPT_SECONDS = 5 * clock.MINUTE
RECHECK = ""
_CLEARING_SECONDS = 10

Data = Mapping[str, object] | msgspec.Struct

_ADD = Compiled(insert(BulletinRow).inline())
_lately_cleared = Cache[bool](1, _CLEARING_SECONDS)


def publish(
    channel: str,
    name: str,
    data: Data | None = None,
    *,
    author_id: int | None = None,
    unheard_by: Collection[int] = (),
) -> None:
    """The channel's listeners get the event `name`, and `data` as JSON.

    Data that holds a player's words or name needs `author_id`, so that it goes with their account.
    """
    row = BulletinRow(channel=channel, event=name, data=_encoded(data), author_id=author_id)
    row.unheard_by = " ".join(map(str, unheard_by)) or None
    db.session.add(row)
    _clear_soon()


def statement(channel: str, name: str, data: Data) -> Statement:
    """This is `publish` for a turn, which sends all of its writes together."""
    _clear_soon()
    return _ADD(channel=channel, event=name, data=_encoded(data))


def recheck(channel: str) -> None:
    """Whoever may no longer hear the channel is told so now. Its next news would do that too."""
    publish(channel, RECHECK)


def joined(player_id: int) -> None:
    """The player has a new channel of their own, which their open streams begin to hear."""
    recheck(channels.of_player(player_id))


def square_changed() -> None:
    """Those who show who is here fetch it again."""
    publish(presence.CHANNEL, presence.EVENT)


@event.listens_for(db.session, "before_flush")
def _end_streams(session: Session, *_: object) -> None:
    """However a sign-in ends, its row is deleted, or its player's is."""
    gone = {row.id for row in session.deleted if isinstance(row, PlayerRow)}
    gone |= {row.player_id for row in session.deleted if isinstance(row, SignInRow)}
    for player_id in gone:
        recheck(channels.of_player(player_id))
    # They are gone at once, though a worker may still list them.
    if any(row and not row.unseen for row in (session.get(PlayerRow, each) for each in gone)):
        square_changed()


@account_hooks.banned.subscribe(order=5)
@account_hooks.deleting.subscribe(order=5)
def _unsay(player_id: int) -> None:
    """The rows stay, since the workers keep their place by them."""
    own = update(BulletinRow).filter_by(author_id=player_id)
    db.session.execute(own.values(event=RECHECK, data=None, author_id=None))


@account_hooks.merging.subscribe(order=5)
def _hand_over(merger: account_hooks.Merger) -> None:
    own = update(BulletinRow).filter_by(author_id=merger.guest_id)
    db.session.execute(own.values(author_id=merger.heir_id))


def _encoded(data: Data | None) -> str | None:
    return None if data is None else json.dumps(msgspec.to_builtins(data))


def _clear_soon() -> None:
    """Whoever adds news also clears the old away, now and then."""
    if not _lately_cleared.get(None):
        _lately_cleared.put(None, True, 1)
        after_commit(_clear)


def _clear() -> None:
    """The newest of the old rows stays, so a worker that finds its place gone has missed news."""
    old = BulletinRow.created_at < DatabaseNow() - KEPT_SECONDS
    with best_effort():
        first, last = db.session.execute(
            select(func.min(BulletinRow.id), func.max(BulletinRow.id)).where(old)
        ).one()
        if first != last:
            transaction(db.session.execute)(delete(BulletinRow).where(BulletinRow.id < last))
