"""axe-core on every screen, at both sizes."""

import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE

sizes = pytest.mark.parametrize("size", [DESKTOP, PHONE], ids=["desktop", "phone"])


@sizes
def test_the_pages_have_no_barriers_and_never_scroll_sideways(visit, size):
    player, found = visit(size, reduced_motion="reduce"), []

    def check(*paths):
        for path in paths:
            found.extend((player.go(path) if path else player).barriers())
            assert player.page.evaluate("document.documentElement.scrollWidth") <= size["width"], (
                path
            )

    check("/", "/?start", "/how-to-play", "/credits", "/login", "/recover", "/nowhere")
    sheet = f"/heroes/{player.create_hero('W' * 60).hero_id}"
    check("/?start", sheet, f"{sheet}/delete", "/account", "/logout", "/signup")
    player.page.get_by_label("Name").fill(f"{size['width']}" + "W" * 50)
    player.page.get_by_label("Password").fill("a good password")
    player.button("Sign up").click()
    expect(player.page.locator("#recovery-code")).to_be_visible()
    check(None, "/account")
    assert found == []


@sizes
def test_the_game_screen_has_no_barriers(visit, size):
    player = visit(size, reduced_motion="reduce")
    player.start_drawn(". " * 15 + "\n. H V + G" + " ." * 10)
    found = player.barriers()
    for command in "east", "fight", "north":
        found += player.play(command).barriers()
    found += player.go(f"/missions/{player.screen.id}/map").barriers()
    assert found == []
