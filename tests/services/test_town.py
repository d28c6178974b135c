"""The Town tells who is here, what happened while you were away, and what to do next."""

import pytest

from swingy_web.game.kinds import KINDS
from swingy_web.inbox.service import MOST_NOTICES
from swingy_web.town.square import MOST_IN_THE_SQUARE
from tests.clients import PASSWORD, Api, Visitor, words
from tests.listening import Ear
from tests.quests import seeded
from tests.rows import every_row, sql
from tests.together import gather, player, sqlite_only, stand, try_challenge

pytestmark = pytest.mark.usefixtures("quick_hashes")


def id_of(api):
    return api.get("/town")["online"][0]["id"]


def online(api):
    return [each["name"] for each in api.get("/town")["online"]]


def inbox(api):
    return [each["text"] for each in api.get("/town")["inbox"]]


def invite(api, party, other):
    return api.send("POST", f"{party}/invitations", {"player": id_of(other)})


def test_those_online_stand_in_the_square_and_a_guest_goes_by_class(app):
    ada, bob, guest = player(app, "Ada"), player(app, "Bob"), player(app, "Rude", guest=True)
    town = ada.get("/town")
    assert [(each["name"], each["hero"], each["yours"]) for each in town["online"]] == [
        ("Ada", "Merlin", True), ("Bob", "Brienne", False), ("A guest Wizard", None, False),
    ]  # fmt: skip
    assert town["here"] == 3
    assert "Rude" not in bob.send("GET", f"/players/{id_of(guest)}").text
    assert guest.get(f"/players/{id_of(guest)}")["heroes"][0]["name"] == "Hero of Rude"


def test_an_unseen_player_is_neither_shown_nor_counted(app):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    ear = Ear(ada, "presence")
    bob.do("PUT", "/town/visibility", {"unseen": True})
    assert "presence" in ear.names()
    assert (online(ada), ada.get("/town")["here"]) == (["Ada"], 1)
    profile = ada.get(f"/players/{id_of(bob)}")
    assert (profile["online"], profile["unseen"]) == (False, False)
    assert online(bob) == ["Bob", "Ada"]
    bob.do("PUT", "/town/visibility", {"unseen": False})
    assert ada.get(f"/players/{id_of(bob)}")["online"]


@sqlite_only
def test_a_crowd_is_counted_but_not_all_drawn(app):
    crowd = [player(app, f"P{number}", guest=True) for number in range(MOST_IN_THE_SQUARE + 2)]
    town = crowd[5].get("/town")
    assert (len(town["online"]), town["here"]) == (MOST_IN_THE_SQUARE, len(crowd))


@sqlite_only
def test_a_visitor_sees_the_places_but_nobody_in_them(app, visitor):
    player(app, "Ada")
    page = visitor.read("/town")
    assert "The Gate" in page and "Create a hero" in page and "Ada" not in page


@sqlite_only
def test_a_newcomer_gets_the_title_and_a_returning_player_the_town(app, visitor):
    assert visitor.get("/").status_code == 200
    assert visitor.sign_up() == "/heroes"
    mission = visitor.start()
    assert visitor.get("/").location == "/town"
    assert "Choose your hero" in words(visitor.get("/?start"))
    assert Visitor(app).sign_in() == "/town"
    assert "Welcome to the Town" in visitor.read("/town")
    assert "Welcome to the Town" not in visitor.read("/town")
    visitor.play(mission, 0, "abandon")
    assert 'href="/town?hero=1"' in visitor.get(mission).text


@sqlite_only
def test_the_next_step_follows_what_the_hero_needs(app):
    def step():
        return ada.get("/town")["next"].partition(".")[0]

    ada = player(app, "Ada", 2, gold=500)
    assert step() == "Choose a talent"
    ada.try_trade(hero := ada.sheet(ada.hero), f"learn {hero['talent_offer'][0]}")
    assert step() == "Visit the shop"
    sql(app, "UPDATE swingy_heroes SET gold = 0")
    steps = []
    for kind in ("escape", "quest", "arena", "siege"):
        steps.append(step())
        mission = ada.start(ada.hero, kind)
        assert step() == "Continue the mission"
        ada.play(mission, "abandon")
    assert len(set(steps)) == 4
    assert step() == "Play the daily"
    ada.do("POST", "/daily")
    wanted = next(each["kind"] for each in ada.get("/town")["bounties"] if each["kind"])
    assert step() == KINDS[wanted].billing.begin
    sql(app, "UPDATE swingy_bounties SET paid = 1")
    assert step() == steps[0]


def test_an_invitation_lasts_until_it_is_taken_or_the_party_is_gone(app):
    ada, bob, cy = player(app, "Ada"), player(app, "Bob"), player(app, "Cy", guest=True)
    party, ear = gather(ada), Ear(bob)
    for other in bob, bob, cy:
        assert invite(ada, party, other).status_code == 204
    assert "inbox" in ear.names()
    assert inbox(bob) == inbox(cy) == ["Ada invites you to a party."]
    assert bob.get("/town")["inbox"][0]["about"] == party.removeprefix("/parties/")
    bob.do("POST", f"{party}/members", {"hero": bob.hero["id"]})
    assert (inbox(bob), len(inbox(cy))) == ([], 1)
    assert invite(ada, party, bob).status_code == 409
    ada.do("POST", f"{party}/mission")
    assert inbox(cy) == []


@sqlite_only
def test_only_a_signed_up_member_invites_and_a_block_is_silent(app):
    ada, bob, guest = player(app, "Ada"), player(app, "Bob"), player(app, "Cy", guest=True)
    party = gather(ada, guest)
    assert invite(bob, party, guest).status_code == 404
    assert invite(guest, party, bob).status_code == 422
    bob.do("PUT", f"/players/{id_of(ada)}/block")
    assert (invite(ada, party, bob).status_code, inbox(bob)) == (204, [])
    bob.do("DELETE", f"/players/{id_of(ada)}/block")
    invite(ada, party, bob)
    assert len(inbox(bob)) == 1
    ada.do("DELETE", f"{party}/members/{ada.hero['id']}")
    assert inbox(bob) == []


def test_a_guest_brings_their_inbox_and_the_blocks_against_them_to_an_account(app):
    ada, guest = player(app, "Ada"), player(app, "Guest", guest=True)
    bob_id = id_of(player(app, "Bob"))
    invite(ada, gather(ada), guest)
    ada.do("PUT", f"/players/{id_of(guest)}/block")
    guest.do("PUT", "/town/visibility", {"unseen": True})
    guest.sign_in("Bob")
    assert inbox(guest) == ["Ada invites you to a party."]
    assert ada.get(f"/players/{bob_id}")["blocked"]
    assert online(ada) == ["Ada"]


def test_a_beaten_party_has_one_revenge_though_the_winner_left_none_standing(app):
    ada, bob = player(app, "Ada"), player(app, "Bob", 30, worn=["dawnbringer"])
    with seeded("1"):
        stand(ada)
        assert bob.play(try_challenge(bob, "Ada").json, "auto")["status"] == "won"
    assert inbox(ada)[0] == "Bob beat your party."
    (opponent,) = ada.get("/challenges")["opponents"]
    assert (opponent["player"], opponent["revenge"]) == ("Bob", True)
    ada.play(try_challenge(ada, "Bob").json, "abandon")
    assert "Bob beat your party." not in inbox(ada)
    assert ada.get("/challenges")["opponents"] == []
    assert inbox(bob) == ["Your party held against Ada."]
    again = {"hero": ada.create("Morgan")["id"], "opponent": opponent["id"]}
    assert ada.status("POST", "/challenges", again) == 404


def test_a_deleted_account_leaves_no_name_in_an_inbox(app):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    stand(ada)
    bob.play(try_challenge(bob, "Ada").json, "abandon")
    bob_id = id_of(bob)
    bob.do("DELETE", "/me", {"password": PASSWORD})
    assert inbox(ada) == ["Your party held against a former player."]
    assert ada.status("GET", f"/players/{bob_id}") == 404
    assert "Bob" not in str(every_row(app))


@sqlite_only
def test_clearing_spares_what_came_later_and_an_inbox_keeps_the_newest(app):
    ada = player(app, "Ada")
    for number in range(MOST_NOTICES + 1):
        sql(app, "DELETE FROM swingy_throttles")
        other = player(app, f"P{number}")
        invite(other, gather(other), ada)
    notices = ada.get("/town")["inbox"]
    assert len(notices) == MOST_NOTICES
    assert notices[-1]["text"] == "P1 invites you to a party."
    ada.do("POST", "/town/inbox/clear", {"through": notices[1]["id"]})
    assert ada.get("/town")["inbox"] == notices[:1]


@sqlite_only
def test_a_profile_shows_builds_and_invites_from_the_page(app, visitor):
    ada = player(app, "<b>Ada", 2, worn=["ash-staff"])
    ada.try_trade(hero := ada.sheet(ada.hero), f"learn {hero['talent_offer'][0]}")
    talent = next(
        each
        for each in Api(app).get("/talents")["talents"]
        if each["id"] == hero["talent_offer"][0]
    )
    visitor.sign_up("Bob")
    own = visitor.create("Brienne").removeprefix("/heroes/")
    page = visitor.get(f"/players/{id_of(ada)}")
    assert "<b>Ada" not in page.text
    assert all(each in words(page) for each in ("<b>Ada", "Ash staff", talent["name"], "Here now"))
    party = visitor.submit(f"/players/{id_of(ada)}/invitations", {"hero": own})
    assert party == "/parties/" + ada.get("/town")["inbox"][0]["about"]
