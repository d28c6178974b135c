"""A room is drawn within other pages, and has a page of its own for its earlier messages."""

import secrets
from typing import NamedTuple

import msgspec
from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from swingy_web.chat import rooms, texts
from swingy_web.chat import service as chat
from swingy_web.schemas.chat import Room, Talk
from swingy_web.server import sessions
from swingy_web.server.forms import field, go, query_number, refused_on

blueprint = Blueprint("chat", __name__, url_prefix="/chat")


class Opened(NamedTuple):
    """A form without JavaScript sends the `key`, so that its retry shows once."""

    room: Room
    talk: Talk
    key: str
    max_length: int = texts.MAX_LENGTH


@blueprint.app_template_global()
def own_rooms() -> list[Room]:
    player = sessions.current()
    return chat.rooms_of(player) if player else []


@blueprint.app_template_global()
def open_room(room: Room, before: int = 0) -> Opened:
    return Opened(room, chat.read(sessions.player(), room.id, before), secrets.token_hex(16))


@blueprint.get("/<string:room_id>")
def page(room_id: str) -> str:
    before = query_number("before")
    opened = open_room(rooms.entered(sessions.player().id, room_id), before)
    return render_template("chat/room.html", opened=opened, before=before)


@blueprint.get("/<string:room_id>/lines")
def lines(room_id: str) -> str:
    talk = chat.read(sessions.player(), room_id)
    return render_template("chat/lines.html", room_id=room_id, talk=talk)


@blueprint.post("/<string:room_id>")
def say(room_id: str) -> ResponseReturnValue:
    """A script gets the message as its stream would, and a plain form gets its page again."""
    if "HX-Request" not in request.headers:
        return _say_and_go_back(room_id)
    message = chat.say(sessions.player(), room_id, field("text"), field("key"))
    return msgspec.structs.asdict(message), 201


@refused_on(page)
def _say_and_go_back(room_id: str) -> ResponseReturnValue:
    player = sessions.player()
    room = rooms.entered(player.id, room_id)
    chat.say(player, room_id, field("text"), field("key"))
    match field("from"), room_id.partition("-"):
        case "town", _:
            return go("town.page", room=room_id, _anchor="talk")
        case "home", ("guild", _, key):
            return go("guilds.page", guild_id=int(key), _anchor="talk")
        case "home", ("party", _, _) if room.mission:
            return go("missions.screen", mission_id=room.mission, talk="", _anchor="talk")
        case "home", ("party", _, key):
            return go("parties.page", party_id=key, _anchor="talk")
    return go(".page", room_id=room_id)
