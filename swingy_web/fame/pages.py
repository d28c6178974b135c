"""These pages are the hall of fame and the tavern."""

from flask import Blueprint, render_template, request

from swingy_web.coop import service as coop
from swingy_web.fame import news, periods
from swingy_web.fame import service as fame
from swingy_web.fame.narration import deed
from swingy_web.game.achievements import ACHIEVEMENTS
from swingy_web.server import sessions

blueprint = Blueprint("fame", __name__)


@blueprint.get("/hall-of-fame")
def hall() -> str:
    asked = request.args
    shown = fame.hall(
        asked.get("kind", "escape"),
        asked.get("class", ""),
        asked.get("period", "all"),
        asked.get("page", 1, type=int),
        old=asked.get("old") == "true",
        today=asked.get("today") == "true",
    )
    return render_template(
        "fame/hall.html",
        hall=shown,
        kinds=fame.HALLS,
        periods=periods.PERIODS,
        achievements=fame.achievements(sessions.current()),
        ACHIEVEMENTS=ACHIEVEMENTS,
    )


@blueprint.get("/tavern")
def tavern() -> str:
    open_parties = coop.taking_anyone(sessions.current())
    return render_template("fame/tavern.html", news=news.latest(), parties=open_parties, deed=deed)
