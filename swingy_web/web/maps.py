"""A player's own Quest map: pasted or uploaded, and previewed before setting out."""

from flask import Blueprint, render_template, request

from swingy_web.services import heroes, maps
from swingy_web.services.maps import CheckedMap
from swingy_web.uploads import text_of
from swingy_web.web import sessions
from swingy_web.web.forms import field, refused_on

blueprint = Blueprint("maps", __name__, url_prefix="/heroes/<number:hero_id>/map")


@blueprint.get("")
def editor(hero_id: int) -> str:
    return _page(hero_id, field("map_text"))


@blueprint.post("")
@refused_on(editor)
def preview(hero_id: int) -> str:
    """A file takes the place of what was typed."""
    player = sessions.player()
    file = request.files.get("map_file")
    checked = maps.check_for(player.id, text_of(file.stream) if file else field("map_text"))
    return _page(hero_id, "\n".join(checked.rows), checked)


def _page(hero_id: int, text: str, checked: CheckedMap | None = None) -> str:
    player = sessions.player()
    hero = heroes.sheet(player, hero_id)
    others = heroes.companions(player, hero)
    return render_template("heroes/map.html", hero=hero, others=others, text=text, checked=checked)
