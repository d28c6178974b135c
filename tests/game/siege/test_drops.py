"""Villains drop things that are worth moving for."""

from swingy_web.game.siege.content import PRIZES
from swingy_web.game.siege.drops import DEEDS
from swingy_web.game.siege.events import PickedUp
from tests.game.besieged import Besieged


def dropped(wave, *boons, stones=5, peril=0):
    siege = Besieged("warrior", peril=peril).holding(*boons)
    siege.state.wave, siege.state.stones, tick = wave, stones, siege.tick()
    for _ in range(1000):
        tick.harm(siege.villain(hit_points=1).state.villains[-1], 100)
    return [each.look for each in siege.state.drops]


def test_some_villains_drop_something_from_the_second_wave():
    assert not dropped(1)
    assert 125 < len(dropped(2)) < 195 < len(dropped(2, "lodestone"))
    assert set(dropped(2)) == set(PRIZES) == set(DEEDS)


def test_no_stone_drops_for_a_whole_wall_and_no_heart_in_lean_times():
    assert "stone" not in dropped(2, stones=10)
    assert "heart" not in dropped(2, peril=3)


def test_a_drop_must_be_reached_before_it_fades():
    assert Besieged().drop("purse", 900).play("east", "east", "east").told(PickedUp)
    siege = Besieged().drop("purse", 900).play(then_wait=63)
    assert siege.seen.drops
    assert not (siege.play("wait").seen.drops or siege.view.tally.gold)


def test_each_drop_does_what_it_says():
    def after(look, command="wait"):
        siege = Besieged("warrior").villain(y=850).shot_from_the_north().drop(look)
        siege.state.army[0].hit_points, siege.state.stones = 10, 5
        return siege.play("wait", command)

    assert after("heart").seen.army[0].hit_points == 32
    assert after("surge").seen.secondary.ready
    assert after("fury", "shoot").damage[0] >= 2 * after("purse", "shoot").damage[0]
    assert after("bomb").damage[0] and not after("bomb").seen.shots
    assert after("stone").seen.stones == 7
    assert after("purse").view.tally.gold == 3
