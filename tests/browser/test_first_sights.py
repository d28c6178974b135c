"""What a newcomer sees first is told once, covers nothing, and is within reach on a phone."""

from playwright.sync_api import expect

from tests.browser.together import enter as enter
from tests.browser.together import signed_in
from tests.browser.visitor import PHONE
from tests.game.fought import Staged, hero, villain
from tests.together import found_guild, gather, player


def test_an_introduction_shows_once_and_then_stays_in_the_chronicle(visit):
    staged = Staged([hero("wizard", 30)], [villain("skeleton", rank=9)] * 3)
    visitor = visit(reduced_motion="reduce").start_staged(staged)
    line = visitor.page.locator("#game").get_by_text("Villains show their next move")
    for command, where in ("fight", "#stage, #choice"), ("defend", "#chronicle"):
        visitor.play(command).page.keyboard.press("Shift")
        expect(line.locator("visible=true")).to_have_count(1)
        expect(
            visitor.page.locator(where)
            .locator(".caption, .hint, .introduced")
            .and_(line)
            .locator("visible=true")
        ).to_have_count(1)


def test_a_phone_shows_the_warlord_the_guilds_box_and_a_partys_buttons(visit, enter):
    app = enter("Cy").app
    ada, bob = player(app, "Fern", 5), player(app, "Gorse")
    ada.name, guild = "Fern", found_guild(ada, bob, name="The Hedge")
    browser = signed_in(visit(PHONE), ada).go("/town")
    greeting, warlord = (
        browser.page.locator(it).bounding_box() for it in (".greeting", ".looming")
    )
    assert greeting["x"] + greeting["width"] <= warlord["x"]
    assert browser.go(f"/guilds/{guild['id']}").fits(".saying")
    party = gather(ada, bob)
    assert browser.go(party).fits(".actions .primary")

    quest = ada.do("POST", f"{party}/mission")
    browser.page.wait_for_url(f"**/missions/{quest['id']}")
    for each in bob, ada:
        each.play(each.show(quest), "abandon")
    browser.press(browser.page.locator("#ending").get_by_role("link", name="Talk"))
    browser.page.get_by_label("Message", exact=True).fill("Good game")
    browser.page.keyboard.press("Enter")
    expect(browser.page.locator("#talk .said")).to_have_text("Good game")
