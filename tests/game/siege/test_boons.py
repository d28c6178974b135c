"""One boon of three is picked after each wave, and each does what it says."""

import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.siege import waves
from swingy_web.game.siege.boons import BOONS, usable
from swingy_web.game.siege.state import Siege
from swingy_web.missions import saves
from tests.game.besieged import NEVER, Besieged


def offered(hero_class="wizard", seed="1"):
    return Besieged(hero_class, seed).at_the_end_of(1).play("wait")


def with_and_without(boon, measure, hero_class="ranger", held=()):
    return [measure(Besieged(hero_class).holding(*held, *each)) for each in ([boon], [])]


def hits(siege, *commands):
    return [bool(each) for each in siege.play(*commands, then_wait=8).damage]


def test_three_are_offered_after_a_wave_and_not_before():
    assert Besieged(waves=True).view.offer is None
    siege = offered()
    assert len({each.id for each in siege.view.offer}) == 3
    assert {"take 1", "take 2", "take 3", "wait"} <= set(siege.view.commands)


def test_the_field_stands_still_for_the_pick():
    siege = offered().drop("purse", 100)
    before, second = siege.seen, siege.view.offer[1].id
    view = siege.play("take 2").view
    assert (view.boons, view.offer) == ((second,), None)
    assert (view.siege.step, view.siege.drops) == (before.step, before.drops)
    with pytest.raises(BadInput, match="No boon"):
        siege.play("take 1")


def test_a_step_declines_the_offer_and_a_refused_one_does_not():
    siege = offered()
    with pytest.raises(BadInput):
        siege.play("secondary")
    assert siege.view.offer
    assert (siege.play("north").view.offer, siege.view.boons) == (None, ())


def test_a_reload_changes_no_offer():
    siege = offered()
    offer, siege.state = siege.view.offer, saves.load(saves.dump(siege.state), Siege)
    assert siege.view.offer == offer == offered().view.offer


@pytest.mark.parametrize(
    ("hero_class", "useless"),
    [
        ("wizard", "another-post pamphlets musket-drill long-arm whirligig long-goodbye"),
        ("warrior", "bodkins forked-shot ricochet long-view long-goodbye"),
        ("ranger", "thrown-edge fly-swatter hairline-cracks bonfire-night last-post"),
    ],
)
def test_nothing_useless_is_offered(hero_class, useless):
    offers = {it.id for seed in range(80) for it in offered(hero_class, str(seed)).view.offer}
    assert set(useless.split()) <= BOONS.keys() - offers
    assert len(offers) >= 20


def test_a_boon_opens_those_that_build_on_it():
    def opened(siege):
        return {it.id for it in usable(siege.state)} - {
            it.id for it in usable(Besieged("knight").state)
        }

    assert "forked-shot" in opened(Besieged("knight").holding("thrown-edge"))
    assert opened(Besieged("knight").holding("cold-iron")) == {"hairline-cracks"}
    assert opened(Besieged("knight").ally()) == {"musket-drill", "last-post"}


def skirmish(hero_class, boons):
    """A little of everything happens: hits, falls, wounds, drops and a cleared wave."""
    siege = Besieged(hero_class).holding(*boons).ally().ally().drop("purse").drop("purse", 900)
    siege.state.army[0].hit_points, siege.state.army[0].max_hit_points = NEVER // 2, NEVER
    siege.state.stones, siege.state.step = 7, 80
    siege.villain(700, 850, kind="old-tusker", summoned=True).villain(700, 720).villain(700, 1250)
    siege.villain(1300, 1050).villain(400, 400).villain(930, 850, hit_points=60)
    siege.villain(700, 800, hit_points=40, spells={"burning": 999, "chilled": 999})
    siege.shot_from_the_north(99).shot_from_the_north(99).shot_from_the_north(99)
    siege.play(*["shoot 700 0"] * 10, "east", *["shoot 1300 1050"] * 4, "west").charged()
    for _ in range(3):
        siege.shot_from_the_north().state.hostile_shots[-1].y = 1000
    siege.play("wait", "secondary 700 1400", then_wait=13)
    midway = siege.damage, siege.seen
    siege.state.villains.clear()
    siege.at_the_end_of(2).play("wait")
    tick = siege.tick()
    arrivals = [waves.spawn(siege.field, tick).marks for _ in range(30)]
    return midway, siege.seen.army, siege.seen.stones, arrivals


@pytest.mark.parametrize("hero_class", CLASSES)
def test_every_boon_that_a_class_is_offered_changes_its_siege(hero_class):
    for held in [], ["cold-iron", "hot-pitch", "thrown-edge"]:
        known = usable(Besieged(hero_class).ally().state) if held else []
        bare, state = skirmish(hero_class, held), Besieged(hero_class).holding(*held).ally().state
        new = [it.id for it in usable(state) if it not in known]
        if held and Besieged(hero_class).seen.shot_speed:
            new = [each for each in new if each in ("hairline-cracks", "bonfire-night")]
        assert [each for each in new if skirmish(hero_class, [*held, each]) == bare] == []


def test_bodkins_pierce():
    def file(siege):
        return hits(siege.villain(y=900).villain(y=750), "shoot")

    assert with_and_without("bodkins", file) == [[True, True], [True, False]]


def test_a_forked_shot_pierces_and_leaps_as_the_main_one_does():
    def beside(siege):
        return hits(siege.villain(810, 550).villain(1200, 550), "shoot 700 0")

    assert with_and_without("forked-shot", beside) == [[True, False], [False, False]]
    assert beside(Besieged("ranger").holding("forked-shot", "ricochet")) == [True, True]


def test_a_homing_shot_finds_what_it_was_not_aimed_at():
    def aside(siege):
        return hits(siege.villain(950, 400), "shoot 700 0")

    assert with_and_without("homing-instinct", aside) == [[True], [False]]


@pytest.mark.parametrize(
    ("boon", "y"), [("long-arm", 720), ("whirligig", 1250), ("thrown-edge", 400)]
)
def test_a_sweep_reaches_more(boon, y):
    def reached(siege):
        return hits(siege.villain(y=y), "shoot 700 0")

    assert with_and_without(boon, reached, "warrior") == [[True], [False]]


def test_another_post_makes_room_for_eight_allies():
    siege = Besieged("king").holding("another-post")
    sizes = [len(siege.at_the_end_of(1).play("wait").seen.army) - 1 for _ in range(9)]
    assert sizes == [1, 2, 3, 4, 5, 6, 7, 8, 8]


def test_the_secondary_charges_half_again_as_fast():
    def charge(siege):
        return siege.play(then_wait=50).seen.secondary.charge

    assert with_and_without("quick-match", charge) == pytest.approx([75, 50], abs=1)


def test_a_blast_sets_off_the_next():
    siege = Besieged("warrior").holding("going-off")
    for y in (850, 600, 350, 100):
        siege.villain(y=y, hit_points=1)
    assert siege.play("shoot").view.tally.beaten == 4


def test_a_ward_takes_only_so_much_off_one_hit():
    def wounds(*attacks):
        siege = Besieged("warrior")
        siege.state = replace(siege.state, spells={"warded": 999})
        for attack in attacks:
            siege.shot_from_the_north(attack).play(then_wait=5)
        return siege.wounds

    assert wounds(20) == 0 < wounds(20, 20) < wounds(90)


def test_the_wizard_converts_nobody_with_any_boon():
    siege = Besieged().holding(*(each.id for each in usable(Besieged().state))).charged()
    siege.villain(700, 900, "blue")
    assert len(siege.play("secondary", *["shoot"] * 30).seen.army) == 1


def test_a_boons_parts_write_its_sentence():
    assert BOONS["another-post"].text == (
        "Your army has 2 more posts. When a wave is cleared, a volunteer fills an empty post. "
        "Works in the Siege."
    )
