"""Moving, allies, the villains' attributes, and the end."""

import pytest

from swingy_web.errors import BadInput
from swingy_web.game.content.properties import PROPERTIES
from swingy_web.game.content.relics import RELICS
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.core.events.party import Beaten, Gained, Levelled
from swingy_web.game.core.kit import Kit
from swingy_web.game.effects.loadout import Loadout
from swingy_web.game.siege import rules
from swingy_web.game.siege.events import Repelled, Slipped
from swingy_web.game.siege.view import score
from tests.game.besieged import NEVER, Besieged


def places(siege):
    return [(each.x, each.y) for each in siege.view.siege.army]


@pytest.mark.parametrize(
    ("command", "place"),
    [("wait", (700, 1050)), ("n", (700, 1004)), ("SE shoot", (733, 1083)), ("west", (654, 1050))],
)
def test_a_step_is_one_move_of_eight_or_none(command, place):
    assert places(Besieged().play(command)) == [place]


def test_the_field_cannot_be_left():
    assert places(Besieged().play(*["southwest"] * 40)) == [(46, 1354)]


@pytest.mark.parametrize("command", ["fight", "travel 3 4", "shoot 3", "shoot north", "ne 2"])
def test_other_words_are_refused(command):
    with pytest.raises(BadInput):
        Besieged().play(command)


def test_an_ally_moves_with_the_player_and_shoots_too():
    siege = Besieged().ally().villain(700, 500).play("east", "east", then_wait=12)
    assert places(siege) == [(792, 1050), (792, 952)]
    assert siege.damage[0]


def test_an_ally_shields_the_hero():
    siege = Besieged().ally().shot_from_the_north().play(then_wait=8)
    assert siege.wounds == 0
    assert siege.state.army[1].hit_points < 40


def test_the_siege_ends_when_the_last_character_falls_and_not_with_the_hero():
    siege = Besieged().ally().play("wait").villain(700, 1140, attack=999, attacks_in=0)
    view = siege.play("wait").view
    assert (view.status, view.party[0].hit_points) == ("playing", 0)
    assert places(siege.play("north shoot")) == [(700, 906)]
    with pytest.raises(BadInput, match="fallen hero"):
        siege.play("use healing flask")
    assert siege.shot_from_the_north(attack=999).play("wait", "wait").view.status == "lost"


def test_a_dodger_gets_out_of_the_way_of_a_shot():
    def damage(*marks):
        return Besieged("assassin").villain(700, 500, *marks).play("shoot", then_wait=8).damage[0]

    assert damage("dodging") == 0 < damage()


def test_only_a_relentless_villain_comes_back():
    siege = Besieged().villain(100, 1395, pace=10).villain(200, 1395, "relentless", pace=10)
    assert [each.returns for each in siege.play("wait").told(Slipped)] == [False, True]
    assert [(each.y, each.attack) for each in siege.state.villains] == [(0, 25)]


def test_an_approaching_villain_lines_up_with_the_player():
    siege = Besieged().villain(500, 0, "approaching", pace=10).villain(500, 0, pace=10)
    assert [each.x for each in siege.play(then_wait=30).state.villains] == [700, 500]


def test_a_melee_villain_fires_nothing_and_comes_to_strike():
    siege = Besieged().villain(100, 1050, "melee", pace=30, attacks_in=0).play(then_wait=10)
    assert (siege.state.hostile_shots, siege.wounds) == ([], 0)
    assert siege.play(then_wait=10).wounds


def test_a_skeleton_rises_once_at_half_its_hit_points():
    siege = Besieged("knight").villain(700, 900, kind="skeleton", hit_points=10, max_hit_points=10)
    assert siege.play("shoot").damage == [5]
    assert siege.play("shoot").told(Beaten)


def test_a_dragons_fire_bypasses_defense():
    demon, dragon = (
        Besieged().shot_from_the_north(kind=kind).play(then_wait=8) for kind in ("demon", "dragon")
    )
    assert dragon.wounds > demon.wounds


def test_a_flask_takes_a_step():
    siege = Besieged(kit=Kit(pack=("healing-flask",))).shot_from_the_north().play(then_wait=8)
    view = siege.play("use healing flask").view
    assert (view.party[0].hit_points, view.party[0].pack, view.siege.step) == (80, (), 9)


def test_it_pays_by_the_wave_cleared_and_levels_apply_afterwards():
    def ended(*commands):
        siege = Besieged()
        paid = [siege.at_the_end_of(n).play("wait").told(Repelled)[0] for n in range(1, 7)]
        assert siege.view.party[0].level == 1
        siege.state.next_in = NEVER
        return siege.shot_from_the_north(attack=999).play(*commands), paid

    (fallen, paid), (abandoned, _) = ended(*["wait"] * 5), ended("abandon")
    assert fallen.view.status == "lost"
    gained = Gained(0, sum(each.experience for each in paid), "battle")
    assert fallen.told(Gained) == abandoned.told(Gained) == [gained]
    assert fallen.told(Levelled) == [Levelled(0, 2)]
    assert fallen.view.party[0].gold == sum(each.gold for each in paid) > 0


def test_a_siege_saved_before_the_wall_had_stones_keeps_its_pay():
    siege = Besieged()
    siege.state.wave, siege.state.owed = 4, None
    assert siege.view.tally.experience == 1620
    (paid,) = siege.at_the_end_of(4).play("wait").told(Repelled)
    assert siege.view.tally.experience == 1620 + paid.experience


def test_each_villain_that_gets_past_costs_a_stone_and_a_bare_wall_ends_nothing():
    siege = Besieged()
    for left in (9, 8, 7, 6, 5, 4, 3, 2, 1, 0, 0):
        assert siege.villain(100, 1395, pace=10).play("wait").seen.stones == left
    assert siege.view.status == "playing"


def test_a_wave_pays_by_the_stones_that_stand_and_then_one_is_put_back():
    def cleared(stones):
        siege = Besieged().at_the_end_of(9)
        siege.state.stones = stones
        (paid,) = siege.play("wait").told(Repelled)
        return paid.experience, paid.gold, siege.seen.stones

    whole, half, bare = map(cleared, (10, 5, 0))
    assert whole[:2] == pytest.approx((2 * bare[0], 2 * bare[1]), abs=1)
    assert whole[0] > half[0] > bare[0] > 0
    assert (whole[2], half[2], bare[2]) == (10, 6, 1)


def test_a_siege_keeps_the_rate_that_it_began_with(monkeypatch):
    old = Besieged()
    monkeypatch.setattr(rules, "STEPS_A_SECOND", 12)
    assert (old.play("wait").seen.rate, Besieged().seen.rate) == (8, 12)


@pytest.mark.parametrize("far", [130, 200, 300, 450, 900])
@pytest.mark.parametrize("command", ["wait", "north"])
def test_no_shot_hits_within_five_steps_of_being_fired(far, command):
    siege = Besieged(peril=1).villain(700, 1050 - far - 46 * (command == "north"), attacks_in=0)
    siege.state.wave = 40
    (shot,) = siege.play(command).seen.shots
    siege.state.villains.clear()
    assert shot.arming == 5
    assert not siege.play(*[command] * 5).wounds
    assert command == "north" or siege.play(then_wait=8).wounds


SIEGE_PERKS = [it for it in (TALENTS | RELICS | PROPERTIES).values() if "the Siege" in it.text]


@pytest.mark.parametrize("entry", SIEGE_PERKS, ids=lambda entry: entry.id)
def test_what_says_that_it_works_in_the_siege_does(entry):
    def dealt_and_taken(*perks):
        siege = Besieged("warrior", talents=perks).villain(y=900, defense=10)
        siege.state.army[0].hit_points = siege.state.army[0].max_hit_points = NEVER
        for _ in range(60):
            siege.shot_from_the_north(100).play("shoot")
        return siege.damage[0], NEVER - siege.state.army[0].hit_points

    plain = Loadout([entry]).plain
    (dealt, taken), (bare_dealt, bare_taken) = dealt_and_taken(entry.id), dealt_and_taken()
    assert (dealt > bare_dealt) == (plain.deals > 0 or plain.criticals > 0 or plain.pierces > 0)
    assert taken / bare_taken == pytest.approx(1 + plain.takes / 100, abs=0.02)


def test_the_score_is_the_wave_and_then_the_villains_beaten():
    assert score(13, 1) > score(12, 5000) > score(12, 85) == 12_085
    assert score(1, 0) == 0
