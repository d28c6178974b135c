"""Replays, lobbies and the map editor stay true while things change under them."""

from functools import reduce

import pytest
from playwright.sync_api import expect

from tests.browser import together
from tests.browser.together import signed_in
from tests.quests import VALLEY, seeded
from tests.rows import sql
from tests.together import gather, share

enter = together.enter


@pytest.fixture
def ada(enter):
    return enter("Ada")


def siege_of(api, turns):
    with seeded("1"):
        mission = api.start(api.hero, "siege")
    for _ in range(turns):
        mission = api.play(mission, "wait")
    return mission


def test_a_sieges_slider_stops_only_where_there_is_a_picture(visit, ada):
    watcher = visit().go(share(ada, siege_of(ada, 19)) + "?turn=15")
    watcher.sees_turn(8)
    watcher.page.get_by_role("slider").focus()
    for key, turn in ("ArrowRight", 16), ("ArrowRight", 19), ("ArrowLeft", 16), ("End", 19):
        watcher.page.keyboard.press(key)
        watcher.sees_turn(turn)
    watcher.button("Back").click()
    watcher.sees_turn(16)


def test_the_slider_agrees_with_the_picture_after_back(visit, ada):
    watcher = visit().go(share(ada, siege_of(ada, 16)) + "?turn=0")
    watcher.page.get_by_role("slider").fill("16")
    watcher.sees_turn(16)
    watcher.go("/credits").page.go_back()
    watcher.sees_turn(0)
    expect(watcher.page.get_by_role("slider")).to_have_value("0")


def test_a_replay_goes_on_by_itself_when_the_connection_is_back(visit, ada):
    watcher = visit().go(share(ada, siege_of(ada, 16)) + "?turn=0")
    watcher.page.context.set_offline(True)
    watcher.page.keyboard.press("p")
    expect(watcher.page.locator("#notice")).to_contain_text("We keep trying")
    watcher.page.context.set_offline(False)
    watcher.sees_turn(16)
    expect(watcher.page.locator("#notice")).to_have_text("")


def test_p_plays_and_pauses_after_a_click_on_the_slider(visit, ada):
    watcher = visit().go(share(ada, siege_of(ada, 80)) + "?turn=0")
    watcher.page.get_by_role("slider").click(position={"x": 4, "y": 10})
    for label in "Pause", "Play":
        watcher.page.keyboard.press("p")
        expect(watcher.page.locator("#reel-play")).to_contain_text(label)


@pytest.mark.parametrize("commands", [["fight"], ["fight", "abandon"]])
def test_p_pauses_while_a_battle_is_told(visit, ada, commands):
    with seeded("1"):
        met = ada.meet_a_villain(ada.hero)
    reduce(ada.play, commands, met)
    watcher = visit().go(f"{share(ada, met)}?turn={met['turn']}")
    # The clock stands still, so the battle is still being told when the key comes.
    watcher.page.clock.install(time=0)
    watcher.page.clock.pause_at(3600)
    watcher.page.keyboard.press("p")
    expect(watcher.page.locator("#game.replaying")).to_be_visible()
    watcher.page.keyboard.press("p")
    expect(watcher.page.locator("#reel-play")).to_contain_text("Play")


def test_a_watcher_is_no_longer_live_after_the_end(visit, ada):
    mission = siege_of(ada, 1)
    watcher = visit().go(share(ada, mission))
    expect(watcher.page.locator("#reel-mode")).to_have_text("Live")
    ada.play(mission, "abandon")
    expect(watcher.page.locator("#reel-mode")).to_have_text("Replay")
    assert watcher.page.title().startswith("Replay")


def test_a_lobby_that_breaks_up_says_so_and_stops_asking(visit, ada):
    party = gather(ada)
    browsers = signed_in(visit(), ada).go(party), visit().go(party)
    ada.do("DELETE", f"{party}/members/{ada.hero['id']}")
    for browser in browsers:
        expect(browser.page.locator("main")).to_contain_text("broken up")
        expect(browser.page.locator("[data-refresh]")).to_have_count(0)


def test_a_lobby_tells_of_the_taverns_list_and_of_a_lost_connection(visit, ada):
    party = gather(ada)
    ada.do("PATCH", party, {"open": True})
    page = signed_in(visit(), ada).go(party).page
    aged = "UPDATE swingy_parties SET created_at = created_at - 7201 WHERE id = :id"
    sql(ada.app, aged, id=party.rpartition("/")[2])
    expect(page.locator("main")).to_contain_text("dropped off the tavern's list")
    expect(page.get_by_role("button", name="Take anyone from the tavern")).to_be_visible()
    assert [ada.get(party)[name] for name in ("open", "lapsed")] == [False, True]
    page.wait_for_load_state()
    page.context.set_offline(True)
    expect(page.locator("#notice")).to_contain_text("We keep trying")
    page.context.set_offline(False)
    expect(page.locator("#notice")).to_have_text("")


def test_a_member_who_is_sent_away_is_told(visit, enter, ada):
    bob = enter("Bob")
    party = gather(ada, bob)
    page = signed_in(visit(), bob).go(party).page
    ada.do("DELETE", f"{party}/members/{bob.hero['id']}")
    expect(page.locator("main")).to_contain_text("You are no longer in this party.")


def test_a_map_that_is_edited_after_the_preview_is_the_one_that_begins(visit):
    player = visit(java_script_enabled=False).create_hero()
    box = player.go(f"/heroes/{player.hero_id}/map").page.get_by_label("Paste or draw a map")
    box.fill(VALLEY)
    player.button("Preview").click()
    expect(player.page.locator("#preview")).to_be_visible()
    box.fill("FFFFFFFFF\n" * 5)
    player.button("Begin a Quest on this map").click()
    player.sees_turn(0)
    assert player.screen.view.map.width == 9
