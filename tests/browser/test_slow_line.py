"""The game on a slow line. The page's clock and the replies are held, so nothing here is timed."""

from urllib.parse import parse_qs

import pytest
from playwright.sync_api import expect

from tests.browser.test_siege import GAMEPAD, commands, live
from tests.browser.visitor import DESKTOP, PHONE
from tests.game.besieged import Besieged

STEP_MS = 125
PLACE = """(thing) => {
    const [{ e, f }, field] = [thing.getCTM(), thing.ownerSVGElement];
    return [e, f].map((part) => Math.round((part * 1400) / field.clientWidth));
}"""
LAND = "\n".join([". " * 9] * 4 + [". H . . . V . . ."])


class HeldLine:
    """Requests wait until the test lets them through, and time passes only when it says so."""

    def __init__(self, visitor):
        self.visitor, self.page, self.held, self.is_open = visitor, visitor.page, [], False
        self.page.route(
            "**/turns", lambda it: it.continue_() if self.is_open else self.held.append(it)
        )
        self.page.clock.install()

    def stop_time(self):
        self.page.clock.pause_at(self.page.evaluate("Date.now()") / 1000 + 5)
        return self

    def run(self, ms):
        self.page.clock.run_for(ms)

    def next(self):
        while not self.held:
            self.page.wait_for_timeout(10)
        return self.held.pop(0)

    def answer(self, turn):
        """The next request is answered, and leads to that turn. This gives the lines it carried."""
        route = self.next()
        fields = parse_qs(route.request.post_data)
        self.page.evaluate(
            """() => { window.answered = new Promise((go) =>
                document.addEventListener("swingy:answered", go, { once: true })) }"""
        )
        route.continue_()
        self.page.evaluate("async () => void (await answered)")
        self.visitor.sees_turn(turn)
        return next(fields[name] for name in ("commands", "walk", "command") if name in fields)[
            0
        ].splitlines()

    def place(self, selector):
        return self.page.locator(f"#field {selector}").evaluate(PLACE)


def besieged(visit, siege, size=DESKTOP, **options):
    line = HeldLine(visit(size, **options))
    line.visitor.start_siege(state=siege.state)
    line.visitor.ready(live(line.visitor))
    return line.stop_time()


def test_the_clock_and_the_hero_do_not_wait_and_the_server_agrees(visit):
    siege = Besieged("king").villain(100, 100).shot_from_the_north()
    line = besieged(visit, siege)
    line.page.keyboard.press("p")
    line.run(10)
    line.page.keyboard.down("d")
    line.run(40)
    assert line.place(".leader")[0] > 700
    line.run(4 * STEP_MS - 100)
    line.page.keyboard.up("d")
    line.run(2 * STEP_MS)
    hero, shot = line.place(".leader"), line.place(".hostile")

    assert line.answer(1) == ["wait"]
    assert line.answer(6) == ["east"] * 4 + ["wait"]
    played = siege.play(*commands(line.visitor))
    assert hero == [played.state.army[0].x, played.state.army[0].y] == line.place(".leader")
    assert played.state.hostile_shots[0].y < shot[1] < played.state.hostile_shots[0].y + 50
    assert shot == pytest.approx(line.place(".hostile"), abs=7)  # It flies so far in a frame.
    assert played.wounds == 0


def test_a_second_of_silence_pauses_live_and_no_step_is_lost_or_doubled(visit):
    line = besieged(visit, Besieged("king").villain(100, 100))
    line.page.keyboard.down("j")
    line.page.keyboard.press("p")
    line.run(1000)
    expect(live(line.visitor)).to_contain_text("Paused")
    expect(line.page.locator("#notice")).to_contain_text("Waiting for the server")
    line.run(5000)
    assert line.answer(1) + line.answer(8) == ["shoot"] * 8
    expect(line.page.locator("#notice")).to_be_empty()
    expect(live(line.visitor)).to_contain_text("Get ready")
    line.run(510)
    assert line.answer(9) == ["shoot"]
    expect(live(line.visitor)).to_contain_text("8 steps a second")


def test_a_batch_whose_reply_is_lost_counts_once_and_the_next_follows_it(visit):
    line = besieged(visit, Besieged("king").villain(100, 100))
    line.page.keyboard.press("p")
    line.run(2 * STEP_MS + 10)
    line.answer(1)
    line.page.keyboard.press("w")
    line.run(STEP_MS)
    route = line.next()
    route.fetch()
    route.abort()
    expect(live(line.visitor)).not_to_be_checked()
    line.run(600)
    line.answer(3)
    line.answer(4)
    assert commands(line.visitor) == ["wait", "wait", "wait", "north"]


def test_a_secondary_that_is_drained_on_its_way_costs_no_step(visit):
    siege = Besieged("king").villain(700, 1000, kind="bailiff", attack=1, attacks_in=0).charged()
    line = besieged(visit, siege)
    line.page.keyboard.press("p")
    line.page.keyboard.press("k")
    line.page.keyboard.press("s")
    line.run(2 * STEP_MS + 10)
    assert line.answer(1) + line.answer(1) == ["wait", "south secondary", "wait"]
    assert line.answer(3) == ["south", "wait"]
    expect(live(line.visitor)).to_be_checked()


@pytest.mark.parametrize("is_live", [True, False], ids=["live", "step by step"])
def test_an_offer_waits_for_a_pick_whatever_is_held_or_tapped(visit, is_live):
    line = besieged(visit, Besieged("warrior").villain(700, 900, hit_points=1).at_the_end_of(1))
    page, keys = line.page, line.page.keyboard
    keys.down("j")
    if is_live:
        keys.press("p")
    line.run(3 * STEP_MS)
    line.answer(1)
    card = page.locator("#offer button").nth(1).bounding_box()
    for _ in range(5):
        keys.down("j")
        keys.press("Space")
        page.mouse.click(card["x"] + 40, card["y"] + 40)
        line.run(300)
    line.run(1000)
    keys.down("j")
    line.run(1000)
    keys.press("2")
    assert line.answer(2) == ["take 2"]
    if is_live:
        line.run(510)
        assert line.answer(3) == ["shoot"]


def test_a_gamepad_picks_a_boon_only_with_a_button_that_does_not_fire(visit):
    siege = Besieged("warrior").villain(700, 900, hit_points=1).at_the_end_of(1).play("shoot")
    line = besieged(visit, siege)
    line.page.keyboard.press("p")
    line.page.evaluate(f"({GAMEPAD})(); [0, 1, 6, 7].forEach((n) => pad.buttons[n].pressed = true)")
    line.run(1000)
    line.page.evaluate("pad.buttons[5].pressed = true")
    line.run(50)
    assert line.answer(1) == ["take 3"]


def test_the_field_shows_a_convert_a_drop_the_wall_and_a_bosss_warning(visit):
    siege = Besieged("ranger").villain(700, 950, "blue").villain(100, 100).charged()
    siege.drop("heart", 200, 600)
    siege.state.wave, siege.state.boss_in, siege.state.stones = 5, 24, 7
    line = besieged(visit, siege)
    page = line.page
    expect(page.locator("#omen")).to_contain_text(siege.seen.boss.name)
    expect(page.locator("#field .drop.heart")).to_be_visible()
    expect(page.locator("#wall")).to_have_attribute("width", "980")
    expect(page.locator("#f1")).to_have_class("raider blue")
    page.keyboard.press("k")
    line.run(60)
    line.answer(1)
    expect(page.locator("#f1")).to_have_class("ally")
    expect(page.locator("#sparks .convert")).to_contain_text("Joins you")


def test_one_thumb_moves_while_the_other_aims(visit):
    line = besieged(visit, Besieged("king").villain(100, 100), PHONE, has_touch=True)
    stick, sights = (line.page.locator(each).bounding_box() for each in ("#stick", "#sights"))
    assert stick["x"] + stick["width"] < PHONE["width"] / 2 < sights["x"]
    left = {"id": 0, "x": stick["x"] + stick["width"] / 2, "y": stick["y"] + 15}
    right = {
        "id": 1,
        "x": sights["x"] + sights["width"] - 10,
        "y": sights["y"] + sights["height"] / 2,
    }
    touch = {"type": "touchStart", "touchPoints": [left, right]}
    line.visitor.devtools.send("Input.dispatchTouchEvent", touch)
    line.run(60)
    way, fire, x, y = line.answer(1)[0].split()
    assert (way, fire) == ("north", "shoot")
    assert (int(x), int(y)) == pytest.approx((1600, 1040), abs=40)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_villain_bursts_in_the_middle_of_a_batch(visit, motion):
    siege = Besieged("king").villain(700, 800, hit_points=1).villain(100, 100)
    line = besieged(visit, siege, reduced_motion=motion)
    line.page.keyboard.down("j")
    line.page.keyboard.press("p")
    line.run(5 * STEP_MS + 10)
    line.answer(1)
    line.answer(6)
    expect(line.page.locator("#sparks .fall")).to_be_visible()
    assert bool(line.page.locator("#sparks .shard").count()) == (motion != "reduce")
    if motion == "reduce":
        assert line.page.evaluate("document.getAnimations().length") == 0


def test_a_press_shows_before_its_reply_and_a_held_key_walks_no_further_than_a_villain(visit):
    line = HeldLine(visit())
    line.visitor.start_drawn(LAND)
    for _ in range(3):
        line.page.keyboard.press("d")
    expect(line.page.locator("#east")).to_have_class("taken")
    assert line.answer(1) + line.answer(3) == ["east"] * 3
    expect(line.page.locator(".taken")).to_have_count(0)

    for key in "wsddd":
        line.page.keyboard.press(key)
    assert line.answer(4) + line.answer(6) == ["north", "south", "east", "east", "east"]
    expect(line.page.locator("#encounter")).to_be_visible()
    line.page.keyboard.press("f")
    assert line.answer(7) == ["fight"]
