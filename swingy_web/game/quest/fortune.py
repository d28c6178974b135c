"""Tales are drawn here, and luck does its work on the party."""

from collections.abc import Iterable
from typing import Literal, cast

from msgspec.structs import replace

from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import Effect, Slot, best_up_to
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import hirelings, purses, spoils
from swingy_web.game.core.party.state import Party
from swingy_web.game.quest import bands, monsters, omens
from swingy_web.game.quest.events import Affected, Befell, Paid, Promised, Thirsted
from swingy_web.game.quest.regions import REGIONS
from swingy_web.game.quest.state import Quest, Realm
from swingy_web.game.quest.tales import TALES, TALES_OF
from swingy_web.game.quest.tales.shapes import Fate, Tale

Step = Literal["landing", "leaving"]
MOST_TALES = 14
SEQUEL_WAITS = 8
"""A sequel comes no sooner than so many of the monsters' moves after its cause."""
_PERCENT: dict[Step, int] = {"landing": 14, "leaving": 6}
_VILLAGE_PERCENT: dict[Step, int] = {"landing": 50, "leaving": 20}  # It is only one cell.
_SEQUEL_PERCENT = 20
_LULL = 5  # In moves. Tales that come on each other's heels are not read.


def gold_for(party: Party, percent: int) -> int:
    """Prices and rewards follow that of the best flask that the party can buy."""
    return best_up_to(party.level, "heal")[0].price * percent // 100


def happen(realm: Realm, quest: Quest, seat: int, when: Step, dice: Dice) -> Outcome[Quest]:
    """A cell's luck is fixed, so walking to and fro finds nothing new. No tale is told twice."""
    (x, y), terrain = quest.position, realm.terrain_at(quest.position)
    if quest.moves < quest.quiet_until and terrain != "village":
        return Outcome(quest, [])
    if quest.sequels and when == "landing" and terrain != "village":
        (due, sequel), *later = quest.sequels
        luck = dice.of("sequel", quest.moves)
        if due <= quest.moves and luck.chance(_SEQUEL_PERCENT):
            return tell(realm, replace(quest, sequels=tuple(later)), seat, TALES[sequel], luck)
    if quest.position in quest.storied or len(quest.told) >= MOST_TALES:
        return Outcome(quest, [])
    dice = dice.of(f"{when} {x} {y}")
    if not dice.chance((_VILLAGE_PERCENT if terrain == "village" else _PERCENT)[when]):
        return Outcome(quest, [])
    fresh = [tale for tale in TALES_OF[terrain] if tale.when == when and tale.id not in quest.told]
    if not fresh:
        return Outcome(quest, [])
    tale = dice.pick([tale for tale in fresh if tale.id not in realm.familiar] or fresh)
    quest = replace(quest, storied=quest.storied.with_cell(quest.position))
    return tell(realm, quest, seat, tale, dice)


def tell(realm: Realm, quest: Quest, seat: int, tale: Tale, dice: Dice) -> Outcome[Quest]:
    """A tale with choices waits for its answer."""
    quest = replace(quest, told=(*quest.told, tale.id), dilemma=tale.id if tale.choices else None)
    quest = replace(quest, quiet_until=quest.moves + _LULL)
    return befall_all(realm, quest, seat, tale.then, dice).preceded_by(Befell(tale.id))


def befall_all(
    realm: Realm, quest: Quest, seat: int, fates: Iterable[Fate], dice: Dice
) -> Outcome[Quest]:
    outcome = Outcome(quest, [])
    for fate in fates:
        outcome += befall(realm, outcome.state, seat, fate, dice)
    return outcome


def befall(realm: Realm, quest: Quest, seat: int, fate: Fate, dice: Dice) -> Outcome[Quest]:
    """A secret and the fates that move the party come only of an answer, in `dilemmas`."""
    match fate.kind:
        case "reveal":
            seen = quest.seen.with_disc(quest.position, fate.amount, realm.area)
            return Outcome(replace(quest, seen=seen), [])
        case "status" | "hex":
            return omens.foretell(quest, fate)
        case "boon":
            return Outcome(replace(quest, boons_owed=quest.boons_owed + 1), [])
        case "sequel":
            owed = quest.moves + SEQUEL_WAITS, fate.what
            return Outcome(replace(quest, sequels=(*quest.sequels, owed)), [])
        case "ambush":
            if quest.is_facing(realm):
                return Outcome(quest, [])
            return monsters.flush(realm, replace(quest, lurking=quest.lurking + 1), "ambush", dice)
        case "find":
            finds = REGIONS[realm.terrain_at(quest.position)].finds
            kinds = [cast(Slot | Effect, fate.what)] if fate.what else finds
            found = spoils.drop(quest.party, quest.party.level, dice, dict.fromkeys(kinds, 1))
            return found.within(quest)
    return _befall_party(quest.party, seat, fate, dice).within(quest)


def _befall_party(party: Party, seat: int, fate: Fate, dice: Dice) -> Outcome[Party]:
    match fate.kind:
        case "relic":
            return spoils.drop_relic(party, dice, promised=True)
        case "gold":
            return spoils.share_gold(party, gold_for(party, fate.amount))
        case "toll":
            gold = min(purses.gold(party), gold_for(party, fate.amount))
            return Outcome(purses.pay(party, seat, gold), [Paid(seat, gold)])
        case "learn":
            return promise(party, fate.amount)
        case "hireling":
            hired = hirelings.roll(party, len(party.members), dice)
            return Outcome(hirelings.sworn_in(hired.state), hired.events)
        case "thirst":
            members = tuple(member.thirsty_again() for member in party.members)
            return Outcome(replace(party, members=members), [Thirsted()])
    outcome = Outcome(party, [])
    for each, member in enumerate(party.members):
        outcome += affect(outcome.state, each, changed(member, fate))
    return outcome


def lesson(hero: Member, percent: int) -> int:
    """It is so much of the experience of a Demon of the hero's own level."""
    return bands.ranked("demon", hero.level).xp_gain * percent // 100


def learn(party: Party, percent: int) -> Outcome[Party]:
    events: list[Event] = []
    for seat, hero in party.heroes.items():
        hero, gains = hero.gain(seat, lesson(hero, percent), "event")
        party = party.with_member(seat, hero)
        events += gains
    return Outcome(hirelings.keep_up(party), events)


def promise(party: Party, percent: int) -> Outcome[Party]:
    """The experience waits for the win, or starting again would gather some for nothing."""
    events: list[Event] = []
    for seat, hero in party.heroes.items():
        experience = lesson(hero, percent)
        party = party.with_member(seat, replace(hero, promised=hero.promised + experience))
        events.append(Promised(seat, experience))
    return Outcome(party, events)


def portion(member: Member, fate: Fate) -> int:
    """This gives a fate's share of a member's full hit points or mana."""
    of_mana = fate.kind in ("mana", "drain")
    full = CLASSES[member.hero_class].mana if of_mana else member.stats.hit_points
    return full * fate.amount // 100


def changed(member: Member, fate: Fate) -> Member:
    """A wound that was not risked leaves at least 1 hit point."""
    amount = portion(member, fate)
    return {
        "wound": member.restored(hit_points=-min(amount, member.hit_points - 1)),
        "drain": member.restored(mana=-min(amount, member.mana)),
        "heal": member.restored(hit_points=amount),
        "mana": member.restored(mana=amount),
    }[fate.kind]


def affect(party: Party, seat: int, after: Member) -> Outcome[Party]:
    before = party.members[seat]
    change = Affected(seat, after.hit_points - before.hit_points, after.mana - before.mana)
    return Outcome(party.with_member(seat, after), [change] if after != before else [])
