"""The API streams what a player may know, as it happens."""

from swingy_web.accounts.sign_ins import Player
from swingy_web.server import streams
from swingy_web.server.operations import Body, operation, signed_in
from swingy_web.server.streams import EventStream


class Listening(Body):
    channels: str = ""


@operation("GET", "/live")
def listen(current: Player | None, query: Listening) -> EventStream:
    """Hear what happens, as server-sent events whose data is JSON.

    The stream has all of the player's channels, unless `channels` names some, with commas between.
    `watch:LINK` and `party:ID` need no token. Nothing is sent again, so at each `ready` event fetch
    what you show.
    """
    return streams.reply(current if query.channels else current or signed_in(), query.channels)
