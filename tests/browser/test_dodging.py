"""A shot that looked dodged is not a hit, though the browser drew it all before any reply."""

from math import dist

import pytest

from swingy_web.game.siege.content import REACH_OF_A_SHOT
from swingy_web.game.siege.state import Shot, Zone
from tests.browser.test_siege import commands
from tests.browser.test_slow_line import STEP_MS, besieged
from tests.game.besieged import Besieged

STEPS = 6
A_FRAME = 10  # Nothing moves further than this between a frame and the tick that follows it.
KEYS = {"east": "d", "southeast": "sd"}


def web(x, *, due_in=0, lasts=32):
    return Zone(99, "web", x, 1050, 190, due_in, lasts, 0, "spider")


@pytest.mark.parametrize(
    "way, shot_from, webs, is_hit",
    [
        pytest.param("east", 900, [], False, id="just in time"),
        pytest.param("southeast", 950, [], True, id="too late, on a diagonal"),
        pytest.param("east", 900, [web(700, due_in=1)], True, id="a web lands"),
        pytest.param("east", 750, [web(540), web(1050, lasts=5)], False, id="from web to web"),
    ],
)
def test_the_hero_and_a_shot_are_drawn_where_the_server_will_put_them(
    visit, way, shot_from, webs, is_hit
):
    siege = Besieged("king").villain(100, 100)
    siege.state.hostile_shots.append(Shot(98, "demon", 700, shot_from, 0, 50, 20, 20, 0))
    siege.state.zones = [*webs]
    line = besieged(visit, siege)
    line.page.keyboard.press("p")
    for key in KEYS[way]:
        line.page.keyboard.down(key)
    line.run(STEP_MS - 1)
    drawn = []
    for _ in range(STEPS - 1):
        drawn.append((line.place(".leader"), line.place(".hostile")))
        line.run(STEP_MS)
    line.answer(1), line.answer(STEPS)
    first, *steps = commands(line.visitor)
    assert (first, steps) == ("wait", [way] * (STEPS - 1))

    siege.play(first)
    for number, (step, (hero, shot)) in enumerate(zip(steps, drawn, strict=True), 2):
        leader = siege.play(step).state.army[0]
        assert dist(hero, (leader.x, leader.y)) <= A_FRAME
        assert dist(shot, (700, shot_from + 50 * number)) <= A_FRAME
    looked_hit = any(dist(hero, shot) <= REACH_OF_A_SHOT for hero, shot in drawn)
    assert looked_hit == bool(siege.wounds) == is_hit
