"""Peril is offered by an ending, chosen on the sheet and in a lobby, and shown on a mission."""

import pytest
from playwright.sync_api import expect

from swingy_web.game.kinds import KINDS
from tests.browser.test_fit import MISFITS
from tests.browser.together import enter, signed_in  # noqa: F401
from tests.browser.visitor import DESKTOP, PHONE
from tests.rows import sql
from tests.together import gather

sizes = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])


def faults(visitor):
    page = visitor.page
    return visitor.barriers() + page.evaluate(MISFITS, page.viewport_size == PHONE)


@sizes
def test_an_ending_tells_of_a_new_level_and_offers_the_peril_that_it_opened(visit, size):
    visitor = visit(size, reduced_motion="reduce")
    visitor.start_drawn(". . . . .\n. . . . .\n. . H V .", 7900).play("east", "fight", "east")
    page = visitor.page
    expect(page.locator("#ending")).to_contain_text("Merlin is now level 5.")
    expect(page.locator(".opened")).to_contain_text(KINDS["escape"].perils[0].text)
    assert visitor.fits(".opened") and visitor.fits("#ending .actions")
    assert page.evaluate("ending.scrollHeight <= ending.clientHeight") and faults(visitor) == []
    visitor.press("Try it")
    expect(page.locator(".in-force")).to_contain_text(KINDS["escape"].perils[0].text)
    assert visitor.screen.view.peril == 1 and faults(visitor) == []


@pytest.mark.parametrize("scripts", [True, False])
def test_the_sheet_shows_the_rules_and_the_pay_of_the_step_that_is_ticked(visit, scripts):
    visitor = visit(PHONE, java_script_enabled=scripts).create_hero()
    sql(
        visitor.app,
        "UPDATE swingy_heroes SET perils = 'arena:10' WHERE id = :id",
        id=visitor.hero_id,
    )
    page = visitor.go(f"/heroes/{visitor.hero_id}").page
    expect(page.locator(".peril li:visible")).to_have_count(0)
    page.get_by_role("radio", name="Peril 3").check()
    expect(page.locator(".peril li:visible")).to_have_count(3)
    expect(page.locator(".pay:visible")).to_have_text("Peril 3 pays 45% more treasure.")
    assert not scripts or faults(visitor) == []
    visitor.press("Enter the Arena").page.wait_for_url("**/missions/*")
    assert visitor.screen.view.peril == 3


def test_a_friend_in_the_lobby_sees_the_peril_that_the_leader_sets(visit, enter):  # noqa: F811
    ada, bob = enter("Ada"), enter("Bob")
    sql(ada.app, "UPDATE swingy_heroes SET perils = 'quest:4' WHERE id = :id", id=ada.hero["id"])
    party = gather(ada, bob)
    leader, friend = (signed_in(visit(PHONE), each).go(party) for each in (ada, bob))
    leader.press(leader.page.get_by_text("Change the Peril"))
    leader.page.get_by_role("radio", name="Peril 2").check()
    assert faults(leader) == []
    leader.press("Set this Peril")
    expect(friend.page.locator(".hazards")).to_contain_text(KINDS["quest"].perils[1].text)
    assert ada.do("POST", f"{party}/mission")["peril"] == 2
