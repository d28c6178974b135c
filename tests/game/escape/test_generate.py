from statistics import fmean

import pytest

from swingy_web.game.battle.forecast import forecast
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import neighbours, ways
from swingy_web.game.core.heroes import Member, experience_to_reach
from swingy_web.game.core.party.state import Party
from swingy_web.game.escape.belts import belt_count, lay_belts
from swingy_web.game.escape.board import side_for
from swingy_web.game.escape.generate import generate
from swingy_web.game.escape.spawning import spawn_tables, toll

SEEDS_BY_LEVEL = {1: 300, 2: 100, 3: 100, 4: 60, 5: 60, 7: 30, 10: 20, 13: 10, 30: 3, 50: 1}


def boards(level):
    for seed in range(SEEDS_BY_LEVEL[level]):
        hero = Member(list(CLASSES)[seed % len(CLASSES)], experience_to_reach(level))
        yield hero, generate(Party((hero,)), Dice(str(seed)))


def reached(board, cost_of):
    centre = board.side // 2, board.side // 2
    return ways(centre, lambda cell: cost_of(cell) if board.area.holds(cell) else None)


def fewest_fights_out(board, dares):
    def cost(cell):
        site = board.site_at(cell)
        foe = site.guard.foe if site and site.post == cell else board.foe_at(cell)
        if site and foe:
            return 1 if dares(None) else None
        return 0 if foe is None else 1 if dares(foe) else None

    return next(way.cost for way in reached(board, cost) if board.area.margin(way.end) == 0)


@pytest.mark.parametrize("level", SEEDS_BY_LEVEL)
def test_each_belt_costs_a_fight_and_one_way_out_is_within_the_heros_strength(level):
    for hero, board in boards(level):
        belts = belt_count(board.side)
        gates = {table.gatekeeper for table in spawn_tables(hero, belts)}
        assert board.side == side_for(level)
        assert fewest_fights_out(board, lambda _: True) == belts
        assert fewest_fights_out(board, gates.__contains__) == belts
        others = {foe.kind for foe in board.foes} ^ {"demon", "ghost", "superbat"}
        assert others <= ({"wolf", "goblin"} if level >= 4 else set())
        assert ({foe.rank for foe in board.foes} == {1}) == (level <= 3)


@pytest.mark.parametrize("hero_class", CLASSES)
def test_at_every_level_the_gates_can_be_fought_one_after_another_with_no_healing(hero_class):
    for level in range(1, 51):
        hero = Member(hero_class, experience_to_reach(level))
        stats = hero.stats
        for table in spawn_tables(hero, belt_count(side_for(level))):
            odds = forecast(stats, table.gatekeeper.stats)
            assert odds.win_per_mille >= 990
            stats = stats._replace(hit_points=stats.hit_points - odds.wounds)


def test_a_first_map_holds_three_demons_and_a_shrine_in_plain_sight_and_reach():
    for _, board in boards(1):
        ways_in = reached(board, lambda c, b=board: None if b.foe_at(c) or b.is_misty(c) else 1)
        inside = {way.end for way in ways_in}
        edge = {near for cell in inside for near in neighbours(cell) if not board.is_misty(near)}
        assert any(map(board.has_shrine, inside))
        assert sum(foe.kind == "demon" for foe in filter(None, map(board.foe_at, edge))) >= 3


def test_belts_run_from_one_to_five_and_the_last_is_near_the_border():
    assert [belt_count(side_for(level)) for level in (1, 3, 7, 10, 50)] == [1, 2, 3, 4, 5]
    assert lay_belts(255, Dice("belts"))[-1].radius == 123


def expected(table, measure):
    def mean(weights):
        return fmean(map(measure, weights), weights.values())

    share = table.brute_percent / 100
    return mean(table.common) * (1 - share) + mean(table.brutes) * share


@pytest.mark.parametrize("hero_class", CLASSES)
@pytest.mark.parametrize("level", [3, 5, 10, 20, 30, 50])
def test_each_belt_is_harder_and_richer_than_the_last(hero_class, level):
    hero = Member.typical(hero_class, level)
    belts = spawn_tables(hero, belt_count(side_for(level)))
    for measure in (
        lambda foe: toll(hero.stats, foe),
        lambda foe: foe.level,  # Its drops.
        lambda foe: foe.stats.hit_points,  # The gold and the score.
    ):
        means = [expected(table, measure) for table in belts]
        assert means == sorted(set(means))
