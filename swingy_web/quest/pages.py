"""A player previews their own Quest map before setting out, and lists the places on a land."""

from flask import Blueprint, g, render_template, request
from flask.typing import ResponseReturnValue

from swingy_web.errors import NotFound
from swingy_web.game.core.options import Options
from swingy_web.game.quest.view_types import QuestMissionView
from swingy_web.heroes import service as heroes
from swingy_web.heroes.pages import begin
from swingy_web.missions import service as missions
from swingy_web.missions.scene import Scene
from swingy_web.quest import maps
from swingy_web.server import sessions
from swingy_web.server.forms import field, number, refused_on
from swingy_web.uploads import text_of

blueprint = Blueprint("maps", __name__)
_OWN_MAP = "/heroes/<number:hero_id>/map"


@blueprint.get(_OWN_MAP)
def editor(hero_id: int) -> str:
    """After a refusal it still has the text, and the preview if the map itself was sound."""
    player = sessions.player()
    hero = heroes.sheet(player, hero_id)
    return render_template(
        "quest/own_map.html",
        hero=hero,
        others=heroes.companions(player, hero),
        text=g.get("map_text", field("map_text")),
        checked=g.get("checked_map"),
    )


@blueprint.post(_OWN_MAP)
@refused_on(editor)
def preview_or_begin(hero_id: int) -> ResponseReturnValue:
    """One form does both, so what begins is what the box holds. A file takes the box's place."""
    player = sessions.player()
    file = request.files.get("map_file")
    g.map_text = text_of(file.stream) if file else field("map_text")
    g.checked_map = checked = maps.check_for(player.id, g.map_text)
    # A line that has become a title since the preview is pointed out first.
    if field("begin") and len(checked.title_lines) <= number("title_lines"):
        return begin(hero_id, "quest", Options(map_text="\n".join(checked.rows)))
    return editor(hero_id)


@blueprint.get("/missions/<mission:mission_id>/places")
def places(mission_id: str) -> str:
    screen = missions.show(sessions.player(), mission_id)
    if not isinstance(screen.view, QuestMissionView):
        raise NotFound("Only a Quest has places.")
    return render_template("quest/known_places.html", scene=Scene(screen))
