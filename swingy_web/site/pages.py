"""These are the title screen, and the pages that only tell."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from swingy_web.database import health
from swingy_web.heroes import service as heroes
from swingy_web.server import sessions
from swingy_web.server.forms import go

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def title() -> ResponseReturnValue:
    """A returning player lands in the Town. `?start` opens the dialog, for anyone."""
    player = sessions.current()
    if player and "start" not in request.args and heroes.have_set_out(player):
        return go("town.page")
    roster = heroes.roster(player) if player else []
    return render_template("site/title.html", heroes=roster, started="start" in request.args)


@blueprint.get("/how-to-play")
def how_to_play() -> str:
    sessions.current()
    return render_template("site/how_to_play.html")


@blueprint.get("/credits")
def credits() -> str:
    sessions.current()
    return render_template("site/credits.html")


@blueprint.get("/healthz")
def healthz() -> tuple[str, dict[str, str]]:
    health.check()
    return "ok\n", {"Content-Type": "text/plain"}
