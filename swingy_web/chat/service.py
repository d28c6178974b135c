"""A player reads a room, and says something in it."""

from collections.abc import Callable, Sequence
from functools import partial

from sqlalchemy import select

from swingy_web.accounts import blocks, players
from swingy_web.accounts.credentials import digest
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.sign_ins import Player
from swingy_web.chat import messages, rooms, texts, voices
from swingy_web.chat.models import MessageRow
from swingy_web.database import clock
from swingy_web.database.transactions import after_commit, transaction
from swingy_web.errors import Forbidden, NotFound, NotSignedIn, TooFast
from swingy_web.extensions import db
from swingy_web.schemas.chat import Message, Room, Talk

MOST_SHOWN = 50
MOST_IN_A_WINDOW, WINDOW = 5, 10


def rooms_of(player: Player) -> list[Room]:
    return [] if voices.rule() == "off" else rooms.of_player(player.id)


def read(player: Player, room_id: str, before: int = 0) -> Talk:
    """These are the latest messages, or the latest before the one with that id."""
    rooms.entered(player.id, room_id)
    rule = voices.rule()
    banned = select(PlayerRow.banned).where(PlayerRow.id == MessageRow.author_id).scalar_subquery()
    latest = select(MessageRow.id).where(MessageRow.room == room_id, banned == 0)
    latest = latest.where(MessageRow.author_id.not_in(blocks.blocked_by(player.id)))
    if before:
        latest = latest.where(MessageRow.id < before)
    latest = latest.order_by(MessageRow.id.desc()).limit(MOST_SHOWN + 1)
    found = [] if rule == "off" else messages.shown(latest)
    earlier = found[1].id if len(found) > MOST_SHOWN else None
    voice = voices.of_player(players.get(player.id), rule)
    return Talk(found[-MOST_SHOWN:], earlier, *voice, [*texts.PHRASES])


def heard(player: Player, message_id: int) -> Message:
    """This message may be reported. Its room may have closed, so only `quoted` may be shown."""
    return _one(message_id, partial(rooms.has_heard, player.id))


def quoted(player: Player, message_id: int) -> Message:
    """This gives one message, from a room that the player can read now."""
    own = {room.id for room in rooms_of(player)}
    return _one(message_id, lambda room_id: room_id in own)


def _one(message_id: int, is_theirs: Callable[[str], bool]) -> Message:
    room_id = db.session.scalar(select(MessageRow.room).filter_by(id=message_id))
    if room_id and is_theirs(room_id):
        for message in messages.shown(select(MessageRow.id).filter_by(id=message_id)):
            if not players.get(message.player).banned:
                return message
    raise NotFound("There is no such message. It may have been removed.")


@transaction
def say(player: Player, room_id: str, text: str, key: str = "") -> Message:
    """A message that comes again with its `key` is a retry, and gets the first one's answer.

    With no key, so is one that repeats the player's last message within the window.
    """
    author = players.lock(player.id)  # So the rate holds across workers.
    if author.banned:
        raise NotSignedIn(players.SIGNED_OUT)
    rooms.entered(player.id, room_id)
    voice, why = voices.of_player(author, voices.rule())
    text = texts.cleaned(text)
    if voice == "none" or (voice == "phrases" and text not in texts.PHRASES):
        raise Forbidden(why)
    hero = None if author.name else rooms.speaker(player.id, room_id)
    lately, request_hash = _lately(player.id), digest(repr((player.id, room_id, text, key)))
    same_key = select(MessageRow).filter_by(request_hash=request_hash)
    for earlier in db.session.scalars(same_key).all() if key else lately[-1:]:
        if earlier.request_hash == request_hash:
            return messages.told(earlier, author, hero)
    if len(lately) >= MOST_IN_A_WINDOW:
        complaint = f"That is more than {MOST_IN_A_WINDOW} messages in {WINDOW} seconds. Slow down."
        raise TooFast(complaint, max(1, lately[0].created_at + WINDOW - clock.now()))
    after_commit(messages.clear_old)
    row = MessageRow(room=room_id, text=text, request_hash=request_hash)
    return messages.post(row, author, hero)


def _lately(player_id: int) -> Sequence[MessageRow]:
    own = select(MessageRow).filter_by(author_id=player_id, deed=0).order_by(MessageRow.id)
    return db.session.scalars(own.where(MessageRow.created_at > clock.now() - WINDOW)).all()
