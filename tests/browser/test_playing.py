import pytest
from playwright.sync_api import expect

from tests.browser.visitor import DESKTOP, PHONE

LAND = """
    . . . . . . .
    . . . . . . .
    . . . + . . .
    . S . H . V .
    . . . ~ . . .
"""


def test_the_first_move_is_three_clicks_from_the_title_screen(visit):
    player = visit().go("/")
    for name in "Start game", "Begin":
        player.button(name).click()
    player.page.wait_for_url("**/missions/*")
    player.button("north").click()
    player.sees_turn(1)
    assert player.screen.view.map.hero == (4, 3)


def test_a_whole_escape_by_keyboard_alone(visit):
    player = visit().go("/")
    player.button("Start game").press("Enter")
    player.page.keyboard.press("ArrowRight")
    player.page.keyboard.press("Enter")
    player.page.wait_for_url("**/missions/*")
    first = player.page.url
    assert player.screen.view.party[0].hero_class == "warrior"
    while (view := player.screen.view).status == "playing":
        player.play("fight" if view.encounter else "north")
    player.page.keyboard.press("Shift")
    expect(player.page.locator("#ending .primary")).to_be_focused()
    player.page.keyboard.press("Enter")
    expect(player.page).not_to_have_url(first)
    player.sees_turn(0)


def test_a_battle_is_told_blow_by_blow_and_a_key_skips_it(visit):
    player = visit().start_drawn(LAND, experience=600).play("travel 5 3")
    page = player.page
    expect(page.locator("#encounter")).to_contain_text("100%")
    page.clock.install(time=0)
    page.clock.pause_at(60)
    player.play("fight")
    expect(page.locator(".duel .caption")).to_have_text("Merlin faces the Demon.")
    expect(page.locator("#chronicle .beaten")).to_be_hidden()
    page.clock.run_for(1000)
    expect(page.locator(".duel .caption")).to_contain_text("Merlin scorches the Demon")
    page.keyboard.press("x")
    expect(page.locator(".duel")).to_have_count(0)
    expect(page.locator(".moment")).to_have_text("Level 2")
    expect(page.locator("#hero")).to_contain_text("106 / 106")


def test_a_tap_lands_on_its_cell_where_a_phone_shows_part_of_the_window(visit):
    player = visit(PHONE, has_touch=True).start_drawn(
        ". " * 20 + "\n" + ". " * 20 + "\n" + ". " * 9 + "H" + " ." * 10
    )
    player.page.touchscreen.tap(*player.cell(12, 4))
    player.sees_turn(1)
    player.button("west").tap()
    player.sees_turn(2)
    assert player.screen.view.map.hero == (11, 4)


def test_typed_commands_and_their_refusals(visit):
    player = visit().start_drawn(LAND)
    notice = player.page.locator("#notice")
    player.type("W")
    player.sees_turn(1)
    player.type("<b>nroth")
    expect(notice).to_contain_text("Did you mean “north”?")
    player.type("look")
    expect(notice).to_contain_text("1 west: a Superbat, deadly, 0% to win")
    assert (player.screen.turn, player.screen.view.map.hero) == (1, (2, 3))
    player.type("map")
    player.page.get_by_role("link", name="Back to the mission").click()
    player.page.wait_for_load_state()
    player.type("exit")
    player.page.wait_for_url("**/heroes")


def test_the_live_region_tells_each_turn(visit):
    player = visit().start_drawn(LAND).play("east")
    expect(player.page.locator("#spoken")).to_contain_text("You walk east. To the east, a Demon")


def test_abandoning_asks_first(visit):
    player = visit().start_drawn(LAND)
    player.page.get_by_text("Abandon", exact=True).click()
    assert player.screen.view.status == "playing"
    player.button("Abandon the mission").click()
    expect(player.page.get_by_role("heading", name="Mission abandoned")).to_be_visible()


def test_the_map_as_letters_is_remembered(visit):
    player = visit().start_drawn(LAND)
    player.page.get_by_role("switch", name="Letters").click()
    expect(player.page.locator("#t-hero text")).to_have_text("H")
    player.page.reload()
    expect(player.page.get_by_role("switch", name="Letters")).to_be_checked()


def test_the_game_plays_without_javascript(visit):
    visit(java_script_enabled=False).start_game().sees_turn(0)
    player = visit(java_script_enabled=False).start_drawn(LAND)
    player.button("east").click()
    player.sees_turn(1)
    player.page.locator("[value='travel 5 3']").click()
    player.button("Fight").click()
    expect(player.page.locator("#chronicle")).to_contain_text("The Demon falls.")
    player.type("e")
    player.button("Next Escape").click()
    player.sees_turn(0)


@pytest.mark.parametrize(
    "size", [DESKTOP, PHONE, {"width": 740, "height": 360}, {"width": 768, "height": 1024}]
)
def test_map_and_choices_fit_with_no_scrolling(visit, size):
    player = visit(size, reduced_motion="reduce").start_drawn(LAND)
    assert player.fits("#map") and player.fits("#choice")
    player.play("travel 5 3")
    assert player.fits("#map") and player.fits("#encounter")
    player.play("fight", "east")
    assert player.fits("#ending .actions")
    assert player.page.evaluate("document.documentElement.scrollWidth") <= size["width"]
