"""The party fights or flees here, and takes what follows from a battle."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.battle import turns
from swingy_web.game.battle.state import Battle
from swingy_web.game.battle.turns import FLEE_PERCENT, Progress
from swingy_web.game.content.items import best_up_to
from swingy_web.game.core.commands import Action, Command
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.land import Avenged, Caught
from swingy_web.game.core.events.party import Died
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import spoils, things
from swingy_web.game.quest import bands, fortune, keys, omens, sites, walking
from swingy_web.game.quest.events import Rescued
from swingy_web.game.quest.perils import PURSUED_FLEE_PERCENT, PURSUIT
from swingy_web.game.quest.plots import BOUNTY
from swingy_web.game.quest.state import Quest, Realm

_HOARD_PERCENT, _DROPPED_PERCENT, _ADVANCE_PERCENT = 100, 20, 50
_RESCUE_PERCENT = 400  # A Quest has few fights for its length, so its end makes up for them.
(_SMOKE,) = best_up_to(1, "smoke")


def flee_percent(quest: Quest) -> int:
    """This is the chance of getting away before a battle has begun."""
    if quest.gifts("ponies"):
        return 100
    return PURSUED_FLEE_PERCENT if quest.party.under(PURSUIT) else FLEE_PERCENT


def face(realm: Realm, quest: Quest, command: Command, dice: Dice) -> Outcome[Quest]:
    """A party that fails to flee must fight."""
    quest = replace(quest, clashes=quest.clashes + 1)
    if things.effect_of(command) == "smoke":
        smoked = things.spend(quest.party, _SMOKE).within(quest)
        return smoked + walking.scatter(realm, smoked.state, dice)
    if command in (Action.FLEE, Action.RUN):
        if dice.of("flee", quest.clashes).chance(flee_percent(quest)):
            return walking.scatter(realm, quest, dice)
        return _fight(realm, quest, dice).preceded_by(Caught(bands.facing(realm, quest)[0].foe))
    if command not in (Action.FIGHT, Action.AUTO):
        raise BadInput("The way is barred: fight or flee.")
    outcome = _fight(realm, quest, dice)
    if command is Action.AUTO and outcome.state.battle:
        outcome += command_battle(realm, outcome.state, command, dice)
    return outcome


def command_battle(realm: Realm, quest: Quest, command: Command, dice: Dice) -> Outcome[Quest]:
    assert quest.battle
    rolls = dice.of("battle", quest.clashes)
    return _after(realm, quest, turns.play(quest.party, quest.battle, command, rolls), dice)


def _fight(realm: Realm, quest: Quest, dice: Dice) -> Outcome[Quest]:
    packed = things.move_on(quest.party)
    begun = turns.begin(packed.state, bands.facing(realm, quest), dice.of("battle", quest.clashes))
    begun, quest = omens.fulfil(begun, quest.omens), replace(quest, omens=())
    return _after(realm, quest, begun, dice).preceded_by(*packed.events)


def _after(realm: Realm, quest: Quest, progress: Progress, dice: Dice) -> Outcome[Quest]:
    party, battle, events = progress
    quest = replace(quest, party=party, battle=None, clashes=quest.clashes + 1)
    match battle.result:
        case "lost":
            outcome = Outcome(replace(quest, status="lost"), [*map(Died, party.heroes)])
        case "fled":
            outcome = walking.scatter(realm, quest, dice)
        case "won":
            outcome = _won(realm, quest, battle, dice.of("spoils", quest.clashes))
        case None:
            outcome = Outcome(replace(quest, battle=battle), [])
    return outcome.preceded_by(*events)


def _won(realm: Realm, quest: Quest, battle: Battle, dice: Dice) -> Outcome[Quest]:
    """A monster that bolts is gone for good, and leaves half its experience and some gold."""
    party, guardian = quest.party, quest.guardians(realm).get(quest.position)
    monsters = tuple(each for each in quest.monsters if each.cell != quest.position)
    if grave := quest.grave_here(realm):
        won = spoils.learn_from(party, battle.foes, battle.runaways)
        won.events.append(Avenged(grave.id))
        return won.within(replace(quest, monsters=monsters, avenged=True))
    if battle.foes:
        won = spoils.reward(party, battle.foes, dice, battle.runaways)
    else:
        won = spoils.learn_from(party, (), battle.runaways)
        won += spoils.share_gold(won.state, fortune.gold_for(party, _DROPPED_PERCENT))
    if guardian is None:
        if realm.plot == BOUNTY.id:
            won += spoils.share_gold(won.state, fortune.gold_for(party, _ADVANCE_PERCENT))
        cleared = won.within(replace(quest, monsters=monsters))
        return cleared + sites.reach(realm, cleared.state)
    won += spoils.share_gold(won.state, party.enriched(fortune.gold_for(party, _HOARD_PERCENT)))
    if guardian != "castle":
        beaten = won.within(quest)
        return beaten + keys.claim(realm, beaten.state, guardian, dice)
    won += spoils.drop(won.state, party.level + 1, dice)
    won += things.move_on(won.state)
    won.events.append(Rescued(won.state.score, realm.plot))
    won += fortune.learn(won.state, _RESCUE_PERCENT)
    return (won + spoils.triumph(won.state)).within(replace(quest, status="won"))
