"""The Quest's rules of Peril that work in a battle, each beside the step before it."""

import pytest
from msgspec.structs import replace

from swingy_web.game import effects as fx
from swingy_web.game.battle.melee import Melee
from swingy_web.game.core.options import Options
from swingy_web.game.core.party.state import Party
from swingy_web.game.quest.perils import PERILS
from tests.game.fought import Even
from tests.game.quest.lands import Land, hero

LAND = """
    1 F . . . 3 M
    F . . . . . 2
    . . T V . . .
    . . . . . K K
    . . . . . K Z
"""
DEMON, GUARDIAN, DRAGON = (3, 2), (0, 0), (6, 4)
IT = 1


class Steady(Even):
    """Only what is certain comes true."""

    def __init__(self):
        super().__init__(from_percent=100)


def battles(step, cell, talents=()):
    """The same battle begins without that step's rule, and with it."""
    member = replace(hero("warrior", 30), talents=talents)
    for peril in (step - 1, step):
        land = Land(LAND, position=cell)
        party = Party.formed([member], Options(peril=peril), PERILS)
        land.state = replace(land.state, party=party)
        yield land.play("fight", dice=Steady())


def posed(land, fighter, **changes):
    melee = Melee(land.state.battle)
    melee.change(fighter, **changes)
    land.state = replace(land.state, battle=melee.battle())
    return land


def told(land, name):
    return [each for each in land.events if type(each).__name__ == name]


def test_hot_pursuit_keeps_a_wounded_monster_from_running():
    lands = [posed(land, IT, hit_points=1) for land in battles(1, DEMON)]
    fights_on = [bool(it.play("defend", dice=Even(from_percent=1)).state.battle) for it in lands]
    assert fights_on == [False, True]


@pytest.mark.parametrize("cell, more", [(GUARDIAN, 10), (DRAGON, 10), (DEMON, 0)])
def test_old_hands_add_to_the_criticals_of_bosses_alone(cell, more):
    before, after = (Melee(it.state.battle).dial(fx.Criticals, IT) for it in battles(2, cell))
    assert after - before == more


@pytest.mark.parametrize("order", ["special", "heal"])
def test_thin_air_makes_an_order_cost_the_six_more_mana_that_its_button_shows(order):
    shown, left = [], []
    for land in battles(6, GUARDIAN):
        posed(land, 0, hit_points=land.hero.hit_points // 2)
        shown.append(next(it.mana for it in land.view.battle.options if it.tactic == order))
        left.append(land.play(order, dice=Steady()).hero.mana)
    assert shown[1] - shown[0] == left[0] - left[1] == 6


def test_thin_air_makes_a_talents_order_cost_three_more_mana():
    lands = battles(6, GUARDIAN, talents=("sunder",))
    options = (it for land in lands for it in land.view.battle.options if it.tactic == "sunder")
    assert [each.mana for each in options] == [0, 3]


def test_grudges_grow_with_each_round_up_to_a_tenth():
    def force(land, round):
        return Melee(replace(land.state.battle, round=round)).dial(fx.Deals, IT)

    before, after = battles(4, DEMON)
    assert [force(after, n) - force(before, n) for n in (1, 2, 5, 9)] == [2, 4, 10, 10]


def test_bad_water_weakens_a_heal_and_not_a_flask():
    def healed(land, command):
        wounded = replace(land.state.party.members[0], wounds=land.hero.max_hit_points * 2 // 3)
        wounded = replace(wounded, kit=wounded.kit.add("healing-flask", found=False))
        land.state = replace(land.state, party=land.state.party.with_member(0, wounded))
        posed(land, 0, hit_points=wounded.hit_points).play(command, dice=Steady())
        return told(land, "Healed")[0].amount

    clean, bad = (healed(land, "heal") for land in battles(9, DEMON))
    assert bad == pytest.approx(clean * 2 / 3, rel=0.02)
    clean, bad = (healed(land, "use healing-flask") for land in battles(9, DEMON))
    assert bad == clean


@pytest.mark.parametrize("cell, rises", [(GUARDIAN, True), (DRAGON, True), (DEMON, False)])
def test_the_last_word_raises_a_boss_with_a_tenth_of_its_health(cell, rises):
    risen = []
    for land in battles(10, cell):
        tenth = land.state.battle.fighters[IT].max_hit_points // 10
        posed(land, IT, hit_points=1).play("light 1", dice=Steady())
        risen.append([each.amount for each in told(land, "Healed") if each.target == IT])
    assert risen == [[], [tenth] * rises]
