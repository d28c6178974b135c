"""Each step of Peril adds a rule to the Siege."""

import pytest

from swingy_web.game.kinds import KINDS
from swingy_web.game.siege import waves
from swingy_web.game.siege.events import Repelled
from tests.game.besieged import Besieged


def shot_speed(siege):
    return siege.villain(y=100, attacks_in=0).play("wait").seen.shots[0].dy


def villains_attack(siege):
    return waves.strength("superbat", siege.tick()).attack


def flasks_drunk(siege):
    return siege.at_the_end_of(5).play("wait").view.party[0].flasks_drunk


def shots_in_a_volley(siege):
    return len(siege.villain(y=100, attacks_in=0).play("east").seen.shots)


def wounds_behind_half_a_wall(siege):
    siege.state.stones = 5
    return siege.shot_from_the_north(40).play(then_wait=5).wounds


def shots_in_a_while(siege):
    return len(siege.villain(100, 0, attacks_in=0, reload=10).play(then_wait=9).seen.shots)


def charge_lacking(siege):
    return 100 - siege.play(then_wait=20).seen.secondary.charge


def boulders(siege):
    return len(siege.villain().play(then_wait=40).seen.zones)


def villains_coming(siege):
    return siege.seen.coming


def shots_from_the_fallen(siege):
    return len(siege.villain(y=850, hit_points=1).play("shoot").seen.shots)


MEASURES = (
    shot_speed, villains_attack, flasks_drunk, shots_in_a_volley, wounds_behind_half_a_wall,
    shots_in_a_while, charge_lacking, boulders, villains_coming, shots_from_the_fallen,
)  # fmt: skip


@pytest.mark.parametrize(("peril", "measure"), list(enumerate(MEASURES, 1)))
def test_each_step_adds_its_rule_and_keeps_it(peril, measure):
    below, at, top = (
        measure(Besieged("warrior", peril=n, flasks_drunk=4)) for n in (peril - 1, peril, 10)
    )
    assert below < min(at, top)


@pytest.mark.parametrize(("peril", "wave"), [(0, 10), (1, 10), (2, 9), (9, 6)])
def test_the_next_step_opens_by_clearing_wave_10_less_half_the_peril(peril, wave):
    siege = Besieged(peril=peril).at_the_end_of(wave)
    assert not KINDS["siege"].opens_peril(siege.view)
    assert KINDS["siege"].opens_peril(siege.play("wait", "abandon").view)


def test_peril_pays_more_gold():
    none, top = (
        Besieged(peril=n).at_the_end_of(14).play("wait").told(Repelled)[0] for n in (0, 10)
    )
    assert top.gold > 2 * none.gold
