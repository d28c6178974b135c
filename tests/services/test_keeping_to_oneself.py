"""Words, names and comings and goings reach nobody by a side door."""

import re

import pytest

from swingy_web.news import presence
from tests import a_full_town
from tests.clients import PASSWORD, Api, Visitor
from tests.hosts import host  # noqa: F401
from tests.listening import Ear, try_listening
from tests.returning import easy_wins as easy_wins
from tests.rows import every_row
from tests.together import found_guild, gather, player, set_out, sqlite_only

# ruff: noqa: F811
pytestmark = [pytest.mark.usefixtures("quick_hashes"), sqlite_only]


def browser_of(app, name):
    visitor = Visitor(app)
    visitor.sign_in(name)
    return visitor


def quoting(message):
    return f"/players/{message['player']}?message={message['id']}"


def test_one_who_has_left_a_quest_is_quoted_nothing_that_is_said_after(app):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    quest, room = set_out(ada, bob), ada.get("/chat")["rooms"][-1]["id"]
    page = browser_of(app, "Bob")
    assert "Plugh" in page.read(quoting(ada.do("POST", f"/chat/{room}", {"text": "Plugh"})))
    bob.play(quest, "abandon")
    assert "Xyzzy" not in page.read(quoting(ada.do("POST", f"/chat/{room}", {"text": "Xyzzy"})))


def test_nothing_is_quoted_while_chat_is_off(app, host):
    said = player(app, "Ada").do("POST", "/chat/town", {"text": "Xyzzy"})
    player(app, "Bob")
    host("chat", "off")
    assert "Xyzzy" not in browser_of(app, "Bob").read(quoting(said))


def test_a_party_in_the_tavern_shows_strangers_no_guests_hero_name(app, visitor):
    ada, guest = player(app, "Ada"), player(app, "Rude", guest=True)
    party = gather(ada, guest)
    assert "Hero of Rude" in visitor.read(party)  # Only a friend has the link so far.
    ada.do("PATCH", party, {"open": True})
    (listed,) = Api(app).get("/tavern")["parties"]
    assert [each["name"] for each in listed["members"]] == ["Merlin", "A guest Wizard"]
    assert "Rude" not in visitor.read(party) and "Rude" in str(ada.get(party))


def test_a_block_takes_back_an_invitation_and_the_call_to_their_party(app):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    party, page = gather(ada), browser_of(app, "Bob")
    ada.do("PATCH", party, {"open": True})
    ada.do("POST", f"{party}/invitations", {"player": 2})
    assert "Ada invites you" in page.read("/town") and "party of 1" in page.read("/town")
    bob.do("PUT", "/players/1/block")
    assert party not in page.get("/town").text


def test_a_visitor_does_not_hear_who_comes_and_goes(app):
    assert try_listening(Api(app), "presence")[0].status_code == 404


def test_an_unseen_player_comes_and_goes_unheard(app, let_pass):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    bob.do("PUT", "/town/visibility", {"unseen": True})
    ear = Ear(ada, "presence")

    def heard():
        app.extensions["hub"].attend()
        return ear.names()

    assert heard() == ["presence"]  # She has come herself.
    let_pass(presence.AFTER_A_REQUEST)
    assert heard() == []
    gather(bob)
    assert heard() == []
    bob.do("DELETE", "/tokens/current")
    assert heard() == []


@pytest.mark.usefixtures("app", "easy_wins")
def test_no_table_of_a_full_town_keeps_a_deleted_name_or_word(app):
    a_full_town.fill(app).do("DELETE", "/me", {"password": PASSWORD})
    assert not re.search("Bobbington|Xyzzy", str(every_row(app)))


def test_what_an_account_said_as_a_guest_goes_with_it(app):
    guest, _ = player(app, "Rude", guest=True), player(app, "Bob")
    guild = found_guild(player(app, "Ada"), guest)
    guest.do("POST", f"/chat/guild-{guild['id']}", {"text": "Hello!"})
    guest.sign_in("Bob").do("DELETE", "/me", {"password": PASSWORD})
    assert "Rude" not in str(every_row(app))
