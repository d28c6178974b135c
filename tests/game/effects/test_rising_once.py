"""Whoever has several ways to rise gets up once, by the strongest."""

import pytest

from swingy_web.game import effects as fx
from swingy_web.game.battle.duel import duel
from swingy_web.game.battle.melee import Melee
from swingy_web.game.battle.state import Enemy, line_up
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.events.battle import Healed
from swingy_web.game.core.heroes import Member
from swingy_web.game.escape.twists import TWISTS
from tests.game.fought import Even

ENCORE = tuple(each.id for each in TWISTS if each.name == "Encore")


@pytest.mark.parametrize("kind, percent", [("skeleton", 50), ("demon", 40)])
def test_under_encore_each_villain_gets_up_once_and_a_skeleton_at_half(kind, percent):
    hero, foe = Member.typical("warrior", 10), Foe(kind)
    _, events = duel(hero, foe, Even(), hazards=ENCORE)
    rises = [each.amount for each in events if isinstance(each, Healed)]
    assert rises == [foe.stats.hit_points * percent // 100]
    assert Melee(line_up([hero], [Enemy(foe)], (), ENCORE)).dial(fx.Rises, 1) == percent
