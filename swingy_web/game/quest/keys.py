"""A key is taken by a fight or by its guardian's second way, and gives a boon either way."""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.boons import BATTLE_BOONS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import boons
from swingy_web.game.effects import Boon
from swingy_web.game.quest import fortune, place_words, prices, sites
from swingy_web.game.quest.events import Claimed
from swingy_web.game.quest.key_boons import KEY_BOONS
from swingy_web.game.quest.plots import QUARANTINE
from swingy_web.game.quest.second_ways import SECOND_WAYS
from swingy_web.game.quest.state import Quest, Realm


def claim(
    realm: Realm, quest: Quest, key: str, dice: Dice, *, spared: bool = False
) -> Outcome[Quest]:
    claimed = Claimed(key, len(quest.keys) + 1, realm.keeper_of(key), spared)
    quest = replace(quest, keys=(*quest.keys, key), spared=quest.spared + (key,) * spared)
    fates = sites.REST if realm.plot == QUARANTINE.id else ()
    return fortune.befall_all(realm, quest, 0, fates, dice).preceded_by(claimed)


def parley(realm: Realm, quest: Quest, seat: int, dice: Dice) -> Outcome[Quest]:
    key = quest.guardians(realm).get(quest.position)
    if key is None or key not in quest.secrets:
        raise BadInput("You know no second way past anyone here. Rumours and landmarks tell them.")
    price = SECOND_WAYS[realm.keeper_of(key)].price
    if not (terms := prices.terms(quest, price)).met:
        raise BadInput(f"You cannot do that yet. {place_words.price(terms)}")
    paid = prices.pay(realm, quest, seat, price, dice)
    return paid + claim(realm, paid.state, key, dice, spared=True)


def offer_a_boon(quest: Quest, dice: Dice) -> Outcome[Quest]:
    """What is owed waits for the first won fight, so starting again is no way to fish for it."""
    party = quest.party
    is_busy = quest.battle or quest.dilemma or party.boon_offer
    if is_busy or quest.status != "playing" or not party.beaten:
        return Outcome(quest, [])
    choices: Sequence[Boon]
    if quest.keys_opened < len(quest.keys):
        choices, quest = KEY_BOONS, replace(quest, keys_opened=quest.keys_opened + 1)
    elif quest.boons_owed:
        choices, quest = BATTLE_BOONS, replace(quest, boons_owed=quest.boons_owed - 1)
    else:
        return Outcome(quest, [])
    dice = dice.of("boon", quest.offers)
    return boons.offer(party, choices, dice).within(replace(quest, offers=quest.offers + 1))
