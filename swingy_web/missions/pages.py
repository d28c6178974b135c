"""The game screen is a whole page for a plain form, and fragments for htmx."""

from flask import Blueprint, Response, get_template_attribute, render_template, request, session
from flask.typing import ResponseReturnValue

from swingy_web.errors import BadInput, Conflict, JustBegun, NotFound, StaleTurn, TooFast
from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.core.views.land import MapView
from swingy_web.missions import service as missions
from swingy_web.missions import signals, turns
from swingy_web.missions.batches import Batch, Steps, Walk
from swingy_web.missions.drawing import cropped
from swingy_web.missions.scene import Scene
from swingy_web.missions.screens import Screen
from swingy_web.server import sessions
from swingy_web.server.failures import trouble
from swingy_web.server.forms import field, go, whole_number
from swingy_web.server.requests import limits

blueprint = Blueprint("missions", __name__, url_prefix="/missions/<mission:mission_id>")


@blueprint.get("")
def screen(mission_id: str) -> str:
    return _whole(missions.show(sessions.player(), mission_id))


@blueprint.post("/turns")
def play(mission_id: str) -> ResponseReturnValue:
    player = sessions.presumed_player()
    try:
        played = turns.play(player, mission_id, _turn(), _batch(), limits())
    except (BadInput, StaleTurn, TooFast) as refusal:
        status, detail, headers = trouble(refusal)
        return _remark(missions.show(sessions.player(), mission_id), detail), status, headers
    if played.free_command is FreeCommand.MAP and played.view.map:
        return go(".chart", mission_id=mission_id)
    if played.free_command is FreeCommand.EXIT:
        return go("heroes.roster")
    if played.free_command:
        return _remark(played)
    if "HX-Request" in request.headers:
        return _changed_parts(Scene(played))
    return go(".screen", mission_id=mission_id)


@blueprint.post("/again")
def start_again(mission_id: str) -> ResponseReturnValue:
    player = sessions.player()
    try:
        again = missions.start_again(player, mission_id, whole_number("peril"))
        return go(".screen", mission_id=again)
    except JustBegun as begun:
        return go(".screen", mission_id=begun.mission_id)
    except (BadInput, Conflict, TooFast) as refusal:
        status, detail, headers = trouble(refusal)
        return _whole(missions.show(player, mission_id), detail), status, headers


@blueprint.get("/again")
@blueprint.get("/turns")
def back_to_screen(mission_id: str) -> ResponseReturnValue:
    """Without JavaScript, a refused command leaves this address in the bar."""
    return go(".screen", mission_id=mission_id)


@blueprint.get("/news")
def news(mission_id: str) -> ResponseReturnValue:
    """A co-op screen polls this address."""
    turn, heard = turns.poll(sessions.presumed_player(), mission_id)
    if turn != (shown := request.args.get("turn", type=int)):
        now = missions.show(sessions.player(), mission_id)
        if now.turn - 1 == shown and "HX-Request" in request.headers:  # Nothing was missed.
            return _changed_parts(Scene(now))
        return _whole(now)
    if heard != request.args.get("heard", 0, type=int):
        return _signals(mission_id)
    return "", 204


@blueprint.post("/signals")
def signal(mission_id: str) -> ResponseReturnValue:
    signals.send(sessions.player(), mission_id, field("phrase"), limits().turns_per_second)
    if "HX-Request" in request.headers:
        return _signals(mission_id)
    return go(".screen", mission_id=mission_id)


@blueprint.get("/packs")
def packs(mission_id: str) -> str:
    scene = Scene(missions.show(sessions.player(), mission_id))
    return render_template("missions/packs.html", scene=scene)


@blueprint.get("/map")
def chart(mission_id: str) -> str:
    scene, land = _charted(mission_id)
    return render_template("missions/chart.html", scene=scene, land=cropped(land))


@blueprint.get("/minimap.svg")
def minimap(mission_id: str) -> Response:
    scene, land = _charted(mission_id)
    drawn = render_template("missions/minimap.svg", scene=scene, land=land)
    return Response(drawn, mimetype="image/svg+xml")


@blueprint.post("/letters")
def switch_letters(mission_id: str) -> ResponseReturnValue:
    session["letters"] = field("letters") == "on"
    return go(".screen", mission_id=mission_id)


def _signals(mission_id: str) -> str:
    scene = Scene(missions.show(sessions.player(), mission_id))
    return render_template("coop/signals.html", scene=scene)


def _charted(mission_id: str) -> tuple[Scene, MapView]:
    screen = missions.chart(sessions.player(), mission_id)
    if screen.view.map is None:
        raise NotFound("This mission has no map.")
    return Scene(screen), screen.view.map


def _turn() -> int:
    turn = request.form.get("turn", type=int)
    if turn is None:
        raise BadInput("The command came without its turn number, so nothing was changed.")
    return turn


def _batch() -> Batch:
    """A script sends several commands in one field, each on a line of its own."""
    if "commands" in request.form:
        return Steps(*field("commands").splitlines())
    if "walk" in request.form:
        return Walk(*field("walk").splitlines())
    return Batch(field("command"))


def _remark(screen: Screen, notice: str = "") -> str:
    """A browser that shows this turn already needs nothing but the answer or the refusal."""
    is_shown = request.form.get("turn", type=int) == screen.turn and not screen.terms.stopped
    if "HX-Request" in request.headers and is_shown:
        return render_template("missions/remark.html", scene=Scene(screen, notice=notice))
    return _whole(screen, notice)


def _whole(screen: Screen, notice: str = "") -> str:
    sessions.current()
    scene = Scene.afresh_from(screen, notice)
    if "HX-Request" in request.headers:
        return _changed_parts(scene)
    return render_template("missions/page.html", scene=scene)


def _changed_parts(scene: Scene) -> str:
    """As a macro, it spares every turn a new context and the template's imports."""
    return str(get_template_attribute("missions/turn.html", "reply")(scene))
