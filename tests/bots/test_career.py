"""A bot's career, the figures that judge it, and a slice of the targets for its pace."""

from xml.etree import ElementTree

import pytest

from benchmarks import career as figures
from benchmarks.pace_chart import draw
from benchmarks.targets import Between
from swingy_web.game.arena.bands import CHAMPIONS
from swingy_web.game.bots import errands
from swingy_web.game.bots.battle import best_move
from swingy_web.game.bots.career import Career, First, Plan, Played, live_out, summarise
from swingy_web.game.bots.simulation import BOTS, Trial, play, play_out
from swingy_web.game.content.items import ITEMS, typical_gear
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.training import picks_by

PLAN = Plan("warrior", "careful", tuple(BOTS), most_turns=figures.FIRST_HOUR)


@pytest.fixture(scope="module")
def first_hour():
    return live_out(PLAN, "1", 0)


def test_a_career_plays_every_kind_and_grows_between_missions(first_hour):
    assert {each.kind for each in first_hour.missions} == set(BOTS)
    assert len(first_hour.training.talents) == picks_by(first_hour.level) >= 5
    assert any(ITEMS[each].tempered for each in first_hour.kit.worn)
    assert max(each.peril for each in first_hour.missions) >= 1
    assert set(first_hour.villains) & set(CHAMPIONS)
    assert summarise([first_hour]).turns_to_level == {
        "10": first_hour.turns_to_level[10], "25": None, "50": None
    }  # fmt: skip


def test_the_first_hour_keeps_the_pace_and_leaves_a_use_for_gold(first_hour):
    for name in ("turns to level 50", "levels with nothing to buy"):
        figure, target = figures.CAREER_TARGETS[name]
        assert target.judge([figure(first_hour)]).met, name


@pytest.mark.parametrize("what", ["villains", "relics", "events"])
def test_the_first_hour_leaves_half_to_be_seen(first_hour, what):
    assert 0 < figures.percent_seen(what, first_hour) <= 50


@pytest.mark.parametrize(
    ("kind", "bot"),
    [(kind, bot) for kind in BOTS for bot in BOTS[kind] if bot in ("auto", "greedy")],
)
def test_the_hastiest_bots_find_no_shortcut(kind, bot):
    runs = [play_out(Trial(kind, "warrior", 20, bot), "1", number) for number in range(4)]
    rate = sum(each.experience for each in runs) / sum(each.turns for each in runs)
    assert experience_to_reach(50) / rate >= figures.FEWEST_TURNS


@pytest.mark.parametrize(("bouts", "rounds"), [(1, 0), (3, 0), (5, 0), (3, 1), (3, 2)])
def test_simulating_bout_after_bout_is_no_shortcut(bouts, rounds):
    class Hasty:
        def choose(self, view):
            if view.battle:
                return "auto" if view.battle.round > rounds else best_move(view.battle)
            if view.arena.bout > bouts:
                return "cash out"
            return "fight" if rounds else "auto"

    runs = [play(Trial("arena", "knight", 30, ""), (), Hasty(), Dice(str(n))) for n in range(12)]
    rate = sum(each.experience for each in runs) / sum(each.turns for each in runs)
    assert experience_to_reach(50) / rate >= figures.FEWEST_TURNS


def test_the_first_escape_can_bring_a_level():
    runs = (play_out(Trial("escape", "wizard", 1, "greedy"), "1", number) for number in range(10))
    assert sum(each.experience >= experience_to_reach(2) for each in runs) >= 5


def test_a_bot_buys_better_gear_sells_the_old_and_pays_the_smith():
    kit = errands.run(Kit(5000, typical_gear(4), ("smoke-bomb",)), "wizard", 12, "seed")
    assert [(ITEMS[it].level, ITEMS[it].tempered > 0) for it in kit.worn] == [(12, True)] * 3
    assert kit.pack == ("healing-draught",) * 2
    assert kit.gold < errands.wishes(kit, "wizard", 12)


@pytest.mark.parametrize(
    ("levels", "longest"), [(range(1, 41, 3), 2), ([1, 2, 6, *range(7, 50)], 3), (range(1, 36), 5)]
)
def test_levels_with_no_new_villain_are_counted_up_to_40(levels, longest):
    career = Career(PLAN, "1")
    career.villains = {str(level): First(0, level) for level in levels}
    assert figures.levels_with_no_new_villain(career) == longest


def test_a_level_has_nothing_to_buy_if_no_mission_of_it_left_a_wish():
    career = Career(PLAN, "1")
    wishes = [(1, 0), (1, 30), (2, 0), (3, 9)]
    career.missions = [Played("escape", level, 0, True, 9, 0, 0, wish) for level, wish in wishes]
    assert figures.levels_with_nothing_to_buy(career) == 1


@pytest.mark.parametrize(
    ("turns", "met"), [([5000, 5100, 5200], False), ([5000, 6500], True), ([16_000], False)]
)
def test_a_mean_misses_only_beyond_its_sampling_error(turns, met):
    assert Between(6000, 15_000).judge(turns).met is met


def test_the_chart_ends_at_the_top_level_in_the_careers_last_hour():
    career = Career(PLAN, "1")
    career.turns, career.turns_to_level = 6000, {level: 120 * level for level in range(1, 51)}
    lines = ElementTree.fromstring(draw([career])).findall("{*}polyline")
    assert len(lines) == 5 and lines[1].get("points").endswith(" 402.0,52.0")
