"""The hero, the rules in force, the pack and the minimap share one column."""

from tests.browser.visitor import DESKTOP
from tests.rows import sql


def test_open_rules_and_a_full_pack_leave_the_minimap_on_the_screen(visit):
    player = visit(DESKTOP, reduced_motion="reduce").create_hero()
    player.endow(level=8, pack=["felt-hood", "rusty-dagger", "smoke-bomb", "healing-flask"])
    sql(player.app, "UPDATE swingy_heroes SET perils = 'escape:2'")
    page = player.go(f"/heroes/{player.hero_id}").page
    page.get_by_role("radio", name="Peril 2").check()
    player.press("Begin an Escape").page.wait_for_url("**/missions/*")
    assert page.locator(".in-force[open] li").count() >= 2
    assert player.fits(".minimap")
