"""Beating villains and winning a mission bring these spoils."""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.game.content.items import ITEMS, SLOTS, Effect, Item, Slot, best_up_to, peers
from swingy_web.game.content.villains import VILLAINS, Foe, top_rank
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.party import Beaten, Looted
from swingy_web.game.core.heroes import Member, experience_for, level_of
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import things
from swingy_web.game.core.party.hirelings import keep_up
from swingy_web.game.core.party.state import Party

DROP_PERCENT = 25
RELIC_PERCENT, BOSS_RELIC_PERCENT = 1, 25
_DROPS: dict[Slot | Effect, int] = {
    **dict.fromkeys(SLOTS, 20), "heal": 18, "mana": 8, "smoke": 8, "reveal": 6
}  # fmt: skip


def learn_from(
    party: Party, beaten: Sequence[Foe], ran: Sequence[Foe] = (), percent: int = 100
) -> Outcome[Party]:
    """Each hero gains their share of the experience. A villain that ran gives half."""
    events: list[Event] = []
    before = party
    for seat, hero in party.heroes.items():
        full = [experience_from(before, seat, foe) for foe in (*beaten, *ran)]
        experience = sum(full[: len(beaten)]) + sum(full[len(beaten) :]) // 2
        hero, gains = hero.gain(seat, experience * percent // 100, "battle")
        party = party.with_member(seat, hero)
        events += gains
    return Outcome(keep_up(party), events)


def experience_from(party: Party, seat: int, foe: Foe) -> int:
    """Nobody is carried to villains that they would not meet alone."""
    level = party.members[seat].level
    if level < party.level:
        foe = Foe(foe.kind, min(foe.rank, top_rank(level)))
    return experience_for(foe, level, len(party.members))


def reward(
    party: Party, foes: Sequence[Foe], dice: Dice, ran: Sequence[Foe] = (), xp_percent: int = 100
) -> Outcome[Party]:
    """Experience for each hero, then gold and drops by the villains' strength."""
    learnt = learn_from(party, foes, ran, xp_percent).preceded_by(*map(Beaten, foes))
    party, events = learnt.state, learnt.events
    glory = sum(foe.stats.hit_points for foe in foes)
    party = replace(party, beaten=party.beaten + len(foes), glory=party.glory + glory)
    gold = party.enriched(glory * dice.between(12, 24) // 100)
    outcome = share_gold(party, gold).preceded_by(*events)
    for number, foe in enumerate(foes):
        if dice.chance(party.enriched(DROP_PERCENT)):
            outcome += drop(outcome.state, foe.level, dice)
        luck = dice.of("relic", number)
        percent = BOSS_RELIC_PERCENT if VILLAINS[foe.kind].boss else RELIC_PERCENT
        if luck.chance(party.enriched(percent)):
            outcome += drop_relic(outcome.state, luck)
    return outcome


def share_gold(party: Party, gold: int) -> Outcome[Party]:
    due = _shares(party, gold)
    for seat, hero in party.heroes.items():
        party = party.with_member(seat, replace(hero, kit=hero.kit.earn(due[seat], found=True)))
    return Outcome(party, [Looted(sum(due.values()))])


def worth_to(party: Party, gold: int) -> int:
    """Sharing this gold would pay the heroes so much in all."""
    return sum(_shares(party, gold).values())


def _shares(party: Party, gold: int) -> dict[int, int]:
    """The shares are even, with odd coins for the first. A borrowed level adds nothing to one."""
    share, odd = divmod(gold, len(party.heroes))
    return {
        # Treasure grows as a hero's stats do.
        seat: (share + (place < odd)) * (hero.level + 2) // (hero.fighting_level + 2)
        for place, (seat, hero) in enumerate(party.heroes.items())
    }


def own_level(hero: Member, level: int) -> int:
    """A find of that level is of this one, for a hero who may fight at a borrowed level."""
    return -(-level * hero.level // hero.fighting_level)


def drop(
    party: Party, level: int, dice: Dice, kinds: dict[Slot | Effect, int] = _DROPS
) -> Outcome[Party]:
    """An item of about that level drops for the hero whose turn it is."""
    level = own_level(party.members[_finder(party)], level)
    choices = best_up_to(level, dice.weighted(kinds), count=2)
    item = choices[-1] if dice.chance(70) else choices[0]
    return _hand_out(party, dice.of("peer", party.drops).pick(peers(item)))


def drop_relic(party: Party, dice: Dice, *, promised: bool = False) -> Outcome[Party]:
    """The hero whose turn it is finds one that they lack, by the level at which they set out.

    If none is left there, one that was `promised` is of the next level that has one.
    """
    seat = _finder(party)
    hero = party.members[seat]
    level = level_of(hero.experience - hero.earned)
    had = {*hero.kit.worn, *hero.kit.pack, *(it.item for it in party.offers if it.seat == seat)}
    lacking = [it for it in ITEMS.values() if it.kind == "relic" and it.id not in had]
    if promised:  # There are more relics than a kit can hold, so some are always lacking.
        level = max(level, min(relic.level for relic in lacking))
    choices = [relic for relic in lacking if relic.level <= level]
    return _hand_out(party, dice.pick(choices)) if choices else Outcome(party, [])


def _finder(party: Party) -> int:
    return list(party.heroes)[party.drops % len(party.heroes)]


def _hand_out(party: Party, item: Item) -> Outcome[Party]:
    return things.receive(replace(party, drops=party.drops + 1), _finder(party), item)


def triumph(party: Party) -> Outcome[Party]:
    """Each hero gains the bonus for winning the mission."""
    events: list[Event] = []
    for seat, hero in party.heroes.items():
        hero, gains = hero.gain(seat, hero.bonus, "victory")
        party = party.with_member(seat, hero)
        events += gains
    return Outcome(party, events)
