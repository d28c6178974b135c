"""A landmark's deed is done here, and guardians' second ways are learnt."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.items import best_up_to
from swingy_web.game.content.landmarks import LANDMARKS, TRUFFLE_BED, Gift
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import BoonTaken
from swingy_web.game.core.grid import distance
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import spoils, things
from swingy_web.game.quest import fortune, place_words, places, prices
from swingy_web.game.quest.events import Overheard, Reached, Visited
from swingy_web.game.quest.key_boons import HERMITS_EDGE
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.tales.shapes import Fate

REST = Fate("heal", 100), Fate("mana", 100), Fate("thirst")


def reach(realm: Realm, quest: Quest) -> Outcome[Quest]:
    """A landmark on the party's cell is described, once no monster stands there."""
    site = places.site_here(realm, quest)
    is_free = site and not quest.monster_at(quest.position)
    return Outcome(quest, [Reached(site.landmark)] if site and is_free else [])


def visit(realm: Realm, quest: Quest, seat: int, dice: Dice) -> Outcome[Quest]:
    """Besides its own gift, a landmark tells one guardian's second way."""
    site = places.site_here(realm, quest)
    if site is None:
        raise BadInput("There is no landmark here with a deed left to do.")
    landmark, dice = LANDMARKS[site.landmark], dice.of(f"landmark {site.landmark}")
    if not (terms := prices.terms(quest, landmark.price)).met:
        raise BadInput(f"You cannot do that yet. {place_words.price(terms)}")
    outcome = prices.pay(realm, quest, seat, landmark.price, dice).preceded_by(Visited(landmark.id))
    quest = replace(outcome.state, visited=(*quest.visited, landmark.id))
    outcome += _give(realm, quest, seat, landmark.gift, dice)
    return outcome if landmark is TRUFFLE_BED else outcome + teach(realm, outcome.state)


def teach(realm: Realm, quest: Quest, key: str | None = None) -> Outcome[Quest]:
    """It tells the second way to a key, by default the nearest, and with it where that key lies."""
    unknown = [each for each in quest.missing if each not in quest.secrets and key in (None, each)]
    if not unknown:
        return Outcome(quest, [])
    key = min(unknown, key=lambda each: distance(realm.lairs[each], quest.position))
    rumours = quest.rumours if key in quest.rumours else (*quest.rumours, key)
    taught = replace(quest, secrets=(*quest.secrets, key), rumours=rumours)
    return Outcome(taught, [Overheard(realm.keeper_of(key))])


def _give(realm: Realm, quest: Quest, seat: int, gift: Gift, dice: Dice) -> Outcome[Quest]:
    """A gift that is not listed here lasts, and the rules ask `Quest.gifts` for it."""
    party, outcome = quest.party, Outcome(quest, [])
    match gift.kind:
        case "rest":
            return fortune.befall_all(realm, quest, seat, REST, dice)
        case "survey":
            reach = realm.area.width + realm.area.height
            outcome = fortune.befall(realm, quest, seat, Fate("reveal", reach), dice)
            for key in quest.missing:
                outcome += teach(realm, outcome.state, key)
        case "boon":
            return Outcome(replace(quest, boons_owed=quest.boons_owed + 1), [])
        case "edge":
            edged = replace(party, boons=(*party.boons, HERMITS_EDGE.id))
            return Outcome(edged, [BoonTaken(HERMITS_EDGE.id)]).within(quest)
        case "relic":
            return spoils.drop_relic(party, dice, promised=True).within(quest)
        case "flasks":
            (flask,) = best_up_to(spoils.own_level(party.members[seat], party.level), "heal")
            for _ in range(gift.amount):
                outcome += things.receive(outcome.state.party, seat, flask).within(outcome.state)
        case "gold":
            gold = party.enriched(fortune.gold_for(party, gift.amount))
            return spoils.share_gold(party, gold).within(quest)
        case "lesson":
            return fortune.promise(party, gift.amount).within(quest)
    return outcome
