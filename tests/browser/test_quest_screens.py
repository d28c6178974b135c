import pytest
from playwright.sync_api import expect

from swingy_web.game.core.options import Options
from swingy_web.missions import service as missions
from tests.browser.visitor import DESKTOP, PHONE
from tests.quests import VALLEY, seeded, winning
from tests.rigs import tables


def set_out(player, seed, **options):
    player.create_hero()
    with player.backstage(), seeded(seed):
        owner = player._player(tables.heroes, tables.heroes.c.id == player.hero_id)
        started = missions.start(owner, player.hero_id, "quest", options=Options(**options))
    return player.go(f"/missions/{started}")


def test_a_quest_from_the_village_to_zelba(visit):
    """By the button for each command where one is in view, and otherwise by typing it."""
    seed, commands = winning()
    player, checked = set_out(visit(reduced_motion="reduce"), seed), set()
    page = player.page
    for turn, command in enumerate(commands, 1):
        button = page.locator(f'#choice button[value="{command}"]:visible')
        button.first.press("Enter") if button.count() else player.type(command)
        player.sees_turn(turn)
        if turn == len(commands):
            page.set_viewport_size(PHONE)
        page.keyboard.press("Shift")
        if command in ("rumour", "fight") and command not in checked:
            checked.add(command)
            assert player.barriers() == []
    level, title = (page.locator(each).bounding_box() for each in (".moment", "#ending h2"))
    assert level["y"] + level["height"] <= title["y"]
    expect(page.locator("#ending")).to_contain_text("Zelba descends the stairs")
    expect(page.locator(".keys .held")).to_have_count(3)


def test_a_phone_has_the_keys_above_the_map_and_the_tale_below_it(visit):
    player = set_out(visit(PHONE), "village")
    player.page.keyboard.press("g")
    player.sees_turn(1)
    keys, land, tale = (player.page.locator(it).bounding_box() for it in (".keys", "#map", ".tale"))
    assert keys["y"] + keys["height"] <= land["y"]
    assert land["y"] + land["height"] <= tale["y"]
    assert player.fits(".tale") and player.barriers() == []


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_the_village_fits_and_its_shop_stays_open_between_purchases(visit, size):
    player = set_out(visit(size), "village")
    assert all(map(player.fits, ["#map", "#roaming", "#choice > .hint"]))
    player.page.keyboard.press("b")
    player.button("Buy for 30 Healing flask").click()
    expect(player.button("Sell for 10 Healing flask")).to_be_visible()
    assert player.fits("#shop") and player.barriers() == []


def test_an_own_map_is_previewed_and_played_without_javascript(visit):
    player = visit(java_script_enabled=False).create_hero()
    page = player.go(f"/heroes/{player.hero_id}/map").page
    page.get_by_label("Paste or draw a map").fill(VALLEY)
    for name in "Preview", "Begin a Quest on this map", "Games", "A ticket for 6":
        player.button(name).click()
    player.sees_turn(1)
    page.locator('.cells [value="travel 2 3"]').click()
    player.sees_turn(2)
    assert player.screen.view.map.hero == (2, 3)


@pytest.mark.parametrize("size", [DESKTOP, PHONE])
def test_places_is_fetched_as_it_opens_and_a_choice_sets_the_goal(visit, size):
    player = set_out(visit(size), "village")
    for turn in 1, 2, 3:
        player.press(player.page.locator("#onward")).sees_turn(turn)
    landmark = next(it for it in player.screen.view.quest.places if it.task == "landmark")
    expect(player.page.locator("#places")).to_be_hidden()
    go = player.page.locator('#places [value="travel {} {}"]'.format(*landmark.cell))
    player.press("Places").ready(go)
    assert player.fits("#places") and player.barriers() == []
    player.press(go).sees_turn(4)
    expect(player.page.locator("#places")).to_be_hidden()
    view = player.screen.view
    assert landmark.cell in (view.quest.goal.cell, view.map.hero)
