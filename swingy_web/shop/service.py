"""A hero trades in the village shop between missions."""

from typing import NamedTuple

from swingy_web.accounts import players
from swingy_web.accounts.sign_ins import Player
from swingy_web.database.transactions import transaction
from swingy_web.errors import AlreadyOnMission, Conflict
from swingy_web.game.content.items import Item, find
from swingy_web.game.core import lessons, shop
from swingy_web.game.core.commands import Action, Learn, Situation
from swingy_web.game.core.heroes import level_of
from swingy_web.game.kinds import parse
from swingy_web.heroes import ledger
from swingy_web.heroes import service as heroes
from swingy_web.schemas.heroes import Hero


class Counter(NamedTuple):
    """`sold` is what `undo` would buy back."""

    hero: Hero
    sold: Item | None


def show(player: Player, hero_id: int) -> Counter:
    return Counter(heroes.sheet(player, hero_id), find(heroes.owned(player.id, hero_id).sold))


@transaction
def trade(
    player: Player, hero_id: int, revision: int, text: str
) -> tuple[shop.Deal | lessons.Lesson, Counter]:
    """The hero's revision does for a trade what the turn number does for a turn."""
    players.lock(player.id)
    hero = heroes.owned(player.id, hero_id)
    if hero.mission_id:
        raise AlreadyOnMission(hero.mission_id)
    if revision != hero.revision:
        raise Conflict("The hero has changed since then, so nothing more was done.")
    command = parse(text, lambda: Situation(hero.kit.worn + hero.kit.pack))
    if isinstance(command, Learn) or command is Action.RETRAIN:
        lesson = lessons.take(hero.pupil, hero.kit, command)
        ledger.change_kit(hero.id, lesson.kit, "shop")
        heroes.train(hero, lesson.training)
        return lesson, show(player, hero.id)
    deal = shop.deal(hero.kit, level_of(hero.experience), hero.sold, command, hero.seed)
    ledger.change_kit(hero.id, deal.kit, "shop")
    hero.sold = deal.sold
    return deal, show(player, hero.id)
