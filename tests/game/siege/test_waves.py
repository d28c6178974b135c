"""Who comes, and what holds for any run of commands."""

from itertools import pairwise

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.core.party import boons
from swingy_web.game.siege import waves
from swingy_web.game.siege.boons import BOONS, usable
from swingy_web.game.siege.content import ABSURD, MARKS, PATIENCE, POSTS, SIDE
from swingy_web.game.siege.events import Arrived, Impatient, Repelled
from swingy_web.game.siege.moves import MOST_HOSTILE_SHOTS
from swingy_web.game.siege.shots import MOST_SHOTS
from swingy_web.game.siege.state import Siege
from swingy_web.missions import saves
from tests.game.besieged import NEVER, Besieged, invincible


def spawned(wave, *, frenzy=False):
    siege = Besieged(frenzy=frenzy)
    siege.state.wave = wave
    tick = siege.tick("muster")
    return [waves.spawn(siege.field, tick) for _ in range(400)]


def held(wave, allies=0, hero_class="wizard"):
    siege = Besieged(hero_class, waves=True)
    siege.state = invincible(saves.dump(siege.state), wave, allies)
    return siege


def test_waves_grow_harder_linearly_and_later_exponentially():
    early, late = ([*map(waves.might, span)] for span in (range(1, 11), range(10, 100)))
    assert {after - before for before, after in pairwise(early)} == {waves.PERCENT_A_WAVE}
    assert all(1.1 < after / before < 1.2 for before, after in pairwise(late))
    demons = (
        [v.hit_points for v in spawned(wave) if v.kind == "demon" and not v.runs]
        for wave in (2, 10, 20)
    )
    assert all(max(before) < min(after) for before, after in pairwise(demons))


def test_waves_are_endless():
    siege = Besieged(waves=True).at_the_end_of(99)
    assert siege.play("wait").told(Repelled)
    assert siege.play(then_wait=waves.BREATHER).told(Arrived)
    assert siege.view.siege.wave == 100


@pytest.mark.parametrize("seed", "0123456789")
def test_one_of_the_first_four_villains_dodges_and_another_is_blue(seed):
    first = Besieged("knight", seed, waves=True).play(then_wait=35).told(Arrived)[:4]
    assert sorted(each.marks for each in first) == [(), (), ("blue",), ("dodging",)]


def test_villains_differ_in_attributes_stats_and_names():
    demons = [each for each in spawned(2) if each.kind == "demon"]
    assert {mark for each in demons for mark in each.marks} == set(MARKS) - set(ABSURD)
    hit_points = [each.hit_points for each in demons]
    assert 1.1 < max(hit_points) / min(hit_points) < 1.35
    assert 0 < sum(bool(each.name) for each in demons) < len(demons) / 4


def test_some_villains_run_for_the_wall_from_the_fourth_wave_and_hold_their_fire():
    assert [any(each.runs for each in spawned(wave)) for wave in (3, 4)] == [False, True]
    siege = Besieged().villain(100, 0, pace=10, attacks_in=0, runs=True).play("wait")
    (runner,) = siege.seen.villains
    assert (runner.dy, runner.states, siege.seen.shots) == (40, ("running",), ())


def test_frenzy_brings_absurd_stats_more_often_as_waves_go_on():
    early, late = (
        [len(set(each.marks) & set(ABSURD)) for each in spawned(wave, frenzy=True)]
        for wave in (2, 12)
    )
    assert 0 < sum(map(bool, early)) < sum(map(bool, late)) < len(late)
    assert max(late) > 1
    demons = [each for each in spawned(2, frenzy=True) if each.kind == "demon"]
    giants = [each.hit_points for each in demons if "giant" in each.marks]
    assert min(giants) > 3 * max(each.hit_points for each in demons if "giant" not in each.marks)


def test_hiding_clears_no_wave():
    assert held(1).play(then_wait=500).state.wave == 1


@pytest.mark.parametrize("hero_class", ["knight", "assassin", "alchemist"])
def test_a_wave_that_drags_ends_the_siege_whatever_the_boons(hero_class):
    """One weak villain cannot be beaten, and the hero hides behind every secondary."""
    siege = Besieged(hero_class).holding(*BOONS).at_the_end_of(1)
    siege.villain(700, 100, "relentless", attack=5, reload=18, attacks_in=0, hit_points=NEVER**2)
    siege.state.villains[0].max_hit_points = NEVER**2
    siege.state.lasted = PATIENCE - 1
    assert siege.play("wait").told(Impatient)
    siege.state.lasted += 20_000
    for _ in range(600):
        if siege.state.status == "playing":
            siege.play("secondary" if siege.state.charge >= 100 else "shoot")
    assert siege.view.status == "lost"


def test_villains_and_shots_are_capped():
    siege = held(59)
    for _ in range(20):
        siege.play("wait")
        for villain in siege.state.villains:
            villain.reload = 0
    counts = []
    for _ in range(80):
        state = siege.charged(300).play("secondary 0 0").state
        counts.append((len(state.villains), len(state.shots), len(state.hostile_shots)))
    villains, shots, hostile = map(max, zip(*counts, strict=True))
    assert villains == waves.MOST_VILLAINS
    assert (MOST_SHOTS / 2 < shots <= MOST_SHOTS) and (10 < hostile <= MOST_HOSTILE_SHOTS)


@settings(max_examples=20)
@given(st.sampled_from(list(CLASSES)), st.integers(1, 14), st.integers(0, 999), st.booleans())
def test_any_listed_command_plays_and_leaves_the_old_state_alone(hero_class, wave, seed, frenzy):
    dice, experience = Dice(str(seed)), experience_to_reach(1 + seed % 50)
    siege = Besieged(
        hero_class, str(seed), waves=True, frenzy=frenzy, peril=seed % 11, experience=experience
    )
    siege.ally().state.wave = wave
    for _ in range(2 * wave):
        if left := boons.usable(siege.state.party, usable(siege.state)):
            siege.holding(*siege.state.party.boons, dice.pick(left).id)
    for _ in range(200):
        before, save = siege.state, saves.dump(siege.state)
        command = dice.pick(siege.view.commands[:-1])  # All but abandon.
        after = siege.play(command).state
        assert saves.dump(before) == save
        siege.state = saves.load(save, Siege)
        assert siege.play(command).state == after

        seen = siege.view.siege
        assert len(seen.army) <= 1 + len(POSTS)
        assert (siege.view.status == "playing") == bool(seen.army)
        for each in seen.army + seen.villains:
            assert 0 <= min(each.x, each.y) <= max(each.x, each.y) <= SIDE
            assert 0 < each.hit_points <= each.max_hit_points
        if not seen.army:
            break
