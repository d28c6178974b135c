"""Boons are offered, taken and declined by these rules, on any kind of mission."""

from collections import Counter
from collections.abc import Iterable

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.catalog import BOONS
from swingy_web.game.core.commands import Take
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import BoonsDeclined, BoonsOffered, BoonTaken
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party.state import Party
from swingy_web.game.effects import Boon, Forbids, Status
from swingy_web.game.effects.scene import several

OFFER_SIZE = 3


def offer(party: Party, choices: Iterable[Boon], dice: Dice) -> Outcome[Party]:
    """Three that the party lacks and can use wait for a pick. With fewer, nothing is offered.

    The first builds on what the party has, if any can. The others come from other families.
    """
    left = usable(party, choices)
    if len(left) < OFFER_SIZE:
        return Outcome(party, [])
    held = Counter(BOONS[each].family for each in party.boons)
    kin = {it: held[it.family] * bool(it.family) + bool(it.needs or it.after) for it in left}
    drawn = [dice.weighted(kin) if any(kin.values()) else dice.pick(left)]
    while len(drawn) < OFFER_SIZE:
        left.remove(drawn[-1])
        shown = {each.family for each in drawn if each.family}
        drawn.append(dice.pick([each for each in left if each.family not in shown] or left))
    ids = tuple(each.id for each in drawn)
    return Outcome(replace(party, boon_offer=ids), [BoonsOffered(ids)])


def usable(party: Party, choices: Iterable[Boon]) -> list[Boon]:
    given = statuses_given(party)
    classes = {each.hero_class for each in party.members}
    forbidden = set.intersection(*(_forbidden(each) for each in party.members))
    return [
        boon
        for boon in choices
        if boon.id not in party.boons
        and not (boon.needs and given.isdisjoint(several(boon.needs)))
        and not (boon.after and set(boon.after).isdisjoint(party.boons))
        and not (boon.classes and classes.isdisjoint(boon.classes))
        and forbidden.isdisjoint(boon.orders)
        and not (boon.company and len(party.members) == 1)
    ]


def _forbidden(member: Member) -> set[str | None]:
    return {each.by for _, each in member.build.loadout.dials.get(Forbids, ()) if each.is_steady}


def statuses_given(party: Party) -> set[Status]:
    """Some talent, relic, weapon or boon of the party gives each of these."""
    loadouts = (party.build(seat).loadout for seat in range(len(party.members)))
    return {status for each in loadouts for entry in each.entries for status in entry.gives}


def legal(party: Party) -> tuple[Take, ...]:
    return tuple(Take(number + 1) for number in range(len(party.boon_offer)))


def take(party: Party, number: int) -> Outcome[Party]:
    """The number counts from 1, as in the command."""
    if not party.boon_offer:
        raise BadInput("No boon is on offer.")
    if Take(number) not in legal(party):
        raise BadInput("Take boon 1, 2 or 3.")
    boon = party.boon_offer[number - 1]
    return Outcome(replace(party, boons=(*party.boons, boon), boon_offer=()), [BoonTaken(boon)])


def decline(party: Party) -> Outcome[Party]:
    """Going on declines the offer. Where there is none, nothing happens."""
    if not party.boon_offer:
        return Outcome(party, [])
    return Outcome(replace(party, boon_offer=()), [BoonsDeclined()])
