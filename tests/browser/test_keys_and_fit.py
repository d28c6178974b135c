"""Where the keys and the focus go, and what must be in view."""

import pytest
from playwright.sync_api import expect

from swingy_web.game.content.items import ITEMS
from swingy_web.game.kinds import KINDS
from tests.browser.visitor import PHONE
from tests.game.fought import Staged, hero
from tests.quests import seeded


def in_the_village(player, **things):
    player.create_hero().endow(**things).page.reload()
    player.button("Begin a Quest").click()
    player.sees_turn(0)
    expect(player.page.locator("#choice")).to_be_focused()
    return player.page


def test_all_four_missions_are_in_view_on_the_sheet(visit):
    player = visit().create_hero("Ann").create_hero("Ben")
    assert all(player.fits(f"button[value={kind}]") for kind in KINDS)
    assert player.fits("[name=frenzy]")


def test_the_ending_has_its_buttons_in_one_row_on_a_phone(visit):
    player = visit(PHONE, reduced_motion="reduce").start_drawn(". . . . .\n. . . H .")
    buttons = player.play("east").page.locator("#ending .actions > :visible").all()
    assert len(buttons) == 4 and len({each.bounding_box()["y"] for each in buttons}) == 1
    assert player.page.evaluate("ending.scrollWidth <= ending.clientWidth")
    assert player.barriers() == []


def test_a_stall_takes_the_focus_and_the_keys_and_gives_them_back(visit):
    player = visit()
    page = in_the_village(player)
    page.keyboard.press("b")
    expect(player.button("Done")).to_be_focused()
    for key in "g", "ArrowDown":
        page.keyboard.press(key)
    expect(player.button("Buy for 30 Rusty dagger")).to_be_focused()
    page.keyboard.press("Enter")
    expect(player.button("Sell for 10 Rusty dagger")).to_be_visible()
    expect(player.button("Wear it now Rusty dagger")).to_be_visible()
    expect(player.button("Done")).to_be_focused()  # The button that was pressed is gone.
    assert player.screen.turn == 1
    page.keyboard.press("b")
    expect(page.locator("#shop")).to_be_hidden()
    player.play("east")


def test_a_large_pack_follows_the_turn(visit):
    player = visit()
    page = in_the_village(player, pack=list(ITEMS)[-12:])
    page.keyboard.press("b")
    player.button("Sell for 13 Mana flask").press("Enter")
    expect(page.locator("#sales li", has_text="Mana flask")).to_contain_text("None left")
    expect(page.locator("#sales li")).to_have_count(12)  # The row stays, so that no other moves.
    expect(page.locator("#things li")).to_have_count(11)
    expect(page.locator("#shop :focus")).to_have_count(1)
    page.keyboard.press("Escape")
    page.route("**/packs", lambda route: route.abort())
    page.keyboard.press("g")
    player.sees_turn(2)
    expect(page.locator("#sales li", has_text="Mana flask")).to_contain_text("None left")
    expect(page.locator("#sales li")).to_have_count(12)  # The row stays, so that no other moves.


def test_the_key_that_skips_a_battle_does_nothing_else_in_a_quest(visit):
    player = visit().create_hero().endow(level=10)
    with seeded("a"):
        page = player._set_out("quest", KINDS["quest"]).page
    while "fight" not in (commands := (screen := player.screen).view.commands):
        player.type(next((each for each in ("no", "answer 3", "hunt") if each in commands), "east"))
        player.sees_turn(screen.turn + 1)
    page.keyboard.press("Escape")
    player.play("fight")
    if player.screen.view.battle:
        player.play("auto")
    turn = player.screen.turn
    expect(page.locator("#game.ended")).to_have_count(1)
    page.keyboard.press("h")
    expect(page.locator("#choice")).to_be_focused()
    page.keyboard.press("l")  # Dropped, or answered after it, if the hunt had been sent.
    expect(page.locator("#chronicle .answer")).to_have_count(1)
    assert player.screen.turn == turn


def test_enter_held_through_a_battle_does_not_start_the_next_mission(visit):
    player = visit().start_drawn(". . . . .\n. H G . .", wounds=75).play("east")
    address, page = player.page.url, player.page
    player.button("Fight").focus()
    page.keyboard.down("Enter")
    expect(player.button("Try again")).to_be_focused()
    page.keyboard.down("Enter")
    page.wait_for_timeout(500)
    assert page.url == address


def test_the_bestiary_says_which_villains_are_not_yet_beaten(visit):
    player = visit().start_drawn(". . . . .\n. H G . .", wounds=75).play("east", "fight")
    expect(player.go("/bestiary").page.locator("main")).to_contain_text("rank 1, not yet beaten")


@pytest.mark.parametrize("width", [360, 1280])
def test_a_flask_is_one_key_away_for_a_wounded_hero(visit, width):
    staged = Staged([hero("knight", wounds=70, pack=("healing-flask",))], "demon")
    player = visit({"width": width, "height": 640}, reduced_motion="reduce")
    player.start_staged(staged).play("fight").page.keyboard.press("Shift")
    assert player.fits("#orders .first-aid") and player.barriers() == []
    assert player.page.evaluate("orders.scrollWidth <= orders.clientWidth")


def test_a_quests_events_are_heard(visit):
    page = in_the_village(visit())
    page.evaluate("synth.note = (it) => it.after === 0.11 && (document.body.dataset.heard = 1); 0")
    page.keyboard.press("g")
    expect(page.locator("body")).to_have_attribute("data-heard", "1")


def test_enter_twice_leads_from_the_title_to_a_first_mission(visit):
    player = visit().go("/")
    expect(player.button("Start game")).to_be_focused()
    for _ in range(2):
        player.page.keyboard.press("Enter")
    player.sees_turn(0)
