"""Features post notices within their own transactions, and the player reads and clears them."""

from sqlalchemy import delete, select, update

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.players import public_name
from swingy_web.bidi import isolated
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.inbox.models import NoticeRow
from swingy_web.inbox.topics import TOPICS, Topic
from swingy_web.news import channels
from swingy_web.news import service as news
from swingy_web.schemas.town import Notice

EVENT = "inbox"
MOST_NOTICES = 30
"""An inbox keeps this many. A new one pushes the oldest out."""


def post(
    player_id: int,
    topic: Topic,
    *,
    other_id: int | None = None,
    about: str = "",
    amount: int = 0,
    detail: str = "",
) -> None:
    """The player need not be locked. One who has just left for good gets nothing."""
    there = select(PlayerRow.id).filter_by(id=player_id).with_for_update(read=True)
    if db.session.scalar(there) is None:
        return
    facts = {"other_id": other_id, "about": about, "amount": amount, "detail": detail}
    db.session.add(NoticeRow(player_id=player_id, topic=topic.id, created_at=clock.now(), **facts))
    own = select(NoticeRow.id).filter_by(player_id=player_id).order_by(NoticeRow.id.desc())
    if oldest := db.session.scalars(own.offset(MOST_NOTICES)).all():
        db.session.execute(delete(NoticeRow).where(NoticeRow.id.in_(oldest)))
    _tell(player_id)


def withdraw(topic: Topic, **matching: int | str) -> None:
    """These notices no longer hold. They are picked by `about`, `player_id` or `other_id`."""
    for row in db.session.scalars(select(NoticeRow).filter_by(topic=topic.id, **matching)).all():
        db.session.execute(delete(NoticeRow).filter_by(id=row.id))
        _tell(row.player_id)


def of_player(player_id: int) -> list[Notice]:
    """The newest comes first."""
    rows = db.session.execute(
        select(NoticeRow, PlayerRow)
        .outerjoin(PlayerRow, PlayerRow.id == NoticeRow.other_id)
        .where(NoticeRow.player_id == player_id)
        .order_by(NoticeRow.id.desc())
        .limit(MOST_NOTICES)
    )
    return [_told(row, other) for row, other in rows]


@transaction
def clear(player_id: int, through: int) -> None:
    """A notice that came after the one that the player saw last stays."""
    own = delete(NoticeRow).filter_by(player_id=player_id)
    db.session.execute(own.where(NoticeRow.id <= through))
    _tell(player_id)


def _tell(player_id: int) -> None:
    news.publish(channels.of_player(player_id), EVENT)


def _told(row: NoticeRow, other: PlayerRow | None) -> Notice:
    sentence, who = TOPICS[row.topic].sentence, public_name(other)
    if not ((other and other.name == who) or sentence.startswith("{who}")):
        who = who.lower()  # It is no name, but words such as "a guest".
    text = sentence.format(who=isolated(who), amount=row.amount, detail=isolated(row.detail))
    other_id = other.id if other and not other.banned else None
    return Notice(row.id, row.topic, text, other_id, row.about or None, row.created_at)


@account_hooks.merging.subscribe(order=60)
def _hand_over(merger: account_hooks.Merger) -> None:
    for column in NoticeRow.player_id, NoticeRow.other_id:
        handed = update(NoticeRow).where(column == merger.guest_id)
        db.session.execute(handed.values({column: merger.heir_id}))
