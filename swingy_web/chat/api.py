"""The API reads and writes in the rooms of chat."""

from flask import request

from swingy_web.accounts.sign_ins import Player
from swingy_web.chat import service as chat
from swingy_web.schemas.chat import Message, Rooms, Talk
from swingy_web.server.operations import Body, Id, operation

_KEY = "Idempotency-Key"


class Earlier(Body):
    before: Id = 0


class NewMessage(Body):
    text: str


@operation("GET", "/chat")
def list_rooms(player: Player) -> Rooms:
    """List the player's rooms. There are none while the host has switched chat off."""
    return Rooms(chat.rooms_of(player))


@operation("GET", "/chat/<string:room>")
def read_room(player: Player, room: str, query: Earlier) -> Talk:
    """Show a room's latest messages, or those `before` a message's id."""
    return chat.read(player, room, query.before)


@operation(
    "POST",
    "/chat/<string:room>",
    201,
    forbids=True,
    headers={_KEY: "A message that is sent again with this key shows once."},
)
def say(player: Player, room: str, body: NewMessage) -> Message:
    """Say something in a room. A guest's `text` must be one of the room's `phrases`.

    With no key, the same text again within 10 seconds is taken for a retry.
    """
    return chat.say(player, room, body.text, request.headers.get(_KEY, ""))
