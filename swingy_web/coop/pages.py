"""A co-op party gathers on this page, whose address is the invitation."""

from zlib import crc32

from flask import Blueprint, flash, render_template, request, url_for
from flask.typing import ResponseReturnValue

from swingy_web.coop import service as coop
from swingy_web.errors import Conflict, NotFound
from swingy_web.heroes import service as heroes
from swingy_web.heroes.pages import sheet
from swingy_web.schemas.coop import Gathering
from swingy_web.server import sessions
from swingy_web.server.forms import field, go, number, refused_on, whole_number

blueprint = Blueprint("parties", __name__)


@blueprint.post("/heroes/<number:hero_id>/parties")
@refused_on(sheet)
def gather(hero_id: int) -> ResponseReturnValue:
    peril = whole_number("peril") or 0
    return go(".page", party_id=coop.gather(sessions.player(), hero_id, field("map"), peril))


@blueprint.get("/parties/<mission:party_id>")
def page(party_id: str) -> str:
    player = sessions.current()
    party = coop.show(player, party_id)
    roster = heroes.roster(player) if player else []
    return render_template("coop/party.html", party=party, heroes=roster, mark=_mark(party))


@blueprint.get("/parties/<mission:party_id>/news")
def news(party_id: str) -> ResponseReturnValue:
    try:
        party = coop.show(sessions.current(), party_id)
    except NotFound:  # The page says that the party has broken up, and asks no more.
        return "", 404, {"HX-Redirect": url_for(".page", party_id=party_id)}
    if party.mission:
        return go("missions.screen", mission_id=party.mission)
    if request.args.get("mark") == _mark(party):
        return "", 204
    if request.args.get("joined") and not party.joined:
        flash("You are no longer in this party.")
    return go(".page", party_id=party_id)


@blueprint.post("/parties/<mission:party_id>/members")
@refused_on(page)
def join(party_id: str) -> ResponseReturnValue:
    """With a `name` and a `class` in place of a `hero`, a new one joins."""
    hero_id = number("hero")
    if not field("hero"):
        name, hero_class = heroes.checked(field("name"), field("class"))
        if not (party := coop.show(sessions.current(), party_id)).has_room and not party.joined:
            return go(".page", party_id=party_id)  # It says why, and no hero is made in vain.
        hero_id = heroes.create_once(sessions.player_or_new_guest(), name, hero_class).id
    try:
        coop.join(sessions.player(), party_id, hero_id)
    except Conflict as conflict:
        flash(str(conflict))
    return go(".page", party_id=party_id)


@blueprint.post("/parties/<mission:party_id>/members/<number:hero_id>/dismiss")
def dismiss(party_id: str, hero_id: int) -> ResponseReturnValue:
    player = sessions.player()
    own = any(each.yours and each.hero == hero_id for each in coop.show(player, party_id).members)
    coop.dismiss(player, party_id, hero_id)
    return go("heroes.sheet", hero_id=hero_id) if own else go(".page", party_id=party_id)


@blueprint.post("/parties/<mission:party_id>/open")
@refused_on(page)
def set_open(party_id: str) -> ResponseReturnValue:
    coop.set_open(sessions.player(), party_id, field("open") == "on")
    return go(".page", party_id=party_id)


@blueprint.post("/parties/<mission:party_id>/peril")
@refused_on(page)
def set_peril(party_id: str) -> ResponseReturnValue:
    coop.set_peril(sessions.player(), party_id, whole_number("peril") or 0)
    return go(".page", party_id=party_id)


@blueprint.post("/parties/<mission:party_id>/mission")
@refused_on(page)
def set_out(party_id: str) -> ResponseReturnValue:
    try:
        return go("missions.screen", mission_id=coop.set_out(sessions.player(), party_id))
    except Conflict as conflict:
        flash(str(conflict))
        return go(".page", party_id=party_id)


def _mark(party: Gathering) -> str:
    """It changes when the page must. An onlooker may be typing a name, so less changes theirs."""
    shown = party if party.joined else (party.started, party.has_room)
    return str(crc32(repr(shown).encode()))
