"""The village shop, where a hero also changes his gear."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from swingy_web.errors import Conflict
from swingy_web.game.shop import wares
from swingy_web.services import heroes, shop
from swingy_web.web import sessions
from swingy_web.web.forms import field, go, refused_on

blueprint = Blueprint("shop", __name__, url_prefix="/heroes/<number:hero_id>/shop")


@blueprint.get("")
def counter(hero_id: int) -> str:
    hero = heroes.sheet(sessions.player(), hero_id)
    return render_template("heroes/shop.html", hero=hero, wares=wares(hero.level))


@blueprint.post("")
@refused_on(counter)
def trade(hero_id: int) -> ResponseReturnValue:
    revision = request.form.get("revision", -1, type=int)
    try:
        shop.trade(sessions.player(), hero_id, revision, field("command"))
    except Conflict as conflict:  # A double click, or another tab.
        flash(str(conflict))
    return go(".counter", hero_id=hero_id)
