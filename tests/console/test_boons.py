"""Boons and the Arena's two bands, as the API sends them and the console draws them."""

import pytest

from swingy_web.console import scenes
from swingy_web.game.content.catalog import BOONS
from tests.console.test_battles import read
from tests.console.test_bosses import drawn, opened
from tests.game.scenes import fought


def play(api, mission, command):
    body = {"command": command, "turn": mission["turn"]}
    return api.do("POST", f"/missions/{mission['id']}/turns", body)


@pytest.fixture
def offered(guest):
    mission = play(guest, opened(guest, fought("warrior level 12", "demon")), "auto")
    return play(guest, mission, "keep") if mission["loot"] else mission


def test_the_api_lists_every_boon_and_offers_three_of_them(guest, offered):
    listed = {each["id"]: each for each in guest.get("/boons")["boons"]}
    assert listed.keys() == BOONS.keys()
    assert [each.items() <= listed[each["id"]].items() for each in offered["offer"]] == [True] * 3
    assert {"take 3", "band 2"} <= set(offered["commands"])
    taken = play(guest, offered, "take 3")
    assert (taken["boons"], taken["offer"]) == ([offered["offer"][2]["id"]], None)
    assert offered["offer"][2]["text"] in play(guest, taken, "inventory")["events"][0]["text"]


def test_the_console_shows_the_boons_and_then_both_bands(guest, offered):
    assert scenes.options(read(offered))[0].command == "take 1"
    for shown in drawn(offered), scenes.in_words(read(offered)):
        assert all(each["name"] in shown for each in offered["offer"])
    taken = play(guest, offered, "take 1")
    for shown in drawn(taken), scenes.in_words(read(taken)):
        for band in taken["arena"]["bands"]:
            assert band["award_text"] in shown and band["villains"][-1]["name"] in shown
