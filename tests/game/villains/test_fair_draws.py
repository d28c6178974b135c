"""The Arena keeps its later villains for later, and its bands fair to a veteran."""

from statistics import fmean

import pytest

from swingy_web.game import effects as fx
from swingy_web.game.arena.bands import CHAMPIONS
from swingy_web.game.arena.bouts import draw
from swingy_web.game.battle.state import line_up
from swingy_web.game.battle.strength import toll
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member, experience_to_reach
from swingy_web.game.core.party.state import Party
from swingy_web.game.effects.scene import several


def test_a_champion_summons_only_kinds_that_every_hero_meets_at_once():
    techniques = (each for kind in CHAMPIONS for each in VILLAINS[kind].techniques)
    actions = (action for each in techniques for action in several(each.then))
    summoned = {each.kind for each in actions if isinstance(each, fx.Summon)}
    assert max(VILLAINS[kind].from_level for kind in summoned) <= 2


def mean_toll(level):
    others = (Member(each, experience_to_reach(level)) for each in ("king", "ranger"))
    party = Party((Member.typical("wizard", level), *others))
    bouts = (draw(party, 2, Dice(str(number))) for number in range(20))
    return fmean(toll(line_up(party.members, each.enemies).fighters) for each in bouts)


def test_a_band_takes_no_more_of_a_party_after_level_20():
    """Each of these levels brings a new rank, so that the draw has bands that are hard enough."""
    assert mean_toll(31) == pytest.approx(mean_toll(20), rel=0.05)
