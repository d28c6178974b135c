"""Each class's two attacks, and who converts whom."""

import pytest

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.siege.content import FIRST_POSTS
from swingy_web.game.siege.events import Charged, Converted
from tests.game.besieged import Besieged

SEEDS = [str(seed) for seed in range(30)]


def converts(siege, *commands):
    return bool(siege.play(*commands, then_wait=6).told(Converted))


@pytest.mark.parametrize("hero_class", CLASSES)
def test_an_attack_goes_for_the_nearest_villain_unless_it_is_aimed(hero_class):
    def damage(command):
        siege = Besieged(hero_class).villain(700, 870).villain(920, 1050)
        return [bool(each) for each in siege.play(command, then_wait=4).damage]

    assert damage("shoot") == [True, False]
    assert damage("shoot 920 1050") == [False, True]


@pytest.mark.parametrize("hero_class", ["warrior", "knight"])
def test_melee_does_not_reach_across_the_field(hero_class):
    assert Besieged(hero_class).villain(700, 600).play("shoot", then_wait=8).damage == [0]


def test_a_kings_coin_converts_a_blue_villain_on_35_percent_of_hits():
    sieges = (Besieged("king", str(seed)).villain(700, 950, "blue") for seed in range(3000))
    assert 0.325 < sum(bool(each.play("shoot").told(Converted)) for each in sieges) / 3000 < 0.375


def test_a_rangers_coin_bag_always_converts_a_blue_villain():
    for seed in SEEDS:
        siege = Besieged("ranger", seed).charged().villain(700, 900)
        siege.villain(200, 100, "blue", "dodging", pace=12, drift=6)
        assert siege.play("secondary", then_wait=14).told(Converted)


def test_the_wizard_never_converts():
    for seed in SEEDS:
        siege = Besieged("wizard", seed).charged().villain(700, 900, "blue")
        assert not converts(siege, "secondary", *["shoot"] * 10)
        assert siege.damage[0]


@pytest.mark.parametrize("hero_class", [each for each in CLASSES if each != "wizard"])
def test_every_other_class_converts_the_blue_and_only_the_blue(hero_class):
    def tries(*marks):
        sieges = (Besieged(hero_class, seed).charged().villain(700, 870, *marks) for seed in SEEDS)
        return [converts(each, "secondary", "shoot", "shoot") for each in sieges]

    assert any(tries("blue"))
    assert not any(tries())


def test_a_convert_relieves_the_weakest_of_a_full_army():
    siege = Besieged("ranger").charged().villain(700, 800, "blue", kind="ghost")
    for _ in range(FIRST_POSTS):
        siege.ally()
    siege.state.army[3].hit_points = 1
    army = siege.play("secondary", then_wait=3).state.army
    assert (len(army), army[-1].kind) == (FIRST_POSTS + 1, "ghost")
    assert min(each.hit_points for each in army) > 1


def test_the_secondary_is_ready_after_enough_time():
    siege = Besieged().play(then_wait=99)
    assert "secondary" not in siege.view.commands
    with pytest.raises(BadInput, match="Barrage is not ready"):
        siege.play("secondary")
    assert siege.play("wait").told(Charged)
    assert "northeast secondary" in siege.view.commands
    assert not siege.play("secondary").view.siege.secondary.ready


@pytest.mark.parametrize("hero_class", CLASSES)
def test_the_secondary_is_ready_after_several_shots_that_land(hero_class):
    def is_ready(command):
        siege = Besieged(hero_class).villain(700, 900).play(*[command] * 16)
        return siege.view.siege.secondary.ready

    assert is_ready("shoot")
    assert not is_ready("shoot 700 1400")


def test_the_barrage_grows_the_longer_it_has_charged():
    short, long = (Besieged().play(then_wait=steps).play("secondary") for steps in (100, 300))
    assert len(long.state.shots) == 3 * len(short.state.shots) > 0


def test_the_wizards_shots_swerve_and_the_kings_stray_more_than_the_rangers():
    def spread(hero_class):
        sieges = (Besieged(hero_class, seed).play("shoot", then_wait=5) for seed in SEEDS)
        return max(abs(each.state.shots[0].x - 700) for each in sieges)

    assert spread("king") > spread("ranger") > 0
    wizard = Besieged().play("shoot")
    assert len({wizard.play("wait").state.shots[0].dx for _ in range(5)}) > 1


def test_a_flask_bursts_on_the_neighbours():
    siege = Besieged("alchemist").villain(700, 700).villain(800, 700).villain(1100, 700)
    assert [*map(bool, siege.play("shoot", then_wait=5).damage)] == [True, True, False]


def test_the_cloud_heals():
    siege = Besieged("alchemist").charged()
    siege.state.army[0].hit_points = 50
    assert siege.play("secondary", then_wait=20).wounds == 28


def test_the_charge_carries_the_warrior_through_a_file_of_villains():
    siege = Besieged("warrior").charged().villain(700, 850).villain(700, 600).play("secondary")
    assert all(siege.damage)
    assert siege.state.army[0].y < 600


@pytest.mark.parametrize(
    ("hero_class", "command"),
    [("knight", "shoot"), ("knight", "secondary"), ("assassin", "secondary")],
)
def test_the_sword_the_shield_and_vanishing_each_save_from_a_shot(hero_class, command):
    def wounds(command):
        siege = Besieged(hero_class).charged().shot_from_the_north()
        return siege.play("wait", "wait", command, then_wait=6).wounds

    assert wounds(command) == 0 < wounds("wait")


def test_at_a_rally_all_allies_fire_together():
    siege = Besieged("king").charged().ally().ally().villain(700, 100).play("secondary")
    assert {shot.owner for shot in siege.state.shots} == {each.id for each in siege.state.army}
