"""Items, the shop and the bestiary."""

from msgspec import Struct

from swingy_web.api.routing import Body, operation
from swingy_web.game.content import items
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.shop import wares
from swingy_web.replies.things import Bestiary, Item, Items, Villain
from swingy_web.services import bestiary, heroes, shop
from swingy_web.services.heroes import Hero
from swingy_web.services.sign_ins import Player
from swingy_web.telling.battle import traits_text
from swingy_web.telling.things import effect, effect_for


class Shop(Struct):
    """Each `text` is what the thing does for this hero."""

    hero: Hero
    wares: list[Item]
    worn: list[Item]
    pack: list[Item]


class Trade(Body):
    """`revision` is the hero's as last shown. `command` is buy, sell, wear, remove or drop ITEM."""

    revision: int
    command: str


@operation("GET", "/items")
def list_items() -> Items:
    """List every item in the game."""
    return Items([_item(item, effect(item)) for item in items.ITEMS.values()])


@operation("GET", "/heroes/<number:id>/shop")
def show_shop(player: Player, id: int) -> Shop:
    """Show what the village shop offers a hero, beside what he has."""
    return _shop(heroes.sheet(player, id))


@operation("POST", "/heroes/<number:id>/trades", conflicts=True)
def trade(player: Player, id: int, body: Trade) -> Shop:
    """Buy, sell, wear, remove or drop, between missions. Sending it again is safe."""
    return _shop(shop.trade(player, id, body.revision, body.command))


@operation("GET", "/bestiary")
def show_bestiary(player: Player) -> Bestiary:
    """List the villains that the player has met."""
    met = [_villain(entry) for entry in bestiary.entries(player).values()]
    return Bestiary(met, len(VILLAINS) - len(met))


def _villain(entry: bestiary.Entry) -> Villain:
    villain = VILLAINS[entry.kind]
    return Villain(
        villain.id, villain.name, villain.letter, *villain.stats, villain.speed,
        traits_text(villain.traits), villain.blurb, entry.top_rank, entry.beaten,
    )  # fmt: skip


def _shop(hero: Hero) -> Shop:
    own = ([items.ITEMS[item] for item in ids] for ids in (hero.worn, hero.pack))
    shelves = (
        [_item(item, effect_for(item, hero.hero_class, hero.level)) for item in shelf]
        for shelf in (wares(hero.level), *own)
    )
    return Shop(hero, *shelves)


def _item(item: items.Item, text: str) -> Item:
    return Item(
        item.id, item.name, item.kind, item.amount, item.level, item.price, item.resale, text
    )
