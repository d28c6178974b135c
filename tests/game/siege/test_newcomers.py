"""New kinds of villain join a Siege as its hero grows, each with a behaviour of its own."""

import pytest

from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.events.party import Beaten
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.siege import waves
from swingy_web.game.siege.content import FIRST_WAVES
from swingy_web.game.siege.introductions import INTRODUCTIONS
from swingy_web.game.siege.ways import NEWCOMERS
from tests.game.besieged import Besieged


def spawned(level, wave):
    siege = Besieged(experience=experience_to_reach(level))
    siege.state.wave, tick = wave, siege.tick()
    return [waves.spawn(siege.field, tick) for _ in range(300)]


def against(kind, hero_class="warrior", y=850, **more):
    return Besieged(hero_class).villain(700, y, *NEWCOMERS[kind].marks, kind=kind, **more)


def until_it_moves(siege):
    """This plays up to the step in which the first villain makes its move."""
    return siege.play(then_wait=1 + NEWCOMERS[siege.state.villains[0].kind].pattern[0][0])


def shots(siege):
    return len(siege.state.hostile_shots)


@pytest.mark.parametrize("kind", NEWCOMERS)
def test_a_kind_comes_at_its_level_and_no_sooner_and_is_introduced(kind):
    level = VILLAINS[kind].from_level
    assert kind not in {each.kind for each in spawned(level - 1, 4)}
    marks = {frozenset(each.marks) - {"blue"} for each in spawned(level, 4) if each.kind == kind}
    assert marks == {frozenset(NEWCOMERS[kind].marks)}
    (due,) = [each for each in INTRODUCTIONS if each.is_due(against(kind).view)]
    assert VILLAINS[kind].name in due.line


def test_no_two_kinds_act_alike_apart_from_their_marks_and_the_last_comes_at_level_40():
    assert len({each._replace(text="", marks=()) for each in NEWCOMERS.values()}) == len(NEWCOMERS)
    assert max(VILLAINS[kind].from_level for kind in NEWCOMERS) == 40


def test_the_first_two_waves_keep_to_the_old_kinds():
    assert {each.kind for each in spawned(50, 2)} <= set(FIRST_WAVES)


def test_a_wolf_crouches_and_then_lunges():
    siege = against("wolf", y=0, pace=20).play(then_wait=20)
    assert (siege.seen.villains[0].states, siege.seen.villains[0].dy) == (("winding",), 0)
    assert siege.play(then_wait=4).seen.villains[0].dy == 60


def test_a_cutpurse_takes_a_drop_and_leaves_a_purse():
    siege = against("cutpurse", pace=12, hit_points=1).drop("heart", 600, 850).play(then_wait=2)
    assert not siege.seen.drops
    assert [each.look for each in siege.play("shoot").seen.drops] == ["purse"]


def test_a_hedge_witch_heals_the_worst_hurt():
    siege = against("hedge-witch")
    siege.villain(hit_points=80, max_hit_points=100).villain(hit_points=10, max_hit_points=100)
    assert until_it_moves(siege).damage == [0, 20, 55]


def test_a_puffball_bursts_into_a_ring():
    assert shots(against("puffball", hit_points=1).play("shoot")) == 8


def test_a_porcupine_answers_a_hit_but_not_every_one():
    assert shots(against("porcupine").play("shoot", "shoot", "shoot")) == 2


def test_a_doorman_is_open_from_behind_and_while_it_winds_up():
    front, behind = (against("doorman", y=y).play("shoot").damage[0] for y in (850, 1250))
    winding = against("doorman").play(then_wait=20).play("shoot").damage[0]
    assert 3 * front < min(behind, winding)


def test_a_goose_takes_umbrage():
    (goose,) = against("goose").play("shoot").state.villains
    assert (goose.attack, goose.pace) == (23, 3)


def test_a_drummer_hurries_the_others():
    siege = until_it_moves(against("drummer").villain(100, 0, pace=10))
    assert siege.play("wait").seen.villains[1].dy == 20


def test_a_jelly_splits_once_and_its_half_counts_for_nothing():
    siege = against("jelly", hit_points=60, max_hit_points=100).play("shoot")
    assert [each.kind for each in siege.seen.villains] == ["jelly", "jelly"]
    siege.state.villains[1].x = 700
    assert len(siege.play(*["shoot"] * 4).told(Beaten)) == siege.view.tally.beaten == 1
    assert not siege.seen.villains


def test_a_sapper_runs_for_the_wall_and_costs_three_stones():
    assert all(each.runs for each in spawned(18, 4) if each.kind == "sapper")
    assert against("sapper", y=1365, pace=10, runs=True).play("wait").seen.stones == 7


def test_a_bailiffs_hit_takes_the_charge():
    siege = Besieged().charged(90).shot_from_the_north(kind="bailiff").play(then_wait=5)
    assert siege.seen.secondary.charge == 1


def test_a_necromancer_raises_skeletons():
    assert until_it_moves(against("necromancer")).seen.villains[1].kind == "skeleton"


def test_a_spiders_web_halves_the_pace_that_the_view_shows():
    siege = until_it_moves(against("spider"))
    assert siege.seen.pace == 52
    assert siege.play(then_wait=10).seen.pace == 26
    assert siege.play("east").seen.army[0].x == 726


def test_a_scorpions_poison_goes_on_hurting_but_never_kills():
    siege = Besieged().shot_from_the_north(kind="scorpion").play(then_wait=5)
    assert siege.wounds < siege.play(then_wait=8).wounds
    siege.state.army[0].hit_points = 1
    assert siege.play(then_wait=16).view.status == "playing"


def test_a_firebugs_fire_hurts_only_those_who_stay_in_it():
    def wounds(command):
        return until_it_moves(against("firebug")).play(*[command] * 4, then_wait=14).wounds

    assert wounds("east") == 0 < wounds("wait")


def test_a_gargoyle_is_stone_until_it_winds_up_and_then_lands_on_the_mark():
    stone = against("gargoyle").play("shoot").damage[0]
    assert 3 * stone < 2 * against("gargoyle").play(then_wait=25).play("shoot").damage[0]
    siege = until_it_moves(against("gargoyle")).play(then_wait=10)
    assert (siege.seen.villains[0].y, bool(siege.wounds)) == (1050, True)


def test_a_mimic_gives_back_what_it_has_lost():
    assert shots(until_it_moves(against("mimic", hit_points=60, max_hit_points=100))) == 4


def test_a_looking_glass_throws_one_hit_back():
    siege = against("looking-glass").play("shoot")
    assert (siege.damage, shots(siege)) == ([0], 1)
    assert siege.play("shoot").damage[0]


def test_a_banshee_shrieks_when_another_falls():
    assert shots(against("banshee", y=200).villain(y=900, hit_points=1).play("shoot")) == 4


def test_a_headsmans_swing_can_be_run_from():
    def wounds(command):
        return until_it_moves(against("headsman")).play(*[command] * 8).wounds

    assert wounds("south") == 0 and wounds("wait") > 40


def test_a_zealot_heals_the_others_as_it_falls():
    siege = against("zealot", hit_points=1).villain(y=200, hit_points=10, max_hit_points=100)
    assert (siege.play("shoot").damage, siege.seen.villains[0].states) == ([50], ("hasted",))


@pytest.mark.parametrize(("spells", "heals"), [({}, True), ({"burning": 99}, False)])
def test_a_treant_heals_unless_it_burns(spells, heals):
    siege = against("treant", hit_points=1000, spells=spells)
    assert (until_it_moves(siege).state.villains[0].hit_points > 1000) is heals


def test_a_wisp_turns_the_others_to_mist_for_a_while():
    siege = until_it_moves(against("wisp", y=100).villain(y=900))
    assert siege.play("shoot").damage == [0, 0]
    assert siege.play(then_wait=10).play("shoot").damage[1]


def test_a_rust_moth_leaves_you_exposed():
    def second_wound(kind):
        siege = Besieged("warrior").shot_from_the_north(1, kind).play(then_wait=5)
        return siege.shot_from_the_north(40).play(then_wait=5).wounds

    assert second_wound("rust-moth") > 1.4 * second_wound("demon")


@pytest.mark.parametrize("way", ["north", "east"])
def test_the_slowest_hero_can_get_out_from_under_the_reaper(way):
    siege = until_it_moves(against("reaper", "king", y=100))
    assert siege.seen.zones
    assert not siege.play(*[way] * 10).wounds
