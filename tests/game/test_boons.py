"""Boons: what is offered, to whom, and what taking one does."""

from collections import Counter

import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.battle import turns
from swingy_web.game.battle.duel import duel
from swingy_web.game.battle.view import battle_view
from swingy_web.game.bots.boons import best_boon
from swingy_web.game.content.boons import BATTLE_BOONS
from swingy_web.game.content.catalog import BOONS
from swingy_web.game.content.pictures import pictured
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.battle import Struck
from swingy_web.game.core.events.effects import Triggered
from swingy_web.game.core.party import boons
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.party.view import party_view
from swingy_web.game.effects import On
from swingy_web.game.effects.scene import several
from swingy_web.game.kinds import parse
from tests.game.fought import Even, hero, villain

TRIO = Party((hero("wizard", 5), hero("warrior", 5), hero("ranger", 5)))


def holding(*ids, party=TRIO):
    return replace(party, boons=ids)


def usable(party):
    return {each.id for each in boons.usable(party, BATTLE_BOONS)}


def offers(party, count=60):
    rolled = (boons.offer(party, BATTLE_BOONS, Dice(str(seed))) for seed in range(count))
    return [each.state.boon_offer for each in rolled]


def test_thirty_battle_boons_differ_and_most_change_a_rule():
    assert len({each.rule for each in BATTLE_BOONS}) == len(BATTLE_BOONS) >= 30
    assert sum(each.works_in("duel") for each in BATTLE_BOONS) * 4 < len(BATTLE_BOONS)


def test_every_boon_has_a_picture_of_its_own():
    icons = Counter(each.icon for each in pictured())
    assert [each.id for each in BOONS.values() if icons[each.icon] != 1] == []


def test_an_offer_is_three_that_the_party_lacks_from_three_families():
    for offer in offers(holding("whetstone", "cold-open")):
        assert len({BOONS[each].family for each in offer}) == 3
        assert {"whetstone", "cold-open"}.isdisjoint(offer)


def test_an_offer_leans_to_what_is_held():
    assert {BOONS[offer[0]].family for offer in offers(holding("close-ranks"))} == {"guard"}
    assert len({BOONS[offer[0]].family for offer in offers(TRIO)}) > 6


def test_a_pay_off_waits_for_a_boon_or_a_talent_that_sets_it_up():
    kindled = Party((replace(hero("wizard"), talents=("kindling",)),))
    assert "flambe" not in usable(TRIO)
    assert "flambe" in usable(holding("warm-welcome")) & usable(kindled)


@pytest.mark.parametrize("boon", [it for it in BATTLE_BOONS if it.needs], ids=lambda it: it.id)
def test_every_pay_off_has_a_boon_that_sets_it_up(boon):
    assert any(boon.id in usable(holding(each)) for each in usable(TRIO))


def test_a_lone_hero_is_offered_nothing_that_needs_company_or_a_forbidden_order():
    alone = usable(Party((hero("king", 5, worn=("jesters-bell",)),)))
    assert usable(TRIO) - alone == {"close-ranks", "stage-death", "bedside-manner"}


def test_with_fewer_than_three_left_nothing_is_offered():
    outcome = boons.offer(TRIO, BATTLE_BOONS[-2:], Dice("few"))
    assert (outcome.state, outcome.events) == (TRIO, [])


def test_taking_one_ends_the_offer_and_a_wrong_number_takes_none():
    party = boons.offer(TRIO, BATTLE_BOONS, Dice("take")).state
    taken = boons.take(party, 2).state
    assert (taken.boons, boons.legal(taken)) == (party.boon_offer[1:2], ())
    assert boons.decline(party).state == TRIO
    for offered, number in (party, 0), (party, 4), (taken, 1):
        with pytest.raises(BadInput):
            boons.take(offered, number)


def test_a_duel_counts_a_boon():
    def first_blow(*held):
        events = duel(hero("warrior", 10), Foe("superbat"), Even(), held)[1]
        return next(each.damage for each in events if isinstance(each, Struck))

    assert (first_blow(), first_blow("whetstone")) == (60 - 10, 69 - 10)


def test_a_bot_takes_the_boon_that_combines_with_what_it_holds():
    def pick(*held):
        party = replace(holding(*held), boon_offer=("thick-skin", "flambe", "whetstone"))
        return best_boon(party_view(party, 0, "playing", ()))

    assert (pick(), pick("warm-welcome")) == ("take 3", "take 2")


def set_off(party, seed):
    """These entries did something in one battle of random orders."""
    dice = Dice(str(seed))
    band = [villain(kind, rank=2) for kind in ("demon", "ghost", "goblin", "skeleton")]
    progress = turns.begin(party, band, dice)
    while True:
        yield from (each.entry for each in progress.events if isinstance(each, Triggered))
        if progress.battle.result:
            return
        options = battle_view(progress.party, progress.battle)[0].options
        order = dice.pick([each.command for each in options if each.ready])
        progress = turns.play(progress.party, progress.battle, parse(order), dice)


TRIGGERS = [it for it in BATTLE_BOONS if any(isinstance(each, On) for each in it.effects)]


@pytest.mark.parametrize("boon", TRIGGERS, ids=lambda it: it.id)
def test_every_trigger_does_something_in_a_battle(boon):
    needs = set(several(boon.needs))
    set_ups = [it.id for it in BATTLE_BOONS if not it.needs and it.gives & needs]
    party = holding(*set_ups, boon.id)
    assert any(boon.id in set_off(party, seed) for seed in range(30))


def test_a_battle_ends_with_every_boon_held():
    party = holding(*(each.id for each in BATTLE_BOONS))
    band = [villain("dragon", rank=4), villain("necromancer", rank=4)]
    progress = turns.begin(party, band, Dice("all"))
    assert turns.play(progress.party, progress.battle, parse("auto"), Dice("all")).battle.result
