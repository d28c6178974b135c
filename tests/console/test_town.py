"""Ada visits the Town in the console, and Bors through the API."""

import pytest

from swingy_web.console import chat, lines
from tests.clients import PASSWORD
from tests.rows import sql
from tests.together import found_guild, gather, player, set_out

pytestmark = pytest.mark.usefixtures("quick_hashes")


@pytest.fixture
def pair(app):
    return player(app, "Ada"), player(app, "Bors")


@pytest.fixture
def as_ada(through, monkeypatch):
    monkeypatch.setattr(lines, "_LONGEST_WAIT_SECONDS", 0)
    monkeypatch.setattr(chat, "_ASKS_EVERY_SECONDS", 0)
    signing_in = "sign in", "Ada", PASSWORD
    return lambda *typed: through(lambda request, serve: serve(request), *signing_in, *typed)


def say(api, text, room="town"):
    api.do("POST", f"/chat/{room}", {"text": text})


def texts(api, room="town"):
    return [each["text"] for each in api.get(f"/chat/{room}")["messages"]]


def test_the_town_tells_who_is_here_the_inbox_and_the_next_step(pair, as_ada):
    ada, bors = pair
    bors.do("POST", f"{gather(bors)}/invitations", {"player": 1})
    printed = as_ada("town", "inbox", "clear", "who", "bors", "heroes")
    assert "2 here: you, Bors." in printed and "Next: See the party." in printed
    assert "While you were away\nBors invites you to a party." in printed
    assert "Hero of Bors, level 1 Wizard" in printed and ada.get("/town")["inbox"] == []


def test_the_console_lists_blocked_players_and_unblocks_one(pair, as_ada):
    ada, _ = pair
    ada.do("PUT", "/players/2/block")
    assert "Bors" in as_ada("town", "who", "ada", "blocks", "1").partition("1 blocked")[2]
    assert ada.get("/players/1")["blocks"] == []


def test_the_console_talks_reports_and_blocks(app, pair, as_ada):
    ada, bors = pair
    printed = as_ada(
        "town", "talk", "say", "Good Day", lambda: say(bors, "Go away"), "wait",
        "who", "1", "report message", "block",
    )  # fmt: skip
    assert "Ada: Good Day\nBors: Go away" in printed and texts(ada) == ["Good Day"]
    assert sql(app, "SELECT message_id FROM swingy_reports") == [(2,)]


def test_a_stored_escape_code_is_spelled_out(app, pair, as_ada):
    say(pair[1], "Harmless")
    sql(app, "UPDATE swingy_messages SET text = :text", text="\x1b[2J[red]\u202e")
    assert "Bors: \\x1b[2J[red]\\u202e" in as_ada("town", "talk")


def test_a_guest_joins_a_guild_and_says_a_phrase_there(pair, piped):
    code = found_guild(pair[1])["code"]
    printed = piped(
        "town", "create", "wizard", "Tam", "back", "town", "guilds", "join", code,
        "show", "back", "guild talk", "say", "thanks",
    )  # fmt: skip
    assert "Create a hero first" in printed and "Bors, Tam (guest)." in printed
    assert texts(pair[1], "guild-1") == ["Thanks!"]


def test_the_console_founds_leads_and_leaves_a_guild(app, pair, as_ada):
    (ada, bors), cy, codes = pair, player(app, "Cy"), []

    def let_in():
        codes.append(ada.get("/guilds/1")["code"])
        for each in bors, cy:
            each.do("PUT", "/me/guild", {"code": codes[0]})

    printed = as_ada(
        "town", "guilds", "found", "Owls", let_in, "banner", "key", "teal", "renew",
        "remove", "cy", "hand on", "bors", "leave", "yes",
    )  # fmt: skip
    guild = bors.get("/guilds/1")
    assert [(it["name"], it["founder"]) for it in guild["members"]] == [("Bors", True)]
    assert (guild["picture"], guild["colour"]) == ("key", "teal")
    assert guild["code"] != codes[0] and f"code {guild['code']}." in printed


def test_a_party_talks_in_its_lobby(pair, as_ada):
    ada, bors = pair
    room = gather(ada, bors).replace("/parties/", "party-")
    as_ada("select", "Merlin", "friends", "gather", "talk", "say", "Ready?")
    assert texts(bors, room) == ["Ready?"]


def test_what_is_said_on_a_quest_plays_no_turn_and_is_told_once(pair, as_ada):
    ada, bors = pair
    quest, room = set_out(ada, bors), bors.get("/chat")["rooms"][-1]["id"]
    printed = as_ada(
        "select", "Merlin", "continue", "say North, I Think", lambda: say(bors, "No", room),
        "wait", "wait",
    )  # fmt: skip
    assert [printed.count(it) for it in ("Ada: North, I Think\n", "Bors: No\n")] == [1, 1]
    assert ada.show(quest)["turn"] == 0
