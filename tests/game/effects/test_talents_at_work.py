import pytest

from swingy_web.errors import BadInput
from swingy_web.game.core.commands import Invoke
from swingy_web.game.core.parsing import parse
from swingy_web.game.narration.battle import option_label, option_text
from tests.game.scenes import (
    NEVER,
    allies,
    dealt,
    fought,
    harmed,
    mana,
    next_move,
    option,
    played,
    statuses,
)


def test_kindling_sets_all_that_lightning_hits_on_fire():
    battle = played(fought("wizard with kindling", against="demon, skeleton"), "special")
    assert [statuses(battle, each) for each in (1, 2)] == [{"burn": 2}] * 2
    assert battle.told[2:4] == ["Ann sets off “Kindling”.", "The Demon is burning for 3 turns."]


def test_a_talent_is_named_once_in_a_turn_however_many_it_reaches():
    battle = played(fought("wizard with kindling", against="demon, demon"), "special", "special")
    assert len(battle.of_type("Triggered")) == 2


def test_short_circuit_lets_lightning_cancel_a_wind_up():
    battle = fought("wizard with short-circuit", against="demon will heavy, skeleton")
    battle = played(battle, "special")
    assert (dealt(battle, by=1), dealt(battle, by=2)) == ([], [11])


def test_an_order_costs_its_mana_and_then_has_to_wait():
    battle = played(fought("wizard with frost", against="dragon"), "frost")
    assert (mana(battle), option(battle, "frost").wait) == (40 - 9 + 2, 2)
    with pytest.raises(BadInput, match="again in round 4"):
        played(battle, "frost")
    assert option(played(battle, "defend", "defend"), "frost").ready


def test_an_order_is_typed_by_its_name_and_only_by_a_hero_who_has_it():
    assert [parse("Slip away"), parse("frost 2")] == [Invoke("slip-away"), Invoke("frost", 2)]
    with pytest.raises(BadInput, match="has not learnt Frost"):
        played(fought("wizard", against="demon"), "frost")


def test_an_order_has_a_button_with_its_figures():
    battle = fought("wizard with frost", against="demon")
    button = option(battle, "frost")
    assert option_label(button, battle.view) == "Frost"
    assert option_text(button, battle.view) == "2–5, stun, 9 mana, wait 2"


def test_bloodrush_gives_another_turn_for_a_kill_but_only_one_in_a_round():
    battle = fought("warrior with bloodrush", against="dragon at 1%, dragon at 1%, dragon")
    assert dealt(played(battle, "light"), by=3) == []
    assert dealt(played(battle, "light", "light"), by=3) == [30]


def test_sunder_exposes_a_villain_to_the_next_blow():
    battle = played(fought("warrior with sunder", against="dragon"), "sunder", "light")
    assert dealt(battle, by=0) == [13 - 9, 18]


def test_catalyst_pays_off_the_poison_of_side_effects():
    battle = fought("alchemist with side-effects and catalyst", against="dragon")
    assert harmed(played(battle, "catalyst")) == []
    battle = played(played(battle, "light"), "catalyst")
    assert (harmed(battle), statuses(battle, 1)) == ([(1, 62)], {"wary": 2})


def test_reproach_weakens_whoever_hits_a_guard():
    battle = fought("knight with reproach", against="demon")
    assert "weakened" in statuses(played(battle, "defend"), 1)
    assert not statuses(played(battle, "light"), 1)


def test_aegis_shields_an_ally_while_the_knight_guards():
    battle = played(fought("knight with aegis, king", against="dragon"), "light", "aegis 2")
    assert (statuses(battle, 1), battle.of_type("Braced")[0].fighter) == ({"shielded": 3}, 0)


def test_a_backstab_that_kills_returns_its_mana():
    battle = fought("assassin with paid-in-full mana 15", against="demon at 10%, dragon")
    assert (mana(played(battle, "special 1")), mana(played(battle, "special 2"))) == (
        15 + 2,
        15 - 12 + 2,
    )


def test_slipping_away_lasts_through_the_heros_next_two_turns():
    battle = played(fought("assassin with slip-away", against="demon"), "slip away")
    assert (statuses(battle, 0), dealt(battle, by=1)) == ({"mist": 2, "hasted": 2}, [])


def test_overwatch_answers_a_blow_at_an_ally():
    battle = fought("knight, ranger with overwatch", against="demon will strike")
    assert dealt(played(battle, "defend"), by=1) == [9]


def test_long_range_shoots_the_strongest_before_the_first_round():
    assert fought("ranger with long-range", against="demon, ghost").blows == [(0, 2, 11)]


def test_a_levy_fights_for_the_king_and_counts_in_his_retinue():
    battle = played(fought("king level 10 with levy and retinue", against="dragon"), "levy")
    assert allies(battle) == ["king", "skeleton"]
    battle = played(battle, "light")
    assert (dealt(battle, by=0), dealt(battle, by=2)) == ([56 * 110 // 100 - 9], [39 - 9])
    assert any(line.startswith("The summoned Skeleton") for line in battle.told)


def test_a_grudge_stores_what_defend_blocked_for_the_next_blow():
    battle = played(fought("wizard with grudge", against="demon will heavy"), "defend")
    assert battle.view.actor.counters == {"grudge": 15}
    assert harmed(played(battle, "light", "light")) == [(1, 15)]


def test_a_second_wind_comes_once_in_a_battle():
    battle = played(fought("wizard with second-wind at 40% poisoned", against="demon"), "light")
    assert statuses(battle, 0) == {"regenerating": 4}
    assert statuses(played(battle, "light"), 0) == {"regenerating": 3}


def test_an_opportunist_hits_harder_for_each_status():
    battle = fought("wizard with opportunist", against="demon poisoned weakened")
    assert dealt(played(battle, "light"), by=0) == [13 * 150 // 100 - 3]


def test_with_the_jesters_bell_annoy_never_fails_but_there_is_no_heal():
    battle = fought("wizard with jesters-bell at 50%", against="demon")
    assert (option(battle, "annoy").percent, option(battle, "heal").ready) == (100, False)
    assert dealt(played(battle, "annoy", dice=NEVER), by=1) == []
    with pytest.raises(BadInput, match="forbids"):
        played(battle.set(0, hit_points=5), "heal")
    assert not played(battle, "auto").of_type("Healed")


def test_the_glass_gauntlet_cuts_both_ways():
    battle = played(fought("wizard with glass-gauntlet", against="demon"), "light")
    assert battle.blows == [(0, 1, 18 - 3), (1, 0, 19 - 7)]


def test_the_phoenix_quill_raises_its_wearer_once():
    battle = played(fought("wizard with phoenix-quill at 1%", against="dragon"), "light")
    assert battle.health[0] == 24
    assert played(battle, "light").battle.result == "lost"


def test_a_weapon_with_reach_strikes_before_a_goblin():
    assert fought("knight with reach", against="goblin").blows == []


def test_a_cleaving_weapon_goes_on_into_the_next_villain():
    battle = fought("wizard with cleaving", against="demon, demon, demon")
    assert harmed(played(battle, "light 2")) == [(3, 4)]


def test_a_staggering_weapon_breaks_a_wind_up():
    battle = fought("wizard with staggering, wizard", against="demon will heavy")
    assert next_move(played(battle, "heavy"), 2) == "idle"
