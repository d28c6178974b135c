"""These pages show contests to their players and to a projector, and let a host run them."""

from io import BytesIO

from flask import Blueprint, Response, flash, render_template, request, send_file
from flask.typing import ResponseReturnValue

from swingy_web.contests import hosting, spreadsheet
from swingy_web.contests import service as contests
from swingy_web.contests.hosting import Plan
from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.heroes import TOP_LEVEL
from swingy_web.game.kinds import KINDS
from swingy_web.guilds import codes
from swingy_web.missions import service as missions
from swingy_web.server import hosts_only, sessions
from swingy_web.server.forms import field, go, number, refused_on

blueprint = Blueprint("contests", __name__)
blueprint.add_app_template_global(contests.current, "current_contests")

host = Blueprint("host", __name__, url_prefix=f"{hosts_only.PREFIX}/contests")
blueprint.register_blueprint(host)


@blueprint.get("/contests")
def home() -> str:
    """The contest that matters most is shown in full."""
    listed = contests.of_player(sessions.player())
    return page(listed[0].id) if listed else render_template("contests/none.html")


@blueprint.get("/contests/<mission:contest_id>")
def page(contest_id: str) -> str:
    player = sessions.player()
    shown, listed = contests.show(player, contest_id), contests.of_player(player)
    return _page_or_part("contests/contest.html", shown=shown, listed=listed)


@blueprint.get("/contests/news")
def cards() -> str:
    sessions.player()
    return render_template("contests/cards.html")


@blueprint.get("/contests/summons")
def summons() -> str:
    coming = contests.current(sessions.player())
    return render_template("contests/summons_part.html", coming=coming)


@blueprint.post("/contests/<mission:contest_id>/mission")
@refused_on(page)
def begin(contest_id: str) -> ResponseReturnValue:
    return go("missions.screen", mission_id=contests.begin(sessions.player(), contest_id))


@blueprint.get("/missions/<mission:mission_id>/clock")
def clock(mission_id: str) -> str:
    terms = missions.show(sessions.player(), mission_id).terms
    return render_template("contests/clock.html", terms=terms)


@blueprint.get("/scoreboard/<string:key>")
def board(key: str) -> str:
    """It takes no sign-in, so that no host need sign in on the projector's machine."""
    key = codes.cleaned(key)
    return _page_or_part("contests/board.html", board=contests.board(key), key=key)


@host.get("")
def listing() -> str:
    """The form is filled in like the contest that `like` names."""
    like = request.args.get("like")
    offered = hosting.plan_of(like) if like else hosting.first_plan(sessions.player().id)
    return render_template(
        "contests/host_listing.html",
        contests=hosting.everything(),
        plan=_plan() if request.form else offered,
        guilds=hosting.guild_names(),
        kinds=[(kind.id, kind.billing.title) for kind in KINDS.values()],
        classes=[(id, each.name) for id, each in CLASSES.items()],
        TOP_LEVEL=TOP_LEVEL,
        MOST_MINUTES=hosting.MOST_MINUTES,
    )


@host.post("")
@refused_on(listing)
def prepare() -> ResponseReturnValue:
    return go(".contest", contest_id=hosting.prepare(sessions.player(), _plan()))


@host.get("/<mission:contest_id>")
def contest(contest_id: str) -> str:
    return _page_or_part("contests/host_contest.html", overview=hosting.overview(contest_id))


@host.post("/<mission:contest_id>/start")
@refused_on(contest)
def start(contest_id: str) -> ResponseReturnValue:
    hosting.start(sessions.player(), contest_id)
    return go(".contest", contest_id=contest_id)


@host.post("/<mission:contest_id>/end")
@refused_on(contest)
def end(contest_id: str) -> ResponseReturnValue:
    hosting.end(sessions.player(), contest_id)
    return go(".contest", contest_id=contest_id)


@host.post("/<mission:contest_id>/delete")
def delete(contest_id: str) -> ResponseReturnValue:
    hosting.delete(sessions.player(), contest_id)
    flash("The contest has been deleted, with its results and its missions.")
    return go(".listing")


@host.get("/<mission:contest_id>/results.csv")
def results(contest_id: str) -> Response:
    shown = hosting.overview(contest_id).standings
    if not (separator := spreadsheet.SEPARATORS.get(request.args.get("separator", "comma"))):
        raise BadInput(f"Choose a separator: {', '.join(spreadsheet.SEPARATORS)}.")
    file = BytesIO(spreadsheet.written(shown.results, hosting.absentees(contest_id), separator))
    name = spreadsheet.file_name(shown.contest.name)
    response = send_file(file, "text/csv", as_attachment=True, download_name=name)
    response.headers["Cache-Control"] = "no-store"
    return response


def _plan() -> Plan:
    guild_id = None if field("guild") == "everyone" else number("guild")
    chosen = field("name"), field("kind"), field("class")
    return Plan(*chosen, number("level"), number("minutes"), guild_id)


def _page_or_part(template: str, **values: object) -> str:
    """An open page fetches its own address for the part that changes."""
    if "HX-Request" in request.headers:
        template = template.replace(".html", "_part.html")
    return render_template(template, **values)
