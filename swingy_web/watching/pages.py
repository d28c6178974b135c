"""On these pages a mission is replayed, shared, and watched through a link."""

from flask import Blueprint, render_template, request
from flask.typing import ResponseReturnValue

from swingy_web.missions import screens
from swingy_web.missions.scene import Scene
from swingy_web.server import sessions
from swingy_web.server.forms import field, go
from swingy_web.watching import links
from swingy_web.watching import service as watching
from swingy_web.watching.service import Window

blueprint = Blueprint("watching", __name__)


@blueprint.get("/missions/<mission:mission_id>/replay")
def replay(mission_id: str) -> str:
    player = sessions.player()
    window = watching.as_player(player, mission_id)
    own = window.is_own(player)
    link = links.link_of(player, mission_id) if own else None
    return _shown(window, _wanted_turn(window) or 0, own=own, link=link)


@blueprint.post("/missions/<mission:mission_id>/share")
def share(mission_id: str) -> ResponseReturnValue:
    change = links.share if field("shared") == "on" else links.withdraw
    change(sessions.player(), mission_id)
    return go(".replay", mission_id=mission_id, _anchor="sharing")


@blueprint.get("/watch/<mission:link>")
def watch(link: str) -> str:
    """It is live unless a turn is asked for. Its player can withdraw the link here."""
    window = _for_a_watcher(watching.by_link(link))
    return _shown(window, _wanted_turn(window), own=window.is_own(sessions.current()), link=link)


@blueprint.get("/watch/<mission:link>/news")
def news(link: str) -> ResponseReturnValue:
    shown = request.args.get("turn", -1, type=int)
    if (window := watching.moved_on(link, shown)) is None:
        return "", 204
    window = _for_a_watcher(window)
    if window.last_turn != shown + 1 or shown < 0:
        return _shown(window, None, own=False, link=link)
    scene = Scene(window.at(), watched=True)  # Nothing was missed, so this turn will do.
    return render_template("watching/frame.html", scene=scene, last=window.last_turn)


def _for_a_watcher(window: Window) -> Window:
    return window._replace(reader="watcher")


def _wanted_turn(window: Window) -> int | None:
    """The step buttons send `step` along with the slider's `turn`."""
    turn, step = request.args.get("turn", type=int), request.args.get("step", 0, type=int)
    return None if turn is None else max(0, min(window.last_turn, turn + step))


def _shown(window: Window, turn: int | None, *, own: bool, link: str | None) -> str:
    scene = Scene.afresh_from(screens.pictured(window.at(turn)), watched=True)
    if "HX-Request" in request.headers:
        return render_template("watching/frame.html", scene=scene, last=window.last_turn)
    sessions.current()
    live = turn is None and scene.view.status == "playing"
    return render_template(
        "watching/watch.html",
        scene=scene,
        last=window.last_turn,
        live=live,
        may_share=own,
        link=link,
    )
