"""A slice of `python -m benchmarks.balance`, and the arithmetic that judges it."""

from itertools import combinations

import pytest

from benchmarks.balance import measure, measure_builds, measure_peril
from benchmarks.builds import BUILDS, LEVEL
from benchmarks.targets import (
    SAMPLES,
    TARGETS,
    Behind,
    BuildsDiffer,
    ClassesWithin,
    MedianWave,
    Outlasted,
    Specials,
    WavesWithin,
    Wins,
)
from swingy_web.game.bots.simulation import BOTS, Run
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.talents import ORDERS, TALENTS
from swingy_web.game.core.training import MOST_ORDERS, picks_by


def runs(won, of):
    return [Run(number < won, 1, 0) for number in range(of)]


@pytest.mark.parametrize(("level", "count"), [(1, 24), (5, 8)])
def test_the_escape_is_balanced_for_every_class(level, count):
    assert [finding for finding in measure("escape", [level], count) if not finding.met] == []


def test_the_arena_is_balanced_for_every_class():
    findings = measure("arena", [1], 10, bots=["rush", "careful", "only-special"])
    assert [finding for finding in findings if not finding.met] == []


def test_the_arenas_last_peril_bites():
    findings = measure_peril("arena", 16, classes=["ranger"], steps=(0, 10))
    assert [finding for finding in findings if not finding.met] == []


def test_a_slice_of_the_siege_is_balanced():
    assert [
        finding for finding in measure("siege", [1], 3, bots=["rush", "careful"]) if not finding.met
    ] == []


def test_peril_shortens_a_slice_of_the_siege():
    findings = measure_peril("siege", 3, classes=["alchemist"], steps=(0, 10))
    assert [finding for finding in findings if finding.met is False] == []


@pytest.mark.parametrize(("waves", "met"), [(range(5, 15), True), ([6, 7] * 15, False)])
def test_a_median_wave_misses_only_beyond_its_sampling_error(waves, met):
    row = {"wizard": [Run(False, 1, 0, wave) for wave in waves], "king": [Run(False, 1, 0, 11)] * 9}
    assert MedianWave(8, 25).judge(row, 1)[0].met is met
    assert WavesWithin(1.5).judge(row, 1)[0].met is met


@pytest.mark.parametrize(("wave", "met"), [(15, True), (14, False)])
def test_boons_must_bring_a_bot_a_quarter_further(wave, met):
    bare, blessed = ({"king": [Run(False, 1, 0, n)] * 9} for n in (12, wave))
    assert Outlasted("careful", 25).compare(bare, blessed)[0].met is met


def test_every_bot_of_every_kind_has_targets():
    assert set(TARGETS) == {(kind, bot) for kind, bots in BOTS.items() for bot in bots}
    assert set(SAMPLES) == set(BOTS)


@pytest.mark.parametrize(
    ("won", "met", "within_error"),
    [(270, True, False), (260, True, True), (259, False, False)],
)
def test_a_win_rate_misses_only_beyond_its_sampling_error(won, met, within_error):
    (verdict,) = Wins(90).judge({"wizard": runs(won, 300)}, 1)
    assert (verdict.met, verdict.within_error) == (met, within_error)


def test_winning_too_often_is_a_miss():
    assert not Wins(25, 70).judge({"wizard": runs(240, 300)}, 1)[0].met


@pytest.mark.parametrize(("won", "met"), [(230, True), (200, False)])
def test_classes_may_not_be_far_apart(won, met):
    row = {"wizard": runs(290, 300), "warrior": runs(260, 300), "alchemist": runs(won, 300)}
    assert ClassesWithin(20).judge(row, 1)[0].met is met


@pytest.mark.parametrize(
    ("won", "met", "within_error"),
    [(140, True, False), (160, True, True), (190, False, False), (280, False, False)],
)
def test_a_simple_bot_must_stay_behind_the_careful_one(won, met, within_error):
    (verdict,) = Behind("careful", 20).compare({"king": runs(won, 300)}, {"king": runs(210, 300)})
    assert (verdict.met, verdict.within_error) == (met, within_error)


def test_the_quest_is_balanced_for_every_class():
    assert [finding for finding in measure("quest", [1], 10) if not finding.met] == []


@pytest.mark.parametrize("hero_class", CLASSES)
def test_three_builds_can_be_held_and_have_at_most_a_third_in_common(hero_class):
    builds = [set(each) for each in BUILDS[hero_class].values()]
    assert [len(each) for each in builds] == [picks_by(LEVEL)] * 3
    assert all(3 * len(a & b) <= len(a) for a, b in combinations(builds, 2))
    for build in builds:
        assert {TALENTS[each].hero_class for each in build} == {hero_class, None}
        assert len(build & set(ORDERS)) <= MOST_ORDERS


def test_a_slice_of_the_builds_is_balanced():
    findings = measure_builds(20, classes=["warrior"])
    assert [finding for finding in findings if not finding.met] == []


@pytest.mark.parametrize(("won", "met"), [(90, True), (76, True), (64, False)])
def test_a_build_must_win_more_than_no_talents(won, met):
    assert BuildsDiffer(15, 15).gain(runs(won, 200), runs(60, 200)).met is met


@pytest.mark.parametrize(("won", "met"), [(110, True), (150, False)])
def test_builds_may_not_be_far_apart(won, met):
    builds = {"fire": runs(90, 200), "frost": runs(100, 200), "storm": runs(won, 200)}
    assert BuildsDiffer(15, 15).spread(builds).met is met


@pytest.mark.parametrize(
    ("tactic", "figure"), [("special", "25.0"), ("frost", "25.0"), ("heal", "0.0")]
)
def test_specials_and_orders_count_among_the_heros_turns(tactic, figure):
    row = {"wizard": [Run(True, 9, 0, tactics=(tactic, "light", "heavy", "annoy"))] * 20}
    (verdict,) = Specials(15, 50).judge(row, 1)
    assert (verdict.figure, verdict.met) == (figure, tactic != "heal")
