"""A boss leads every fifth wave."""

import pytest

from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.siege import waves
from swingy_web.game.siege.content import BOSSES, UNSEEN_STEPS
from swingy_web.game.siege.events import Repelled, Toppled, Warned
from swingy_web.game.siege.moves import MOST_WITH_A_BOSS
from tests.game.besieged import NEVER, Besieged


def before_the_boss(wave, seed="1"):
    siege = Besieged("warrior", seed, waves=True)
    siege.state.wave, siege.state.entered = wave, min(4 + wave, 18) - 1
    return siege


def attacks(kind):
    """This gives each step's new shots and zones, against a hero who stands still."""
    siege, seen, made = Besieged().villain(700, 320, kind=kind), set(), []
    siege.state.army[0].hit_points = siege.state.army[0].max_hit_points = NEVER
    for _ in range(70):
        field = siege.play("wait").seen
        made.append([each for each in field.shots + field.zones if each.id not in seen])
        seen |= {each.id for each in made[-1]}
        assert len(field.shots) <= MOST_WITH_A_BOSS
    return made


def test_every_fifth_wave_has_a_boss_and_every_tenth_the_dragon():
    field = Besieged(experience=experience_to_reach(40)).field
    bosses = {wave: kind for wave in range(1, 61) if (kind := waves.boss_of(field, wave))}
    assert list(bosses) == list(range(5, 61, 5))
    assert {bosses[wave] for wave in range(10, 61, 10)} == {"dragon"}
    assert set(bosses.values()) == set(BOSSES)


def test_more_bosses_come_as_the_hero_grows():
    def at_wave_5(level):
        sieges = (Besieged(seed=str(n), experience=experience_to_reach(level)) for n in range(40))
        return {waves.boss_of(each.field, 5) for each in sieges}

    assert [len(at_wave_5(level)) for level in (1, 24, 32)] == [2, 4, 6]


def test_a_boss_arrives_three_seconds_after_its_warning():
    siege = before_the_boss(10)
    assert siege.play("wait").told(Warned) == [Warned("dragon")]
    assert (siege.seen.boss.due_in, siege.seen.boss.id) == (24, None)
    assert not siege.play(then_wait=23).seen.villains
    boss, (figure,) = siege.play("wait").seen.boss, siege.seen.villains
    assert (boss.due_in, boss.id, boss.hit_points) == (0, figure.id, figure.max_hit_points)


def test_the_warning_waits_until_the_field_is_nearly_clear():
    assert not before_the_boss(5).villain().villain().villain().play(then_wait=5).told(Warned)


def test_a_boss_stays_on_the_field():
    siege = before_the_boss(10)
    siege.state.army[0].hit_points = siege.state.army[0].max_hit_points = NEVER
    assert (siege.play(then_wait=250).seen.villains[0].y, siege.seen.stones) == (320, 10)


def test_each_boss_has_a_pattern_of_its_own_that_can_be_seen_coming():
    patterns = {kind: attacks(kind) for kind in BOSSES}
    assert len({tuple(map(len, each)) for each in patterns.values()}) == len(BOSSES)
    for pattern in patterns.values():
        made = [each for step in pattern for each in step]
        assert len(made) >= 10
        assert min(getattr(it, "due_in", 0) or it.arming for it in made) >= UNSEEN_STEPS


@pytest.mark.parametrize("kind", BOSSES)
def test_a_fallen_boss_takes_its_helpers_along_and_leaves_a_heart(kind):
    siege = Besieged("warrior").at_the_end_of(5).villain(y=850, kind=kind, hit_points=1, risen=True)
    siege.villain(100, 100, summoned=True).play("shoot")
    assert siege.told(Toppled) and siege.told(Repelled)
    assert "heart" in {each.look for each in siege.seen.drops}
    assert siege.view.tally.beaten == 1
