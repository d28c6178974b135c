"""These pages show the roster, and each hero's sheet."""

from flask import Blueprint, flash, render_template, request
from flask.typing import ResponseReturnValue

from swingy_web.coop import members
from swingy_web.errors import JustBegun
from swingy_web.game.core.options import Options
from swingy_web.heroes import service as heroes
from swingy_web.missions import seats
from swingy_web.missions import service as missions
from swingy_web.server import sessions
from swingy_web.server.forms import field, go, numbers, refused_on, whole_number

blueprint = Blueprint("heroes", __name__, url_prefix="/heroes")


@blueprint.get("")
def roster() -> str:
    player = sessions.current()
    return render_template("heroes/roster.html", heroes=heroes.roster(player) if player else [])


@blueprint.post("")
@refused_on(roster)
def create() -> ResponseReturnValue:
    """With a `kind`, the hero sets out at once."""
    # This is checked first, so that a refused form leaves no guest behind.
    name, hero_class = heroes.checked(field("name"), field("class"))
    kind = field("kind") and missions.checked_kind(field("kind"))
    make = heroes.create_once if kind else heroes.create
    hero = make(sessions.player_or_new_guest(), name, hero_class)
    return set_out(hero.id) if kind else go(".sheet", hero_id=hero.id)


@blueprint.get("/<number:hero_id>")
def sheet(hero_id: int) -> str:
    player = sessions.player()
    hero = heroes.sheet(player, hero_id)
    return render_template(
        "heroes/sheet.html",
        hero=hero,
        standings=seats.standings(hero.id),
        gathering=members.waiting_in(hero.id),
        history=seats.history(hero.id),
        others=heroes.companions(player, hero),
    )


@blueprint.post("/<number:hero_id>/rename")
@refused_on(sheet)
def rename(hero_id: int) -> ResponseReturnValue:
    heroes.rename(sessions.player(), hero_id, field("name"))
    flash("The hero has a new name.")
    return go(".sheet", hero_id=hero_id)


@blueprint.get("/<number:hero_id>/delete")
def confirm_delete(hero_id: int) -> str:
    return render_template("heroes/delete.html", hero=heroes.sheet(sessions.player(), hero_id))


@blueprint.post("/<number:hero_id>/delete")
def delete(hero_id: int) -> ResponseReturnValue:
    heroes.delete(sessions.player(), hero_id)
    flash("The hero is deleted.")
    return go(".roster")


@blueprint.post("/<number:hero_id>/missions")
@refused_on(sheet)
def set_out(hero_id: int) -> ResponseReturnValue:
    frenzy = field("frenzy").casefold() in ("on", "true", "1")
    own = {
        name.removeprefix("own-"): field(name) for name in request.form if name.startswith("own-")
    }
    peril = whole_number("peril") or 0
    options = Options(
        map=field("map"), map_text=field("map_text"), frenzy=frenzy, own=own, peril=peril
    )
    return begin(hero_id, field("kind"), options)


def begin(hero_id: int, kind: str, options: Options) -> ResponseReturnValue:
    """The hero sets out with the companions that the form names."""
    try:
        mission_id = missions.start(
            sessions.player(), hero_id, kind, numbers("companions"), options
        )
    except JustBegun as begun:
        mission_id = begun.mission_id
    return go("missions.screen", mission_id=mission_id)
