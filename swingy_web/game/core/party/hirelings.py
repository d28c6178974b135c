"""Hirelings are rolled, and keep up with the party's level."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.hirelings import HIRELING_NAMES
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Hired
from swingy_web.game.core.heroes import Hireling, HirelingPool, Member, Recruit, experience_to_reach
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.stats import Stats

REROLLS = 3
LOWEST_ROLL, HIGHEST_ROLL = 80, 120


def roll(party: Party, seat: int, dice: Dice, rerolls: int = REROLLS) -> Outcome[Party]:
    """A first roll gives whoever already waits for that seat, so starting over renews nothing."""
    holder, pool = _pool(party)
    waiting = pool.waiting if pool else {}
    if rerolls < REROLLS or seat not in waiting:
        hired = (member.hireling for member in party.members if member.hireling)
        taken = {each.name for each in (*hired, *(each.hireling for each in waiting.values()))}
        waiting[seat] = _recruit(seat, rerolls, taken, lasting_dice(party, dice))
        if pool:
            pool = replace(pool, rolled=(*pool.rolled, waiting[seat]))
            party = party.with_member(holder, replace(party.members[holder], pool=pool))
    recruit = waiting[seat]
    member = Member(recruit.hero_class, experience_to_reach(party.level), hireling=recruit.hireling)
    return Outcome(party.with_member(seat, member), [Hired(seat)])


def lasting_dice(party: Party, dice: Dice) -> Dice:
    """These dice outlast the mission's own, and roll what a player sees before risking anything."""
    pool = _pool(party)[1]
    return Dice(pool.seed) if pool else dice


def _pool(party: Party) -> tuple[int, HirelingPool | None]:
    """The most experienced hero's pool is used, so that a new leader brings no new rolls."""
    held = [(seat, hero.pool) for seat, hero in party.heroes.items() if hero.pool]
    return max(held, key=lambda each: each[1].experience) if held else (0, None)


def _recruit(seat: int, rerolls: int, taken: set[str], dice: Dice) -> Recruit:
    """The dice depend on the seat and the rolls that are left, so nothing renews them."""
    dice = dice.of(f"hireling {seat}", rerolls)
    name = dice.pick([name for name in HIRELING_NAMES if name not in taken])
    rolls = Stats(*(dice.between(LOWEST_ROLL, HIGHEST_ROLL) for _ in Stats._fields))
    return Recruit(seat, dice.pick(list(CLASSES)), Hireling(name, rolls, rerolls))


def rerollable(party: Party) -> dict[int, int]:
    """This gives the rolls that are left, by number in the party."""
    hirelings = {number: each.hireling for number, each in enumerate(party.members, 1)}
    return {number: each.rerolls for number, each in hirelings.items() if each and each.rerolls}


def reroll(party: Party, number: int | None, dice: Dice) -> Outcome[Party]:
    left = rerollable(party)
    number = next(iter(left), 0) if number is None else number
    if number not in left:
        raise BadInput(
            f"Only a hireling who is not yet hired can be rolled again, {REROLLS} times."
        )
    return roll(party, number - 1, dice, left[number] - 1)


def sworn_in(party: Party) -> Party:
    """The hirelings are hired as they stand, and cannot be rolled again."""
    members = (
        replace(each, hireling=replace(each.hireling, rerolls=0)) if each.hireling else each
        for each in party.members
    )
    return replace(party, members=tuple(members))


def keep_up(party: Party) -> Party:
    """Hirelings, and heroes who borrow a level, rise with the highest hero."""
    level = party.level

    def risen(member: Member) -> Member:
        if member.hireling:
            return replace(member, experience=experience_to_reach(level))
        return replace(member, borrowed=level) if member.borrowed else member

    return replace(party, members=tuple(map(risen, party.members)))
