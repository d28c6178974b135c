"""The Siege's clocks and controls."""

from itertools import pairwise

import pytest
from playwright.sync_api import expect
from sqlalchemy import select

from swingy_web.extensions import db
from swingy_web.game.core.kit import Kit
from swingy_web.game.siege.events import Converted
from swingy_web.missions import saves
from tests.browser.visitor import DESKTOP, PHONE
from tests.game.besieged import Besieged, invincible
from tests.rigs import tables

DELAY_MS = 80
GAMEPAD = """() => {
    window.pad = { axes: [0, 0, 0, 0], buttons: Array.from({ length: 16 }, () => ({})) };
    navigator.getGamepads = () => [pad];
    dispatchEvent(new Event("gamepadconnected"));
}"""


def a_kings_good_day():
    """A seed on which standing and shooting clears two waves and converts."""
    for seed in map(str, range(200)):
        siege, converts = Besieged("king", seed, waves=True), []
        while siege.state.army and siege.state.wave < 3 and siege.state.step < 160:
            converts += siege.play("take 1" if siege.view.offer else "shoot").told(Converted)
        if siege.state.wave == 3 and converts:
            return seed
    raise AssertionError("No King ever stood through two waves")


def commands(visitor):
    turns = tables.turns.c
    own = select(turns.command).where(turns.mission_id == visitor.screen.id, turns.turn > 0)
    with visitor.backstage():
        return db.session.execute(own.order_by(turns.turn)).scalars().all()


def safe_at(visitor, wave):
    """However long a test takes, this army stands."""
    state = invincible(saves.dump(Besieged("king", waves=True).state), wave, allies=2)
    state.charge = 100
    return visitor.start_siege(state=state)


def live(visitor):
    return visitor.page.get_by_role("switch", name="Live")


def test_live_with_a_delay_goes_through_wave_2_and_converts_an_ally(visit):
    visitor = visit().start_siege(a_kings_good_day())
    page = visitor.page
    network = page.context.new_cdp_session(page)
    network.send("Network.enable")
    slow = {"offline": False, "latency": DELAY_MS, "downloadThroughput": -1, "uploadThroughput": -1}
    network.send("Network.emulateNetworkConditions", slow)

    page.keyboard.down("j")
    page.keyboard.press("p")
    expect(page.locator("#offer")).to_be_visible(timeout=120_000)
    page.keyboard.press("1")
    expect(page.locator("#chronicle")).to_contain_text("Wave 2 is cleared", timeout=120_000)
    expect(page.locator("#field .ally").first).to_be_attached()
    expect(page.locator("#chronicle")).to_contain_text("joins your army")

    steps = page.evaluate("""performance.getEntriesByType("resource")
        .filter((each) => each.name.endsWith("/turns"))
        .map((each) => [each.startTime, each.responseEnd])""")
    assert len(commands(visitor)) > 100
    assert all(end - start >= DELAY_MS - 5 for start, end in steps)
    assert all(end <= start for (_, end), (start, _) in pairwise(steps))
    assert set(commands(visitor)) == {"shoot", "take 1"}


def test_live_pauses_for_a_lost_connection_and_a_hidden_tab_and_a_reload_resumes(visit):
    visitor = safe_at(visit(), 1)
    page = visitor.page
    live(visitor).click()
    expect(page.locator("#field .raider").first).to_be_attached()
    page.context.set_offline(True)
    expect(live(visitor)).not_to_be_checked()
    expect(page.locator("#notice")).to_contain_text("The connection is lost")
    page.context.set_offline(False)
    expect(page.locator("#notice")).to_be_empty()

    turn = visitor.screen.turn
    visitor.sees_turn(turn)
    page.reload()
    visitor.sees_turn(turn)
    expect(live(visitor)).not_to_be_checked()

    live(visitor).click()
    expect(live(visitor)).to_be_checked()
    page.evaluate("""Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"))""")
    expect(live(visitor)).not_to_be_checked()


def test_keys_mouse_and_gamepad_each_make_one_step(visit):
    visitor = safe_at(visit(), 1)
    page, field = visitor.page, visitor.page.locator("#field")
    deeds = [
        lambda: field.click(button="right"),
        lambda: page.keyboard.press("ArrowUp"),
        lambda: page.keyboard.press("e"),
        lambda: page.keyboard.press("j"),
        field.click,
        visitor.button("southwest and shoot").click,
        lambda: visitor.button("Wait").press("Enter"),
        lambda: page.evaluate(f"({GAMEPAD})(); pad.axes[0] = -1; pad.buttons[0].pressed = true"),
    ]
    for turn, deed in enumerate(deeds, 1):
        deed()
        visitor.sees_turn(turn)
    words = [each.split() for each in commands(visitor)]
    assert [" ".join(word for word in each if word.isalpha()) for each in words] == [
        "secondary", "north", "northeast", "shoot", "shoot", "southwest shoot", "wait",
        "west shoot",
    ]  # fmt: skip
    assert [int(word) for word in words[4][1:]] == pytest.approx([700, 700], abs=5)
    expect(page.locator("#secondary .on-pad")).to_be_visible()
    expect(page.locator("#spoken p")).not_to_be_empty()
    page.keyboard.press("l")
    expect(page.locator("#notice")).to_contain_text("and 2 allies")


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_it_fits_and_has_no_barriers(visit, size):
    visitor = safe_at(visit(size, has_touch=True), 12)
    visitor.button("Rally").tap()
    visitor.sees_turn(1)
    assert commands(visitor) == ["secondary"]
    assert all(map(visitor.fits, ["#map", "#live", "#arms", "#sound summary"]))
    assert visitor.barriers() == []


def test_it_plays_without_javascript(visit):
    visitor = visit(java_script_enabled=False).start_siege()
    expect(visitor.page.locator("#live")).to_be_hidden()
    visitor.button("northeast and shoot").click()
    visitor.sees_turn(1)
    expect(visitor.page.locator("#field .raider")).to_be_attached()


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_a_badly_hurt_hero_drinks_with_u(visit, size):
    siege = Besieged("king", wounds=70, kit=Kit(pack=("healing-flask",)))
    visitor = visit(size).start_siege(state=siege.state)
    assert visitor.fits("#first-aid")
    visitor.page.keyboard.press("u")
    expect(visitor.page.locator("#first-aid")).to_have_count(0)
    assert commands(visitor) == ["use healing-flask"]
