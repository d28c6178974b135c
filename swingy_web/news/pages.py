"""A page's one stream comes from here. `static/news/live.js` opens it."""

from flask import Blueprint, Response, request

from swingy_web.server import sessions, streams

blueprint = Blueprint("news", __name__)


@blueprint.get("/live")
def live() -> Response:
    named = request.args.get("channels", "")
    return streams.reply(sessions.current() if named else sessions.player(), named)
