"""These forms report a message or a name to the host."""

from flask import Blueprint, flash
from flask.typing import ResponseReturnValue

from swingy_web.chat import service as chat
from swingy_web.reports import service as reports
from swingy_web.server import sessions
from swingy_web.server.forms import go

blueprint = Blueprint("reports", __name__)

_THANKS = "The host has your report. Nobody else is told."


@blueprint.post("/messages/<number:message_id>/reports")
def message(message_id: int) -> ResponseReturnValue:
    author_id = chat.heard(sessions.player(), message_id).player
    reports.report_message(sessions.player(), message_id)
    flash(_THANKS)
    return go("town.profile", player_id=author_id)


@blueprint.post("/players/<number:player_id>/reports")
def player(player_id: int) -> ResponseReturnValue:
    reports.report_player(sessions.player(), player_id)
    flash(_THANKS)
    return go("town.profile", player_id=player_id)


@blueprint.post("/guilds/<number:guild_id>/reports")
def guild(guild_id: int) -> ResponseReturnValue:
    reports.report_guild(sessions.player(), guild_id)
    flash(_THANKS)
    return go("guilds.page", guild_id=guild_id)
