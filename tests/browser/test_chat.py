"""Two browsers talk in the Town, in a guild and in a party."""

import pytest
from playwright.sync_api import expect

from swingy_web.host import service as host
from tests.browser.together import enter, signed_in  # noqa: F401
from tests.browser.visitor import PHONE
from tests.together import found_guild, gather


@pytest.fixture
def pair(enter):  # noqa: F811
    return enter("Ada"), enter("Bob")


def box(visitor):
    return visitor.page.get_by_label("Message", exact=True)


def say(visitor, text):
    box(visitor).fill(text)
    box(visitor).press("Enter")


def log(visitor):
    return visitor.page.get_by_role("log")


def test_the_town_talks_live_and_a_ban_clears_the_screen(visit, pair):
    ada, bob = (signed_in(visit(), api).go("/town") for api in pair)

    def lose_the_reply(route):
        route.fetch()
        route.abort()

    text = "<b>See</b> https://example.org"
    bob.page.route("**/chat/town", lose_the_reply, times=1)
    say(bob, text)
    expect(box(bob)).to_have_value(text)
    box(bob).press("Enter")
    say(bob, "That is all")
    expect(log(ada)).to_contain_text("That is all")
    expect(log(ada).get_by_text(text)).to_have_count(1)
    expect(log(ada).locator(".said *")).to_have_count(0)
    assert ada.barriers() == []

    ada.page.get_by_role("switch", name="Read new messages aloud").press("Enter")
    ada.page.reload()
    expect(log(ada)).to_have_attribute("aria-live", "off")
    with pair[0].app.app_context():
        host.set_muted(pair[1].name, True)
        expect(log(bob)).to_contain_text("The host has muted you.")
        expect(box(bob)).to_be_hidden()
        host.ban(pair[1].name)
    expect(log(ada)).not_to_contain_text("That is all")
    expect(log(bob)).to_have_text("Your sign-in has ended.")


def test_a_line_outlasts_the_lobby_and_typing_moves_no_hero(visit, pair):
    party = gather(*pair)
    ada, bob = signed_in(visit(), pair[0]).go(party), signed_in(visit(PHONE), pair[1]).go(party)
    box(bob).fill("Half a ")
    quest = pair[0].do("POST", f"{party}/mission")
    for each in ada, bob:
        each.page.wait_for_url(f"**/missions/{quest['id']}")
    expect(box(bob)).to_be_focused()
    bob.page.keyboard.type("wasd line\n")
    expect(ada.page.locator("#talking .latest")).to_contain_text("Half a wasd line")
    bob.page.keyboard.press("Tab")
    bob.page.keyboard.type("wasd")
    assert bob.barriers() == [] and pair[0].show(quest)["turn"] == 0
    bob.page.keyboard.press("Escape")
    bob.page.keyboard.press("d")
    ada.sees_turn(1)


def test_a_newcomer_joins_a_guild_by_its_link_without_javascript(visit, pair):
    guild = found_guild(pair[0], name=pair[0].name)
    path = f"/guilds/{guild['id']}"
    ada, pupil = signed_in(visit(), pair[0]).go(path), visit(PHONE, java_script_enabled=False)
    pupil.go(f"/join/{guild['code']}").page.get_by_label("Name").fill("Tam")
    pupil.button("Create and join").click()
    pupil.page.get_by_text("Say a phrase").click()
    pupil.button("Hello!").click()
    for each in ada, pupil:
        expect(log(each)).to_contain_text("Tam (guest) Hello!")
    assert ada.barriers() == []
    log(ada).get_by_role("link").press("Enter")
    ada.button("Report this message").press("Enter")
    expect(ada.page.get_by_text("The host has your report.")).to_be_visible()
