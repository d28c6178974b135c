"""A landmark's deed and a guardian's second way ask these prices of the party."""

from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.landmarks import TRUFFLE_BED, Price
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import purses, things
from swingy_web.game.core.party.state import Party
from swingy_web.game.quest import fortune
from swingy_web.game.quest.events import Gave
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.tales.shapes import Fate, FateKind
from swingy_web.game.quest.view_types import Terms

_FATES: dict[str, FateKind] = {"gold": "toll", "health": "wound", "mana": "drain"}


def terms(quest: Quest, price: Price) -> Terms:
    """No price kills: each member must have more hit points than it takes."""
    party, (kind, amount), met = quest.party, price, True
    match kind:
        case "gold":
            amount = fortune.gold_for(party, amount)
            met = purses.gold(party) >= amount
        case "health":
            wound = Fate("wound", amount)
            met = all(each.hit_points > fortune.portion(each, wound) for each in party.members)
        case "mana":
            drain = Fate("drain", amount)
            met = all(each.mana >= fortune.portion(each, drain) for each in party.members)
        case "flasks" | "trophies" | "pilgrimage":
            counts = {"trophies": party.beaten, "pilgrimage": len(quest.visited)}
            so_far = len(flasks(party)) if kind == "flasks" else counts[kind]
            return Terms(kind, amount, so_far >= amount, so_far)
        case "hunger":
            met = not quest.custom.rests
        case "truffle":
            met = TRUFFLE_BED.id in quest.visited
    return Terms(kind, amount, met)


def pay(realm: Realm, quest: Quest, seat: int, price: Price, dice: Dice) -> Outcome[Quest]:
    """The other prices are conditions, and take nothing."""
    if price.kind in _FATES:
        return fortune.befall(realm, quest, seat, Fate(_FATES[price.kind], price.amount), dice)
    return give_flasks(quest.party, price.amount if price.kind == "flasks" else 0).within(quest)


def give_flasks(party: Party, count: int) -> Outcome[Party]:
    paid = Outcome(party, [])
    for flask in map(ITEMS.__getitem__, flasks(party)[:count]):
        given = Gave(things.owner(paid.state, flask), flask.id)
        paid += Outcome(things.spend(paid.state, flask).state, [given])
    return paid


def flasks(party: Party) -> list[str]:
    """The smallest come first, and are the ones that are given away."""
    carried = (item for hero in party.at_hand.values() for item in hero.kit.pack)
    return sorted(
        (it for it in carried if ITEMS[it].kind == "heal"), key=lambda it: ITEMS[it].amount
    )
