"""The title screen, and the pages that only tell."""

from flask import Blueprint, render_template, request

from swingy_web.services import bestiary, health, heroes
from swingy_web.web import sessions

blueprint = Blueprint("pages", __name__)


@blueprint.get("/")
def title() -> str:
    """`?start` opens the dialog where there is no script to do it."""
    player = sessions.current()
    roster = heroes.roster(player) if player else []
    return render_template("pages/title.html", heroes=roster, started="start" in request.args)


@blueprint.get("/bestiary")
def villains_met() -> str:
    player = sessions.current()
    return render_template("pages/bestiary.html", met=bestiary.entries(player) if player else {})


@blueprint.get("/how-to-play")
def how_to_play() -> str:
    sessions.current()
    return render_template("pages/how_to_play.html")


@blueprint.get("/credits")
def credits() -> str:
    sessions.current()
    return render_template("pages/credits.html")


@blueprint.get("/healthz")
def healthz() -> tuple[str, dict[str, str]]:
    health.check()
    return "ok\n", {"Content-Type": "text/plain"}
