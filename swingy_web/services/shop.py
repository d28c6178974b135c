"""The village shop, open between missions."""

from swingy_web.errors import AlreadyOnMission, Conflict
from swingy_web.game import shop
from swingy_web.game.commands import parse
from swingy_web.game.heroes import level_of
from swingy_web.services.heroes import Hero, sheet
from swingy_web.services.sign_ins import Player
from swingy_web.store import heroes, players
from swingy_web.store.database import transaction


@transaction
def trade(player: Player, hero_id: int, revision: int, text: str) -> Hero:
    """The hero's revision does for a trade what the turn number does for a turn."""
    players.lock(player.id)
    hero = heroes.owned(player.id, hero_id)
    command = parse(text)
    if hero.mission_id:
        raise AlreadyOnMission(hero.mission_id)
    if revision != hero.revision:
        raise Conflict("The hero's things have changed since then, so nothing more was done.")
    kit = shop.trade(hero.kit, level_of(hero.experience), command)
    heroes.change_kit(hero.id, hero.kit, kit, "shop")
    return sheet(player, hero.id)
