"""A host settles a report where they read it."""

import pytest

from tests.hosts import inbox, logged
from tests.listening import Ear
from tests.together import found_guild, player, sqlite_only

HERE = {"from": "reports"}


@pytest.fixture
def quarrel(app, hana):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    lines = [(ada, "Hello!"), (bob, "<b>Rude</b>"), (ada, "Well!")]
    said = [who.do("POST", "/chat/town", {"text": text}) for who, text in lines]
    ada.do("POST", f"/messages/{said[1]['id']}/reports")
    return ada, bob


def test_a_message_is_shown_among_its_neighbours_and_can_be_removed(app, hana, quarrel):
    ada, bob = quarrel
    page = hana.read("/host/reports")
    assert "Reports 1 waiting" in page
    assert "Ada Hello! Bob <b>Rude</b> reported Ada Well!" in page
    assert hana.submit("/host/players/3/mute", HERE) == "/host/reports"
    ear = Ear(ada, "chat:town")
    hana.submit("/host/reports/1/remove-message")
    assert ear.names() == ["rewritten"]
    assert [each["text"] for each in ada.get("/chat/town")["messages"]] == ["Hello!", "Well!"]
    assert inbox(bob)[-1] == "The host has removed a message of yours."
    assert "No report is waiting" in hana.read("/host/reports")
    assert hana.post("/host/reports/1/remove-message").status_code == 404
    assert logged(app)[1:] == ["Hana muted Bob", "Hana removed a message of Bob"]


@sqlite_only
def test_the_command_removes_a_message_too(app, host, quarrel):
    assert host("reports", "--remove", "1") == "No report is waiting.\n"
    assert len(quarrel[0].get("/chat/town")["messages"]) == 2
    assert logged(app)[-1] == "The command line removed a message of Bob"


def test_a_reported_guild_or_hero_is_renamed_and_the_report_dismissed(app, hana):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    guild = found_guild(bob, name="Louts")
    for subject in f"guilds/{guild['id']}", "players/3":
        ada.do("POST", f"/{subject}/reports")
    page = hana.read("/host/reports")
    assert "Rename the guild" in page and "Rename “Brienne”" in page
    assert hana.post("/host/reports/2/remove-message").status_code == 422
    refused = hana.post("/host/players/3/rename", HERE | {"name": "Ada"})
    assert (refused.status_code, "Rename the guild" in refused.text) == (422, True)
    hana.submit(f"/host/guilds/{guild['id']}/rename", HERE | {"name": "Larks"})
    assert inbox(bob) == ["The host has renamed your guild Larks."]
    for report in 1, 2:
        hana.submit(f"/host/reports/{report}/dismiss")
    assert "No report is waiting" in hana.read("/host/reports")
    assert logged(app)[1:] == [
        "Hana renamed a guild to “Larks”",
        "Hana dismissed a report about a guild's name",
        "Hana dismissed a report about Bob",
    ]
