"""A host runs the game from these pages. `server/hosts_only.py` keeps everyone else out."""

from typing import Any

from flask import Blueprint, flash, render_template, request, session
from flask.typing import ResponseReturnValue

from swingy_web.accounts import admission, bars, credentials, kept_names
from swingy_web.chat import voices
from swingy_web.host import directory, health, herald, moderation, rules
from swingy_web.host import service as host
from swingy_web.logbook import service as logbook
from swingy_web.reports import service as reported
from swingy_web.server import hosts_only, sessions
from swingy_web.server.forms import field, go, query_number, refused_on

blueprint = Blueprint("host", __name__, url_prefix=hosts_only.PREFIX)
blueprint.add_app_template_global(reported.count, "count_reports")
blueprint.add_app_template_global(lambda: bars.DAYS, "barred_days")

_PLAYER = "/players/<number:player_id>"
_LATEST_ENTRIES = 8


@blueprint.get("")
def players() -> str:
    text, group = request.args.get("q", ""), request.args.get("group", "all")
    found = directory.find(text, group, query_number("page"))
    return render_template(
        "host/players.html", found=found, text=text, group=group, groups=directory.GROUPS
    )


@blueprint.get(_PLAYER)
def player(player_id: int) -> str:
    reset = session.pop(_last_reset(player_id), None)
    return render_template(
        "host/player.html",
        player=directory.get(player_id),
        kept=kept_names.of_player(player_id),
        page=logbook.read(player_id=player_id, most=_LATEST_ENTRIES),
        password=reset and host.password_from(reset, player_id),
        key=credentials.new_token(),
    )


def _is_from_a_report() -> bool:
    return field("from") == "reports"


def _origin(*_: Any, **ids: Any) -> str:
    """A form is on its player's own page, or else beside a report."""
    return player(ids["player_id"]) if "player_id" in ids and not _is_from_a_report() else reports()


def _done(player_id: int, message: str) -> ResponseReturnValue:
    flash(message)
    return go(".reports") if _is_from_a_report() else go(".player", player_id=player_id)


def _last_reset(player_id: int) -> str:
    return f"reset of {player_id}"


@blueprint.post(f"{_PLAYER}/rename")
@refused_on(_origin)
def rename(player_id: int) -> ResponseReturnValue:
    host.rename(player_id, field("name"), keep=bool(field("keep")), by=sessions.player())
    return _done(player_id, "They sign in by the new name from now on.")


@blueprint.post(f"{_PLAYER}/heroes/<number:hero_id>/rename")
@refused_on(_origin)
def rename_hero(player_id: int, hero_id: int) -> ResponseReturnValue:
    keep = bool(field("keep"))
    host.rename_hero(player_id, hero_id, field("name"), keep=keep, by=sessions.player())
    return _done(player_id, "The hero has a new name.")


@blueprint.post(f"{_PLAYER}/free-names")
@refused_on(_origin)
def free_names(player_id: int) -> ResponseReturnValue:
    host.free_names(player_id, by=sessions.player())
    return _done(player_id, "They may choose their heroes' names again.")


@blueprint.post(f"{_PLAYER}/mute")
@refused_on(_origin)
def mute(player_id: int) -> ResponseReturnValue:
    host.set_muted(player_id, True, by=sessions.player())
    return _done(player_id, "They are muted, and have been told.")


@blueprint.post(f"{_PLAYER}/unmute")
@refused_on(_origin)
def unmute(player_id: int) -> ResponseReturnValue:
    host.set_muted(player_id, False, by=sessions.player())
    return _done(player_id, "They may write again.")


@blueprint.post(f"{_PLAYER}/ban")
@refused_on(_origin)
def ban(player_id: int) -> ResponseReturnValue:
    host.ban(player_id, by=sessions.player())
    return _done(player_id, "They are banned.")


@blueprint.post(f"{_PLAYER}/unban")
def unban(player_id: int) -> ResponseReturnValue:
    host.unban(player_id, by=sessions.player())
    return _done(player_id, "The ban is lifted.")


@blueprint.post(f"{_PLAYER}/unlock")
def unlock(player_id: int) -> ResponseReturnValue:
    host.unlock(player_id, by=sessions.player())
    return _done(player_id, "They may sign in at once.")


@blueprint.post(f"{_PLAYER}/password")
@refused_on(_origin)
def reset_password(player_id: int) -> ResponseReturnValue:
    """The page after the redirect shows the password. A cookie can be read, so it gets the key."""
    key = credentials.digest(field("key") or credentials.new_token())
    host.reset_password(player_id, key=key, by=sessions.player())
    session[_last_reset(player_id)] = key
    return go(".player", player_id=player_id)


@blueprint.get("/reports")
def reports() -> str:
    waiting = reported.listed()
    accused = directory.these({each.player_id for each in waiting if each.player_id})
    return render_template("host/reports.html", reports=waiting, accused=accused)


@blueprint.post("/reports/<number:report_id>/dismiss")
def dismiss(report_id: int) -> ResponseReturnValue:
    moderation.dismiss(report_id, by=sessions.player())
    flash("The report is dismissed.")
    return go(".reports")


@blueprint.post("/reports/<number:report_id>/remove-message")
@refused_on(_origin)
def remove_message(report_id: int) -> ResponseReturnValue:
    moderation.remove_message(report_id, by=sessions.player())
    flash("The message is gone from every screen.")
    return go(".reports")


@blueprint.post("/guilds/<number:guild_id>/rename")
@refused_on(_origin)
def rename_guild(guild_id: int) -> ResponseReturnValue:
    moderation.rename_guild(guild_id, field("name"), by=sessions.player())
    flash("The guild has a new name.")
    return go(".reports") if _is_from_a_report() else go("guilds.page", guild_id=guild_id)


@blueprint.get("/server")
def server() -> str:
    return render_template(
        "host/server.html", herald=herald, rules=rules, way_in=admission.door(), chat=voices.rule()
    )


@blueprint.post("/server/name")
@refused_on(server)
def set_name() -> ResponseReturnValue:
    herald.set_name(field("name"), by=sessions.player())
    flash("The name is saved.")
    return go(".server")


@blueprint.post("/server/notice")
@refused_on(server)
def set_notice() -> ResponseReturnValue:
    herald.set_notice(field("notice"), by=sessions.player())
    flash("Every open screen shows it." if field("notice").strip() else "The notice is down.")
    return go(".server")


@blueprint.post("/server/door")
@refused_on(server)
def set_door() -> ResponseReturnValue:
    rules.set_door(field("door"), field("code"), by=sessions.player())
    flash(rules.DOORS[admission.door()])
    return go(".server")


@blueprint.post("/server/chat")
@refused_on(server)
def set_chat() -> ResponseReturnValue:
    rules.set_chat(field("chat"), by=sessions.player())
    flash(rules.CHAT[voices.rule()])
    return go(".server")


@blueprint.get("/health")
def show_health() -> str:
    return render_template("host/health.html", health=health.show())


@blueprint.get("/log")
def log() -> str:
    page = logbook.read(query_number("before"), about := query_number("player"))
    return render_template("host/log.html", page=page, about=about or None)
