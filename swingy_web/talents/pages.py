"""These forms pick a talent and retrain, from a hero's sheet or a mission's ending."""

from flask import Blueprint, flash, request
from flask.typing import ResponseReturnValue

from swingy_web.errors import Conflict
from swingy_web.game.builds import build_of
from swingy_web.game.content.catalog import ENTRIES
from swingy_web.game.content.items import ITEMS
from swingy_web.game.effects import Entry
from swingy_web.game.narration.glossary import statuses_in
from swingy_web.heroes import service as heroes
from swingy_web.heroes.pages import sheet
from swingy_web.missions.scene import Scene
from swingy_web.schemas.heroes import Hero
from swingy_web.schemas.town import ShownHero
from swingy_web.server import sessions
from swingy_web.server.forms import field, go, refused_on
from swingy_web.shop import service as shop

blueprint = Blueprint("talents", __name__, url_prefix="/heroes/<number:hero_id>")
blueprint.add_app_template_global(statuses_in)


@blueprint.post("/talents")
@blueprint.post("/missions/<mission:mission_id>/talents")
@refused_on(lambda hero_id, mission_id="": sheet(hero_id))
def learn(hero_id: int, mission_id: str = "") -> ResponseReturnValue:
    """The player goes back to the mission's ending, if the pick was made there."""
    talent = field("talent")
    try:
        _trade(hero_id, f"learn {talent}")
    except Conflict as conflict:
        if talent not in heroes.sheet(sessions.player(), hero_id).talents:  # Not a double click.
            flash(str(conflict))
    if mission_id:
        return go("missions.screen", mission_id=mission_id, learnt=talent, _anchor="talents")
    return go("heroes.sheet", hero_id=hero_id, learnt=talent, _anchor="talents")


@blueprint.post("/retraining")
@refused_on(sheet)
def retrain(hero_id: int) -> ResponseReturnValue:
    try:
        _trade(hero_id, "retrain")
    except Conflict as conflict:
        flash(str(conflict))
    return go("heroes.sheet", hero_id=hero_id, _anchor="talents")


@blueprint.app_template_global()
def entries(ids: tuple[str, ...]) -> list[Entry]:
    return [ENTRIES[each] for each in ids]


@blueprint.app_template_global()
def build(hero: Hero | ShownHero) -> list[Entry]:
    """This gives the hero's talents, their relics and their weapon's property."""
    return entries(build_of(hero.talents + tuple(ITEMS[item].perk for item in hero.worn)).perks)


@blueprint.app_template_filter()
def just_learnt(hero: Hero) -> Entry | None:
    """The address names the talent after a pick, and it must be the hero's newest."""
    talent = request.args.get("learnt", "")
    return ENTRIES[talent] if talent in hero.talents[-1:] else None


@blueprint.app_template_global()
def pupils(scene: Scene) -> list[Hero]:
    """These heroes have come home with a pick that is waiting, or that was just made."""
    return [hero for hero in scene.come_home if hero.talent_offer or just_learnt(hero)]


def _trade(hero_id: int, command: str) -> None:
    shop.trade(sessions.player(), hero_id, request.form.get("revision", -1, type=int), command)
