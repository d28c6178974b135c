"""The host's pages fit every screen and need no script, and a notice reaches a mission at once."""

import pytest
from playwright.sync_api import expect
from sqlalchemy import URL

from swingy_web.host import herald
from tests.browser import test_fit, together
from tests.browser.together import signed_in
from tests.browser.visitor import PHONE
from tests.hosts import make_host
from tests.rigs.server import Server
from tests.together import found_guild

enter, walk = together.enter, test_fit.walk


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """A name and a notice would show in the other tests' pages."""
    folder = tmp_path_factory.mktemp("hosted")
    with Server(URL.create("sqlite", database=str(folder / "game.sqlite3")), folder, 1) as running:
        yield running


@pytest.fixture
def hana(enter):
    make_host((api := enter("Hana")).app, api.name)
    return api


def test_every_page_fits_and_has_no_barrier(walk, enter, hana):
    bob = enter("Bob")
    said = bob.do("POST", "/chat/town", {"text": "W" * 300})
    bob.start(bob.hero)
    guild = found_guild(bob, name="W" * 60)
    for subject in f"messages/{said['id']}", f"players/{said['player']}", f"guilds/{guild['id']}":
        hana.do("POST", f"/{subject}/reports")
    with hana.app.app_context():
        herald.set_name("W" * herald.LONGEST_NAME)
        herald.set_notice("W" * herald.LONGEST_NOTICE)
    visitor = signed_in(walk.visitor, hana)
    for path in "", f"/players/{said['player']}", "/reports", "/server", "/health", "/log":
        visitor.go(f"/host{path}").page.evaluate(
            "document.querySelectorAll('main details').forEach((each) => (each.open = true))"
        )
        walk.look(path)
        assert visitor.barriers() == []


def test_a_host_on_a_phone_with_no_scripts_finds_a_player_and_is_asked_before_a_ban(
    visit, enter, hana
):
    cy = enter("Cy")
    page = signed_in(visit(PHONE, java_script_enabled=False), hana).page
    page.get_by_text("Menu").click()
    page.get_by_role("link", name="Host", exact=True).click()
    page.get_by_role("searchbox").fill(cy.hero["name"])
    page.get_by_role("button", name="Find").click()
    page.get_by_role("link", name=cy.name).click()
    expect(page.get_by_role("button", name="Ban them")).to_be_hidden()
    page.get_by_text("Ban…").click()
    assert cy.status("GET", "/me") == 200
    page.get_by_role("button", name="Ban them").click()
    expect(page.get_by_role("button", name="Lift the ban")).to_be_visible()
    assert cy.status("GET", "/me") == 401


def test_a_notice_shows_at_once_in_a_mission_moves_nothing_and_stays_closed(visit):
    player = visit(PHONE)

    def post(text):
        with player.backstage():
            herald.set_notice(text)

    post("")
    page = player.start_game().page
    notice, before = page.locator("#herald div"), page.locator("#map").bounding_box()
    post("Five minutes <left>")
    expect(notice).to_contain_text("The host: Five minutes <left>")
    assert player.fits("#herald div") and page.locator("#map").bounding_box() == before
    player.press("Close the notice")
    page.reload()
    expect(notice).to_be_hidden()
    post("Time is up")
    expect(notice).to_be_visible()
    post("")
    expect(notice).to_be_hidden()
