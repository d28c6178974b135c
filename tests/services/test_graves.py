"""Graves are left, dealt, avenged and paid for once."""

from functools import partial
from unittest.mock import patch

import pytest

from swingy_web.extensions import db
from swingy_web.graves import burial, vengeance
from swingy_web.host import service as host
from tests import graveyard
from tests.clients import PASSWORD, Visitor, at_once
from tests.graveyard import AVENGE, DIE, FOUND, lay_grave
from tests.rows import assert_the_ledger_agrees, sql
from tests.together import player, set_out, share, sqlite_only

dealing, churchyard = graveyard.dealing, graveyard.churchyard
pytestmark = pytest.mark.usefixtures("quick_hashes", "churchyard")
SHARE = FOUND // 4


def played(api, commands, mission=None):
    mission = mission or api.start(api.hero)
    for command in commands:
        mission = api.play(mission, command)
    return mission


def told(mission):
    return " ".join(each["text"] for each in mission["events"])


def gold(api):
    api.get("/town")
    sheet = api.sheet(api.hero)
    assert_the_ledger_agrees(api.app, sheet)
    return sheet["gold"]


def notices(api):
    return [plain(each["text"]) for each in api.get("/town")["inbox"]]


def plain(text):
    return text.replace("\u2068", "").replace("\u2069", "")


def holds_a_grave(mission):
    return any(each["kind"] == "grave" for each in mission["map"]["things"])


def test_a_grave_is_left_inscribed_avenged_and_paid_to_both(app):
    ada, bob = player(app, "Ada", 5), player(app, "Bob", 7)
    ending = played(ada, DIE)
    assert f"If it is avenged you get {SHARE} gold" in ending["aftermath"][-1]
    [grave] = ada.get("/graves")["own"]
    assert (grave["killer"], grave["epitaph"]) == ("wolf", "It looked fair.")
    assert ada.status("PUT", f"/graves/{grave['id']}/epitaph", {"epitaph": "<b>"}) == 422
    ada.do("PUT", f"/graves/{grave['id']}/epitaph", {"epitaph": "one-more"})
    assert [each["id"] for each in bob.get("/graves")["to_avenge"]] == [grave["id"]]

    facing = played(bob, ["east"])
    assert "Here lies Ada's Merlin: “Just one more chest.”" in plain(told(facing))
    assert f"The first to avenge it gets {SHARE} gold." in told(facing)
    won = played(bob, ["auto"], facing)
    assert f"{SHARE} gold will be waiting" in told(won) and not holds_a_grave(won)
    assert (won["tally"]["gold"], won["tally"]["score"], gold(bob)) == (0, 0, 0)
    bob.play(won, "abandon")
    assert (gold(ada), gold(bob)) == (SHARE, SHARE)
    assert notices(ada) == [f"Bob avenged your grave: {SHARE} gold."]
    assert not holds_a_grave(bob.start(bob.hero))


def test_two_parties_two_tabs_and_two_visits_pay_once(app, make_app):
    ada, other = player(app, "Ada", 5), make_app()
    lay_grave(app, ada)
    rivals = [player(app, "Bob", 5), player(app, "Cy", 5)]
    facing = [played(each, ["east"]) for each in rivals]
    tabs = [
        (it.on(worker), m) for it, m in zip(rivals, facing, strict=True) for worker in (app, other)
    ]
    replies = at_once([partial(api.try_play, mission, "auto") for api, mission in tabs])
    assert sorted(each.status_code for each in replies) == [200, 200, 409, 409]
    ends = [api.show(mission) for api, mission in zip(rivals, facing, strict=True)]
    for api, mission in zip(rivals, ends, strict=True):
        api.play(mission, "abandon")
        assert gold(api) == 100 * ("100 gold will be waiting" in told(mission))
        assert ("Another party avenged it first" in told(mission)) == (gold(api) == 0)
    at_once([partial(ada.on(worker).get, "/town") for worker in (app, other) * 2])
    assert (gold(ada), sum(map(gold, rivals)), len(notices(ada))) == (100, 100, 1)


def test_a_crash_while_avenging_pays_nothing_and_the_retry_pays_once(app):
    ada, bob = player(app, "Ada", 5), player(app, "Bob", 5)
    lay_grave(app, ada)
    facing = played(bob, ["east"])
    with patch.object(vengeance, "DueRow", side_effect=RuntimeError):
        assert bob.try_play(facing, "auto").status_code == 500
    assert (notices(ada), ada.get("/graves")["own"][0]["status"]) == ([], "waiting")
    played(bob, ["auto", "abandon"], facing)
    assert (gold(ada), gold(bob)) == (100, 100)


@sqlite_only
def test_gold_waits_for_a_hero_who_is_away(app):
    ada, bob = player(app, "Ada", 5), player(app, "Bob", 5)
    away = ada.start(ada.hero)
    lay_grave(app, ada)
    played(bob, AVENGE)
    assert (ada.get("/graves")["owed"], gold(ada)) == (100, 0)
    played(ada, DIE, away)
    assert (ada.sheet(ada.hero)["gold"], ada.get("/graves")["owed"]) == (100, 0)


@sqlite_only
def test_a_hero_who_is_deleted_on_a_mission_does_not_take_waiting_gold_along(app):
    ada, bob = player(app, "Ada", 5), player(app, "Bob", 5)
    ada.start(ada.hero)
    lay_grave(app, ada)
    played(bob, AVENGE)
    ada.do("DELETE", f"/heroes/{ada.hero['id']}")
    ada.hero = ada.create("Morgan")
    assert gold(ada) == 100


@sqlite_only
@pytest.mark.parametrize("accounts", [1, 2])
def test_dying_on_purpose_brings_back_half_of_what_was_lost(app, accounts):
    cast = [player(app, name, 5) for name in ("Ada", "Bob")[:accounts]]
    for _ in range(3):
        played(cast[0], DIE)
        played(cast[-1], [*AVENGE, "abandon"])
    assert sum(map(gold, cast)) == 3 * FOUND // 2


@sqlite_only
def test_which_graves_turn_up(app):
    ada = player(app, "Ada", 20)
    lay_grave(app, ada, level=4)
    heroes = [player(app, f"Player {level}", level) for level in (1, 2, 7, 8)]
    assert [holds_a_grave(each.start(each.hero)) for each in heroes] == [False, True, True, False]
    assert holds_a_grave(ada.start(ada.hero))  # One's own count at any higher level.
    assert not holds_a_grave(ada.do("POST", "/daily"))


@sqlite_only
def test_no_grave_is_left_by_a_first_escape_a_daily_the_arena_or_giving_up(app):
    ada, bob = player(app, "Ada"), player(app, "Bob", 5)
    assert played(ada, DIE)["status"] == "lost"
    assert played(bob, DIE, bob.do("POST", "/daily"))["status"] == "lost"
    played(bob, ["south", "abandon"])
    arena = bob.start(bob.hero, "arena")
    while arena["status"] == "playing":
        arena = bob.play(
            arena, next(it for it in ("auto", "fight", "band 1") if it in arena["commands"])
        )
    assert arena["status"] == "lost" and sql(app, "SELECT id FROM swingy_graves") == []


@sqlite_only
def test_a_quest_holds_one_in_co_op_but_not_on_an_own_map(app):
    ada, bob = player(app, "Ada", 25), player(app, "Bob")
    lay_grave(app, ada, level=25)

    def places(mission):
        return [each["id"] for each in mission["quest"]["places"]]

    body = {"kind": "quest", "map_text": ".....\n" * 5}
    own = ada.do("POST", f"/heroes/{ada.hero['id']}/missions", body)
    assert "grave" not in places(ada.play(own, "abandon"))
    quest = bob.show(set_out(ada, bob))
    assert "grave" in places(quest)
    assert [(it["level"], it["borrowed_level"]) for it in quest["party"]] == [(25, 0), (1, 25)]
    assert quest["stakes"]["text"] == "You borrow level 25 and its gear. Rewards follow level 1."


@sqlite_only
def test_a_grave_is_introduced_once(app):
    ada = player(app, "Ada", 5)
    lay_grave(app, ada)
    lines = [
        told(played(ada, ["north"])),
        told(played(ada, ["south"], ada.show({"id": ada.sheet(ada.hero)["mission"]}))),
    ]
    assert ["A fallen hero's grave is near" in each for each in lines] == [True, False]


@pytest.mark.parametrize("fate", ["ban", "deletion"])
def test_a_name_goes_from_the_replay_and_the_avenger_is_still_paid(app, fate):
    ada, bob = player(app, "Ada", 5), player(app, "Bob", 5)
    lay_grave(app, ada)
    facing = played(bob, ["east"])
    link = share(bob, facing)
    assert "Merlin" in told(bob.show(facing, 1)) and "Merlin" in Visitor(app).read(link)
    if fate == "ban":
        with app.app_context():
            host.ban("Ada")
    else:
        ada.do("DELETE", "/me", {"password": PASSWORD})
    for text in told(bob.show(facing, 1)), Visitor(app).read(link):
        assert "a forgotten Wizard" in text and "Merlin" not in text and "Ada" not in text
    assert bob.get("/graves")["to_avenge"] == []
    played(bob, ["auto", "abandon"], facing)
    assert gold(bob) == 100


def test_a_guests_grave_has_no_name_until_they_sign_in(app):
    guest, bob = player(app, "Ada", 5, guest=True), player(app, "Bob", 5)
    player(app, "Cy")
    played(guest, DIE)
    facing = played(bob, ["east"])
    assert "Here lies a guest Wizard" in plain(told(facing))
    bob.play(facing, "auto")
    guest.sign_in("Cy")
    assert gold(guest) == SHARE and "Cy's Merlin" in plain(told(bob.show(facing, 1)))


@sqlite_only
def test_graves_do_not_pile_up(app, let_pass):
    ada = player(app, "Ada", 5)
    for _ in range(burial.MOST_OPEN + 2):
        let_pass(60)
        played(ada, DIE)
    assert [it["status"] for it in ada.get("/graves")["own"]] == ["waiting"] * 5 + ["forgotten"] * 2
    let_pass(burial.KEPT_FOR + 1)
    played(ada, DIE)
    assert [it["status"] for it in ada.get("/graves")["own"]] == ["waiting"] * 5 + ["forgotten"]


@sqlite_only
def test_choosing_a_grave_costs_the_same_among_ten_times_as_many(app):
    ada, costs = player(app, "Ada", 5), []
    for more in 30, 270:
        for number in range(more):
            lay_grave(app, ada, level=2 + number % 7)
        steps = []
        with app.app_context():
            driver = db.session.connection().connection.driver_connection
            burial.within_reach([0], 5)
            driver.set_progress_handler(partial(steps.append, 1), 1)
            assert len(burial.within_reach([0], 5)) == 14
            driver.set_progress_handler(None, 1)
        costs.append(len(steps))
    assert costs[0] == costs[1] > 0


@sqlite_only
def test_the_epitaph_is_picked_on_the_ending_without_scripts(app):
    ada, browser = player(app, "Ada", 5), Visitor(app)
    browser.sign_in("Ada")
    assert "Nobody near your level wants avenging" in browser.read("/graves")
    address = f"/missions/{played(ada, DIE)['id']}"
    assert "Carve it" in browser.read(address) and "1 to avenge" in browser.read("/town")
    [grave] = ada.get("/graves")["own"]
    back = browser.submit(f"/graves/{grave['id']}/epitaph", {"epitaph": "flask", "from": "ending"})
    assert back.startswith(address) and "Carved: “Was saving the flask" in browser.read(back)
