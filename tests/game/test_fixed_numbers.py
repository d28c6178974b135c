import pytest

from swingy_web.game.content.villains import VILLAINS, Foe
from swingy_web.game.core.heroes import (
    Member,
    experience_for,
    experience_to_leave,
    level_of,
    stats_of,
)
from swingy_web.game.escape.board import side_for


@pytest.mark.parametrize(
    ("hero_class", "stats"),
    [("wizard", (13, 7, 80)), ("warrior", (15, 3, 110)), ("alchemist", (25, 2, 90))],
)
def test_starting_stats(hero_class, stats):
    assert Member(hero_class, 0).stats == stats


@pytest.mark.parametrize(
    ("kind", "letter", "stats", "xp_gain"),
    [
        ("demon", "V", (15, 3, 50), 450),
        ("ghost", "G", (25, 5, 100), 500),
        ("superbat", "S", (40, 10, 150), 600),
    ],
)
def test_villains_of_rank_1(kind, letter, stats, xp_gain):
    assert (VILLAINS[kind].letter, Foe(kind).stats, Foe(kind).xp_gain) == (letter, stats, xp_gain)


def test_a_rank_multiplies_stats_and_adds_a_little_experience():
    assert (Foe("ghost", 2).stats, Foe("ghost", 4).xp_gain) == ((37, 7, 150), 560)


def test_experience_to_leave_each_level():
    assert [experience_to_leave(level) for level in range(1, 6)] == [1000, 2450, 4800, 8050, 12200]


@pytest.mark.parametrize(
    ("experience", "level"), [(0, 1), (999, 1), (1000, 2), (2449, 2), (2450, 3), (10**9, 50)]
)
def test_level_follows_from_experience(experience, level):
    assert level_of(experience) == level


def test_three_levels_double_the_starting_stats():
    assert stats_of("wizard", 4) == (26, 14, 160)


def test_a_villain_gives_half_the_level_and_its_xp_gain():
    assert [experience_for(Foe("demon"), level) for level in (1, 2, 7)] == [450, 451, 453]


def test_side_of_the_map():
    assert [side_for(level) for level in (1, 2, 3, 7, 50)] == [9, 15, 19, 39, 255]
