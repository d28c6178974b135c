"""Every address under /host is a host's alone, whichever blueprint serves it."""

from flask import Flask, request
from werkzeug.exceptions import NotFound

from swingy_web.database.transactions import best_effort
from swingy_web.server import sessions

PREFIX = "/host"


def init_app(app: Flask) -> None:
    """Call it before the check of form tokens is set up, which would otherwise answer first."""
    app.before_request(_hide_from_others)


def _hide_from_others() -> None:
    """The request goes on as one that matched no route, so nothing can tell the two apart."""
    if f"{request.path}/".startswith(f"{PREFIX}/") and not _is_from_a_host():
        request.url_rule = request.view_args = None
        request.routing_exception = NotFound()


def _is_from_a_host() -> bool:
    with best_effort():
        player = sessions.current()
        return player is not None and player.is_host
    return False
