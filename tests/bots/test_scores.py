"""A score neither grows nor shrinks much with the hero's level."""

from statistics import fmean

import pytest

from swingy_web.game.bots.simulation import Trial, play_out


@pytest.mark.parametrize(
    ("kind", "bot"), [("escape", "greedy"), ("quest", "careful"), ("arena", "careful")]
)
def test_a_veteran_scores_much_as_a_new_hero_does(kind, bot):
    def score(level):
        runs = (play_out(Trial(kind, "ranger", level, bot), "1", number) for number in range(6))
        return fmean(each.score for each in runs if each.won)

    assert 2 / 3 < score(45) / score(1) < 3 / 2
