"""The console's Town lists the bounties and the Warlord, and the daily has its standings."""

from tests.clients import PASSWORD
from tests.together import player

SIGN_IN = "sign in", "Ada", PASSWORD


def test_the_town_lists_each_bounty_and_the_warlord(app, piped):
    town = player(app, "Ada", 4).get("/town")
    printed = " ".join(piped(*SIGN_IN, "town", "bounties", "back").split())
    for bounty in town["bounties"]:
        assert f"{bounty['text']}: 0 of {bounty['need']}, {bounty['gold']} gold." in printed
    assert town["warlord"]["name"] in printed and town["warlord"]["rule"]["text"] in printed


def test_the_daily_tells_its_twist_and_todays_standings(app, piped, easy_escapes):
    ada = player(app, "Ada")
    score = ada.rush(ada.do("POST", "/daily"))[-1]["tally"]["score"]
    printed = " ".join(piped(*SIGN_IN, "daily", "standings", "back").split())
    assert ada.get("/daily")["twist"]["name"] in printed and "Your streak is 1 day." in printed
    assert f"1 Ada 0 {score}" in printed
