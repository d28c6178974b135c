"""A power is aimed by mouse, key and thumb, and the Escape's new cards fit."""

from dataclasses import replace

import pytest
from playwright.sync_api import expect

from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from tests.browser.visitor import DESKTOP, PHONE
from tests.game.escape.lands import Land

PICTURE = """
    . . V . . . .
    _ V H G . . .
    . . W > > > =
    . . & . . . .
"""


def begin(visitor):
    game = Land(PICTURE, level=5)
    visitor.create_hero(experience=game.state.hero.experience)
    begun = game.board, Outcome(game.state, [])
    return visitor._set_out("escape", replace(KINDS["escape"], start=lambda *_: begun))


@pytest.mark.parametrize("by", ["mouse", "key", "thumb"])
def test_the_power_lights_its_targets_and_the_next_press_aims_it(visit, by):
    visitor = begin(visit(PHONE, has_touch=True) if by == "thumb" else visit())
    page, power = visitor.page, visitor.page.locator("#power")
    expect(page.locator("#aims")).to_be_hidden()
    page.keyboard.press("q") if by == "key" else visitor.press(power, touch=by == "thumb")
    expect(page.locator("#aims")).to_be_visible()
    expect(page.locator("#aim-help")).to_contain_text("Leap")
    assert visitor.screen.turn == 0
    if by == "mouse":
        visitor.play("travel 12 9")
    elif by == "key":
        visitor.play("east")
    else:
        visitor.press(page.locator("#east"), touch=True).sees_turn(1)
    assert (visitor.screen.view.map.hero, visitor.screen.view.party[0].mana) == ((12, 9), 27)
    expect(page.locator("#aim-help")).to_have_count(0)


def test_escape_cancels_the_aim_and_a_step_is_a_step_again(visit):
    visitor = begin(visit())
    for key in "q", "Escape":
        visitor.page.keyboard.press(key)
    assert visitor.play("east").screen.view.encounter


@pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_an_altar_a_warden_a_vault_and_a_road_are_played_on_one_screen(visit, size):
    visitor = begin(visit(size))
    page = visitor.page
    assert visitor.fits("#means") and visitor.barriers() == []
    visitor.play("west", "fight", "travel 6 9")
    expect(page.locator("#altar")).to_contain_text("hit points")
    assert visitor.fits("#altar")
    visitor.press(page.locator('#offer [value="take 1"]')).sees_turn(4)
    visitor.play("travel 8 10")
    expect(page.locator("#encounter h2")).to_have_text("The Late Treasurer")
    assert visitor.fits("#encounter")
    visitor.press("Auto").sees_turn(6)
    visitor.type("road")
    expect(page.locator("#chronicle")).to_contain_text("The causeway sinks")
    expect(page.locator("#road")).to_be_disabled()
    visitor.go(f"/missions/{visitor.screen.id}/map")
    expect(page.locator('#land [href="#t-vault"]')).to_have_count(1)
    expect(page.locator("#t-vault")).to_have_count(1)
