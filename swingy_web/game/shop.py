"""The village shop, and what a hero does with his things between missions."""

from swingy_web.errors import BadInput
from swingy_web.game.commands import Handle, Handling
from swingy_web.game.content.items import ITEMS, SLOTS, Item, best_up_to
from swingy_web.game.kit import Kit


def wares(level: int) -> list[Item]:
    """The two best pieces for each slot that the level allows, and its consumables."""
    gear = [item for slot in SLOTS for item in best_up_to(level, slot, count=2)]
    return gear + [item for item in ITEMS.values() if not item.is_gear and item.level <= level]


def trade(kit: Kit, level: int, command: object, *, found: bool = False) -> Kit:
    if not (isinstance(command, Handle) and command.item) or command.how is Handling.USE:
        raise BadInput("Between missions a hero can buy, sell, wear, remove or drop a thing.")
    item = ITEMS[command.item]
    match command.how:
        case Handling.BUY:
            if item not in wares(level):
                raise BadInput(f"The shop does not offer the {item.name} to this hero.")
            return kit.spend(item.price).add(item.id, found=found)
        case Handling.SELL:
            return kit.remove(item.id).earn(item.resale, found=found)
        case Handling.WEAR:
            return kit.wear(item.id, level)
        case Handling.REMOVE:
            return kit.take_off(item.id)
        case _:
            return kit.remove(item.id)
