"""One hand gives everyone the same villains and treasure, on maps that differ."""

from collections import Counter
from itertools import product

import pytest

from swingy_web.daily.service import KIND, LEVEL, lent_class, twist_of
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Found, Looted
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.options import Options
from swingy_web.game.escape import places, rules
from swingy_web.game.escape.board import CHEST
from swingy_web.game.kinds import KINDS

DAYS = len(KINDS[KIND].twists)


def begin(day, seed):
    options = Options(twists=(twist_of(day).id,), hand=f"day {day}")
    board, outcome = rules.start([Member.typical(lent_class(day), LEVEL)], Dice(seed), options)
    return board, outcome.state.party


def cells_of(board):
    return list(product(range(board.side), repeat=2))


def on_offer(board, party, seed):
    treasure = Counter()
    for cell in cells_of(board):
        site = board.site_at(cell)
        if board.things[board.index(cell)] == CHEST or (site and site.guard and site.cell == cell):
            there = rules.arrive(board, party, cell)
            opened = places.visit(board, there.clearing(site.post) if site else there, Dice(seed))
            treasure[tuple(it for it in opened.events if isinstance(it, Looted | Found))] += 1
    villains = Counter(filter(None, map(board.foe_at, cells_of(board))))
    return villains, [each.guard for each in board.sites], board.hunter, board.theme, treasure


@pytest.mark.parametrize("day", range(DAYS))
def test_every_map_of_a_day_holds_the_same(day):
    first, *others = (on_offer(*begin(day, seed), seed) for seed in "abc")
    assert others == [first] * 2
    assert first[-1].total() == 4 and all(first[-1])
    assert on_offer(*begin(day + DAYS, "a"), "a") != first


def test_one_map_does_not_tell_where_anothers_treasure_and_villains_are():
    boards = [begin(0, str(seed))[0] for seed in range(12)]
    for hoard in zip(*(board.hoards for board in boards), strict=True):
        assert len({cell for cell, _ in hoard}) >= 3  # A map has only four corners.
    posts = [cell for cell in cells_of(boards[0]) if all(it.foe_at(cell) for it in boards)]
    assert posts and all(len({it.foe_at(cell) for it in boards}) > 1 for cell in posts)


def test_every_class_meets_every_twist():
    days = range(len(CLASSES) * DAYS)
    assert len({(lent_class(day), twist_of(day).id) for day in days}) == len(days)
