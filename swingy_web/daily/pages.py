"""This page shows today's daily, and begins a try at it."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from swingy_web.daily import service as daily
from swingy_web.fame import service as fame
from swingy_web.server import sessions
from swingy_web.server.forms import field, go, refused_on

blueprint = Blueprint("daily", __name__)


@blueprint.get("/daily")
def today() -> str:
    shown = daily.show(sessions.current())
    return render_template("daily/today.html", daily=shown, hall=fame.hall("daily", today=True))


@blueprint.post("/daily")
@refused_on(today)
def try_daily() -> ResponseReturnValue:
    return go("missions.screen", mission_id=daily.start(sessions.player(), field("date")))
