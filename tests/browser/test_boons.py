"""The boons' cards, the boons that are held, and the Arena's two bands."""

import time

import pytest
from playwright.sync_api import expect

from swingy_web.game.content.catalog import ENTRIES
from tests.browser.test_fit import MISFITS
from tests.browser.visitor import DESKTOP, PHONE
from tests.game.fought import Staged, hero


def at_an_offer(visitor, bout=1):
    return visitor.start_staged(Staged([hero("alchemist", 12)], "demon", bout).play("auto"))


def test_a_key_takes_a_boon_and_its_echo_picks_no_band(visit):
    player = at_an_offer(visit())
    page, boon = player.page, player.screen.view.offer[1]
    expect(page.locator(".boon").nth(1)).to_contain_text(ENTRIES[boon.id].rule)
    now = time.time()
    for turn_is_drawn in False, True:
        if turn_is_drawn:
            player.sees_turn(1)
        press = {"key": "2", "code": "Digit2", "timestamp": now + 0.2 * turn_is_drawn}
        for kind in "keyDown", "keyUp":
            player.devtools.send("Input.dispatchKeyEvent", {"type": kind, **press})
    player.press("Pick band 1").sees_turn(2)
    assert player.screen.view.boons == (boon.id,)
    sentence = page.locator(".boons li span")
    assert sentence.bounding_box()["width"] == 1
    page.locator(".boons li").focus()
    assert sentence.bounding_box()["width"] > 100
    expect(sentence).to_contain_text(ENTRIES[boon.id].rule)


def test_boons_and_bands_are_picked_without_scripts_and_shown_in_the_replay(visit):
    player = at_an_offer(visit(java_script_enabled=False))
    page, view = player.page, player.screen.view
    page.locator(".boon").last.click()
    player.button("Pick band 2").click()
    expect(page.locator(".story")).to_have_text(view.arena.bands[1].story)
    replay = page.get_by_role("link", name="Share or replay").get_attribute("href")
    player.go(f"{replay}?turn=0")
    expect(page.locator(".boon:disabled")).to_have_count(3)
    player.go(f"{replay}?turn=1")
    expect(page.locator(".boons")).to_contain_text(view.offer[2].name)


@pytest.mark.parametrize(("size", "bout"), [(DESKTOP, 3), (PHONE, 3), (PHONE, 4)])
def test_the_cards_the_bands_and_a_champion_fit(visit, size, bout):
    player = at_an_offer(visit(size), bout)
    for turn, control in enumerate([player.page.locator(".boon").first, "Pick band 2", None]):
        player.sees_turn(turn)
        assert player.fits("#map")
        assert player.page.evaluate(MISFITS, size is PHONE) == []
        if control:
            assert size is PHONE or player.barriers() == []
            player.press(control)
