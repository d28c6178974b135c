"""This shows stored messages, and takes them away when their time is up or their author goes."""

from sqlalchemy import ColumnElement, Select, delete, select, update

from swingy_web.accounts import blocks, cleanup
from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts.models import PlayerRow
from swingy_web.bidi import isolated
from swingy_web.chat import rooms
from swingy_web.chat.models import MessageRow
from swingy_web.database import clock
from swingy_web.database.transactions import best_effort, transaction
from swingy_web.extensions import db
from swingy_web.heroes.models import HeroRow
from swingy_web.news import service as news
from swingy_web.schemas.chat import Message
from swingy_web.town import square

KEPT_SECONDS = 30 * clock.DAY
EVENT, WITHDRAWN, REWRITTEN = "message", "withdrawn", "rewritten"

_CLEARED_AT_ONCE = 200


def is_kept() -> ColumnElement[bool]:
    return MessageRow.created_at > clock.now() - KEPT_SECONDS


def shown(picked: Select[int]) -> list[Message]:
    """The oldest comes first. One whose time is up is left out, though it may still be stored."""
    rows = db.session.execute(
        select(MessageRow, PlayerRow, HeroRow)
        .join(PlayerRow, PlayerRow.id == MessageRow.author_id)
        .outerjoin(HeroRow, HeroRow.id == MessageRow.hero_id)
        .where(MessageRow.id.in_(db.session.scalars(picked).all()), is_kept())
        .order_by(MessageRow.id)
    )
    return [told(*row) for row in rows]


def told(row: MessageRow, author: PlayerRow, hero: HeroRow | None) -> Message:
    """A guest's guild and party know their hero's name, and the Town only its class."""
    name = square.name_of(author, hero)
    if author.name is None and hero and row.room != rooms.TOWN.id:
        name = f"{isolated(hero.name)} (guest)"
    return Message(row.id, name, row.text, author.id, row.created_at, bool(row.deed))


def post(row: MessageRow, author: PlayerRow, hero: HeroRow | None) -> Message:
    """The message is stored, and its room hears it. The author must be locked."""
    row.author_id, row.hero_id, row.created_at = author.id, hero.id if hero else None, clock.now()
    db.session.add(row)
    db.session.flush()
    message, deaf = told(row, author, hero), blocks.blockers_of(author.id)
    news.publish(rooms.channel(row.room), EVENT, message, author_id=author.id, unheard_by=deaf)
    return message


def remove(message_id: int) -> None:
    """It goes from every open screen too."""
    if room_id := db.session.scalar(select(MessageRow.room).filter_by(id=message_id)):
        db.session.execute(delete(MessageRow).filter_by(id=message_id))
        news.publish(rooms.channel(room_id), REWRITTEN)


@account_hooks.unbanned.subscribe(order=55)
def show_anew(player_id: int) -> None:
    """Open screens fetch again the rooms in which this player has written."""
    written_in = select(MessageRow.room).filter_by(author_id=player_id).distinct()
    for room_id in db.session.scalars(written_in).all():
        news.publish(rooms.channel(room_id), REWRITTEN)


@cleanup.due.subscribe(order=60)
def clear_old() -> None:
    """Whoever writes, signs in or becomes a guest clears some away. A failure leaves them."""
    old = select(MessageRow.id).where(~is_kept()).limit(_CLEARED_AT_ONCE)
    with best_effort():
        if found := db.session.scalars(old).all():
            transaction(db.session.execute)(delete(MessageRow).where(MessageRow.id.in_(found)))


@account_hooks.banned.subscribe(order=55)
@account_hooks.deleting.subscribe(order=55)
def _withdraw(player_id: int) -> None:
    written_in = select(MessageRow.room).filter_by(author_id=player_id).distinct()
    for room_id in db.session.scalars(written_in).all():
        news.publish(rooms.channel(room_id), WITHDRAWN, {"player": player_id})


@account_hooks.merging.subscribe(order=76)
def _hand_over(merger: account_hooks.Merger) -> None:
    """Open screens know those lines by the guest's id, so they are told to fetch them again."""
    own = MessageRow.author_id == merger.guest_id
    show_anew(merger.guest_id)
    db.session.execute(update(MessageRow).where(own).values(author_id=merger.heir_id))
