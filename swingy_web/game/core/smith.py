"""The smith tempers gear and reforges weapons, between missions."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.items import ITEMS, Item
from swingy_web.game.content.properties import PROPERTIES
from swingy_web.game.core.dice import Dice

LEVELS_A_TEMPERING = 3


def tempering_price(item: Item) -> int:
    """It rises steeply enough that the treasure of a high Peril always has somewhere to go."""
    return item.price * (item.tempered + 1) * (item.tempered + 2) // 4


def next_tempering_at(item: Item) -> int:
    """This is the level from which a hero can have the piece tempered again."""
    return 1 + LEVELS_A_TEMPERING * item.tempered


def temper(item: Item, level: int) -> Item:
    if not item.is_gear:
        raise BadInput("The smith tempers only weapons, armor and helms.")
    if level < next_tempering_at(item):
        raise BadInput(
            f"The {item.name} can take no more yet. "
            f"The smith tempers a piece once for every {LEVELS_A_TEMPERING} levels of its owner."
        )
    return replace(item, tempered=item.tempered + 1)


def reforging_price(item: Item) -> int:
    return (item.price // 5) << item.reforged


def reforge(item: Item, seed: str) -> Item:
    """The hero's seed fixes the order of a weapon's properties, so no retry can change it.

    None comes twice until all have come, and the weapon's own is the last.
    """
    if item.kind != "weapon":
        raise BadInput("The smith reforges only weapons.")
    drawn = Dice(seed).of(f"reforge {item.base}").shuffled(sorted(PROPERTIES))
    drawn.sort(key=lambda perk: perk == ITEMS[item.base].perk)
    following = drawn.index(item.perk) + 1 if item.perk else 0
    return replace(item, perk=drawn[following % len(drawn)], reforged=item.reforged + 1)
