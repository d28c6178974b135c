"""This page lists graves, and this form picks an epitaph, there or on a mission's ending."""

from flask import Blueprint, render_template
from flask.typing import ResponseReturnValue

from swingy_web.game.core.graves import EPITAPHS, NEAR
from swingy_web.graves import service as graves
from swingy_web.missions.screens import Screen
from swingy_web.schemas.graves import Grave, Graveyard
from swingy_web.server import sessions
from swingy_web.server.forms import field, go, query_number, refused_on

blueprint = Blueprint("graves", __name__, url_prefix="/graves")
blueprint.add_app_template_global(EPITAPHS.items, "epitaphs")


@blueprint.get("")
def page() -> str:
    """A visitor is told what graves are, and sees none."""
    player = sessions.current()
    hero_id = query_number("hero")
    yard = graves.show(player, hero_id) if player else Graveyard([], [], EPITAPHS, 0)
    return render_template("graves/graves.html", yard=yard, hero_id=hero_id, NEAR=NEAR)


@blueprint.post("/<mission:grave_id>/epitaph")
@refused_on(lambda grave_id: page())
def inscribe(grave_id: str) -> ResponseReturnValue:
    grave = graves.inscribe(sessions.player(), grave_id, field("epitaph"))
    if field("from") == "ending":
        return go("missions.screen", mission_id=grave.mission, carved="")
    return go(".page", _anchor=f"grave-{grave_id}")


@blueprint.app_template_global()
def grave_left(screen: Screen) -> Grave | None:
    player_id = screen.seats[screen.seat].player_id
    return graves.left_in(player_id, screen.id) if player_id else None
