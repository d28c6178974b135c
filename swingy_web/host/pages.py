"""A host runs the game from these pages. `server/hosts_only.py` keeps everyone else out."""

from flask import Blueprint, render_template

from swingy_web.logbook import service as logbook
from swingy_web.server import hosts_only
from swingy_web.server.forms import query_number

blueprint = Blueprint("host", __name__, url_prefix=hosts_only.PREFIX)


@blueprint.get("/log")
def log() -> str:
    page = logbook.read(query_number("before"), query_number("player"))
    return render_template("host/log.html", page=page)
