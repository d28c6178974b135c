"""Challenges, the daily, the hall of fame, the tavern, replays and the host's commands."""

import re
from functools import partial
from unittest.mock import patch

import pytest
from click.testing import CliRunner

from swingy_web.cli.players import players as host_commands
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.fame import periods, scores
from swingy_web.game.kinds import KINDS
from swingy_web.missions import saved
from tests.clients import PASSWORD, Api, Visitor, at_once, turn_shown, words
from tests.quests import VALLEY, seeded
from tests.rows import assert_the_ledger_agrees, every_row, sql
from tests.together import (
    escape,
    player,
    rating,
    set_out,
    share,
    sqlite_only,
    stand,
    try_challenge,
    veteran,
)

pytestmark = pytest.mark.usefixtures("quick_hashes")


@pytest.fixture
def ada(app):
    return veteran(app, "Ada", gold=50)


@pytest.fixture
def bob(app):
    return veteran(app, "Bob")


@pytest.fixture
def anyone(app):
    return Api(app)


@pytest.fixture
def host(app, database_url, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SWINGY_DATABASE_URL", database_url.render_as_string(False))

    def run(*line):
        return CliRunner().invoke(host_commands, line, catch_exceptions=False).output

    return run


def hall(api, query=""):
    return [each["hero"] or each["player"] for each in api.get(f"/hall-of-fame?{query}")["entries"]]


def test_the_owner_sees_a_challenge_once_it_is_over_and_loses_nothing(app, ada, bob):
    stand(ada)
    sheet, fight = ada.sheet(ada.hero), try_challenge(bob, "Ada").json
    assert ada.status("GET", f"/missions/{fight['id']}/turns/0") == 404
    won = bob.play(fight, "auto")["status"] == "won"
    (outcome,) = ada.get("/challenges")["outcomes"]
    assert (outcome["opponent"], outcome["defended"], outcome["won"]) == ("Bob", True, not won)
    assert rating(ada) == 1000 + outcome["points"] == 2000 - rating(bob) != 1000
    assert ada.show(fight, 1)["events"]
    assert ada.status("PUT", f"/missions/{fight['id']}/share") == 404
    assert ada.sheet(ada.hero) == sheet
    assert_the_ledger_agrees(app, bob.sheet(bob.hero))


@sqlite_only
def test_an_obliging_opponent_cannot_be_farmed_even_with_new_heroes(ada, bob):
    stand(ada)
    for number in range(9):
        hero = bob.create(f"Pawn {number}")
        try_challenge(bob, "Ada", hero)
        bob.do("DELETE", f"/heroes/{hero['id']}")
    assert 1016 < rating(ada) < 1034
    assert bob.get("/challenges")["opponents"][0]["stake"] == 0


@sqlite_only
def test_a_fight_that_goes_badly_cannot_be_left_hanging(app, ada, bob):
    stand(ada), stand(player(app, "Cy"))
    fight = try_challenge(bob, "Ada").json
    assert try_challenge(bob, "Cy", bob.create("Percival")).status_code == 409
    assert bob.get("/challenges")["mission"] == fight["id"]
    bob.play(fight, "abandon")
    assert (rating(bob), try_challenge(bob, "Cy").status_code) == (984, 201)


def test_two_who_challenge_each_other_at_once_share_one_first_stake(app, ada, bob):
    stand(ada), stand(bob)
    at_once([partial(try_challenge, ada, "Bob"), partial(try_challenge, bob, "Ada")])
    assert sorted(each["stake"] for each in every_row(app)["challenges"]) == [16, 32]


def test_a_challenge_can_be_finished_after_its_defender_has_left(ada, bob):
    stand(ada)
    fight = try_challenge(bob, "Ada").json
    ada.do("DELETE", "/me", {"password": PASSWORD})
    assert bob.play(fight, "auto")["status"] != "playing"
    assert (rating(bob), bob.sheet(bob.hero)["mission"]) == (1000, None)


@sqlite_only
def test_guests_neither_challenge_nor_play_the_daily(app, ada):
    stand(ada)
    guest = player(app, "Cy", guest=True)
    assert try_challenge(guest, "Ada").status_code == 422
    assert guest.status("PUT", "/challenges/party", {"hero": guest.hero["id"]}) == 422
    assert guest.status("POST", "/daily") == 422


def test_the_daily_is_one_hand_a_day_on_a_map_of_ones_own(app, ada, bob, let_pass):
    def begin(api):
        mission_id = api.do("POST", "/daily")["id"]
        with app.app_context():
            return saved.board(mission_id, "escape")

    def hand(board):
        return tuple(seed for _, seed in board.hoards)

    own, again = at_once([partial(begin, ada)] * 2)
    other = begin(bob)
    assert own == again and own.things != other.things and hand(own) == hand(other)
    sql(app, "UPDATE swingy_settings SET value = 'another' WHERE name = 'secret_key'")
    elsewhere = begin(player(app, "Cy"))
    let_pass(clock.DAY)
    assert len({hand(own), hand(elsewhere), hand(begin(ada))}) == 3


def test_only_a_first_try_won_on_its_day_is_ranked(app, ada, bob, anyone, let_pass, easy_escapes):
    cy, sheet = player(app, "Cy"), ada.sheet(ada.hero)
    score = escape(ada, ada.do("POST", "/daily"))["tally"]["score"]
    escape(ada, ada.do("POST", "/daily"))
    bob.play(bob.do("POST", "/daily"), "abandon")
    escape(bob, bob.do("POST", "/daily"))
    assert f"escaped with {score} points" in ada.get("/daily")["result"]
    assert "gave up" in bob.get("/daily")["result"]
    late = cy.do("POST", "/daily")
    let_pass(clock.DAY)
    escape(cy, late)
    assert hall(anyone, "kind=daily") == ["Ada"]
    assert [each["status"] for each in bob.get("/daily")["earlier"]] == ["abandoned"]
    assert ada.sheet(ada.hero) == sheet
    let_pass(clock.DAY)
    assert hall(anyone, "kind=daily") == []


@sqlite_only
def test_a_daily_shows_at_once_and_the_old_list_is_still_yesterdays(
    ada, bob, visitor, let_pass, easy_escapes
):
    won = escape(ada, ada.do("POST", "/daily"))
    link = share(ada, won)
    assert bob.get(link)["status"] == "won" and visitor.get(link).status_code == 200
    assert (hall(bob, "kind=daily&today=true"), hall(bob, "kind=daily")) == (["Ada"], [])
    assert "Ada" in visitor.read("/daily")
    let_pass(clock.DAY)
    assert (hall(bob, "kind=daily&today=true"), hall(bob, "kind=daily")) == ([], ["Ada"])


def test_the_hall_pages_each_heros_best_by_class_and_period(app, ada, anyone, let_pass):
    heroes = [ada.create(f"Hero {n}", "king" if n % 2 else "wizard") for n in range(23)]
    ((player_id,),) = sql(app, "SELECT id FROM swingy_players")

    @transaction
    def finish(hero, score, turns=10):
        result = scores.Result(player_id, hero["id"], hero["class"], 1, score, turns)
        scores.record("escape", periods.keys(clock.now()).values(), result, listed=True)

    with app.app_context():
        for number, hero in enumerate(heroes):
            finish(hero, 100 - number)
        let_pass(32 * clock.DAY)
        finish(heroes[5], 100, turns=9), finish(heroes[1], 1)
    order = [f"Hero {n}" for n in (5, *range(5), *range(6, 23))]
    assert (hall(anyone), hall(anyone, "page=2")) == (order[:20], order[20:])
    assert [anyone.get(f"/hall-of-fame?page={n}")["more"] for n in (1, 2)] == [True, False]
    assert hall(anyone, "class=king")[:3] == ["Hero 5", "Hero 1", "Hero 3"]
    for period in "month", "week", "day":
        assert hall(anyone, f"period={period}") == ["Hero 5", "Hero 1"]
    assert hall(anyone, "kind=quest") == []
    for wrong in "page=0", "page=51", "page=x", "kind=x", "class=x", "period=x":
        assert anyone.status("GET", f"/hall-of-fame?{wrong}") == 422


@sqlite_only
@pytest.mark.parametrize("way", ["sign_up", "sign_in"])
def test_a_guests_scores_show_once_they_have_a_name(app, ada, anyone, easy_escapes, way):
    guest = player(app, "Cy", guest=True)
    escape(guest)
    assert hall(anyone) == []
    getattr(guest, way)("Cy" if way == "sign_up" else "Ada")
    assert hall(anyone) == hall(anyone, "period=all&class=wizard") == ["Tamsin"]


def famous(app, rival):
    """Ada, with her names wherever they can show."""
    ada = player(app, "Ada", level=10)
    mission = escape(ada)
    escape(ada, ada.do("POST", "/daily"))
    stand(ada)
    rival.play(try_challenge(rival, "Ada").json, "abandon")
    party = ada.do("POST", f"/heroes/{ada.hero['id']}/parties")["id"]
    ada.do("PATCH", f"/parties/{party}", {"open": True})
    halls = [f"/hall-of-fame?kind={kind}" for kind in ("escape", "challenge")]
    return ada, [*halls, "/tavern", "/challenges", f"/parties/{party}", share(ada, mission)]


def showing(name, api, addresses):
    """For each address, by the API and as a page."""
    browser = Visitor(api.app)
    return {
        name in text
        for each in addresses
        for text in (api.send("GET", each).text, browser.read(each))
    }


def test_deleting_an_account_removes_its_names_everywhere(app, bob, easy_escapes):
    ada, addresses = famous(app, bob)
    assert showing("Ada", bob, addresses[:-1]) == {True}
    ada.do("DELETE", "/me", {"password": PASSWORD})
    assert showing("Ada", bob, addresses) | showing("Merlin", bob, addresses) == {False}
    assert not {"Ada", "Merlin"} & {
        value for rows in every_row(app).values() for row in rows for value in row.values()
    }
    assert len(every_row(app)["missions"]) == 1


@sqlite_only
def test_the_tavern_tells_once_of_a_signed_up_players_deed(app, anyone, easy_escapes):
    with patch("swingy_web.game.achievements.earned", lambda _: ["glutton"]):
        ada, guest = player(app, "Ada"), player(app, "Cy", guest=True)
        escape(ada), escape(ada), escape(guest)
    (news,) = anyone.get("/tavern")["news"]
    assert "Merlin" in news["text"] and "Glutton" in news["text"]
    for api in ada, guest:
        earned = [
            each["id"] for each in api.get("/achievements")["achievements"] if each["earned_at"]
        ]
        assert earned == ["glutton"]


def test_the_host_renames_bans_and_unbans(app, bob, anyone, host, easy_escapes):
    ada, addresses = famous(app, bob)
    host("rename", "ada", "Eve"), host("rename", "Eve", "Emrys", "--hero", "merlin")
    assert showing("Ada", bob, addresses) | showing("Merlin", bob, addresses) == {False}
    assert "Emrys, level 10" in host("heroes", "Eve")
    host("ban", "Eve")
    assert "Eve  (banned)" in host("list")
    assert showing("Emrys", bob, addresses) | showing(">Eve<", bob, addresses) == {False}
    assert '"Eve"' not in "".join(bob.send("GET", each).text for each in addresses)
    assert (ada.status("GET", "/me"), anyone.try_password(PASSWORD, "Eve").status_code) == (
        401,
        403,
    )
    host("unban", "Eve")
    assert Api(app).sign_in("Eve").names() == hall(anyone) == ["Emrys"]


@sqlite_only
def test_the_host_closes_the_door_or_asks_for_a_code(app, ada, anyone, host):
    guest, names = player(app, "Cy", guest=True), iter(range(100))
    party = "/parties/" + ada.do("POST", f"/heroes/{ada.hero['id']}/parties")["id"]

    def admitted(code):
        account = {"password": PASSWORD, "code": code}
        hero = {"name": "Tam", "class": "wizard", "code": code}
        replies = [
            anyone.send("POST", "/guests", {"code": code}),
            anyone.send("POST", "/players", account | {"name": f"New {next(names)}"}),
            Visitor(app).post("/signup", account | {"name": f"New {next(names)}"}),
            Visitor(app).post("/heroes", hero),
            Visitor(app).post(f"{party}/members", hero),
        ]
        return {reply.status_code for reply in replies}

    assert "no new players" in host("admit", "nobody")
    assert admitted("") == {403}
    guest.sign_up("Cy"), Api(app).sign_in("Ada")
    host("admit", "--code", "Open Barley")
    assert admitted("") == admitted("open rye") == {403}
    assert len(every_row(app)["players"]) == 2
    for address in "/signup", "/heroes", "/?start", party:
        assert 'name="code"' in Visitor(app).get(address).text
    assert admitted(" open barley") == {201, 303}
    host("admit", "anyone")
    assert admitted("") == {201, 303}


def test_a_withdrawn_link_is_dead_for_good(ada, anyone):
    mission = ada.start(ada.hero)
    link, again = at_once([partial(share, ada, mission)] * 2)
    assert link == again
    assert anyone.get(link) == ada.show(mission)
    assert anyone.status("GET", f"{link}?turn=0") == 204
    assert anyone.status("GET", f"{link}/turns/1") == 404
    ada.do("DELETE", f"/missions/{mission['id']}/share")
    assert share(ada, mission) != link
    assert {anyone.status("GET", link + more) for more in ("", "?turn=0", "/turns/0")} == {404}


@sqlite_only
def test_a_player_can_withdraw_a_link_at_its_own_address(ada, visitor):
    link = share(ada, ada.start(ada.hero))
    assert "Withdraw the link" not in visitor.read(link)
    visitor.sign_in("Ada")
    assert "Withdraw the link" in visitor.read(link)


@sqlite_only
@pytest.mark.parametrize("kind", [*KINDS, "own map", "co-op", "daily", "challenge"])
def test_every_kind_of_mission_replays_as_it_was_played(ada, bob, visitor, kind):
    stand(bob)
    own_map = {"kind": "quest", "map_text": VALLEY}
    begin = {
        "own map": lambda: ada.do("POST", f"/heroes/{ada.hero['id']}/missions", own_map),
        "co-op": lambda: set_out(ada, bob),
        "daily": lambda: ada.do("POST", "/daily"),
        "challenge": lambda: try_challenge(ada, "Bob").json,
    }
    with seeded("1"):
        turns = [begin.get(kind, partial(ada.start, ada.hero, kind))()]
    while (last := turns[-1])["status"] == "playing":
        turns.append(ada.play(last, last["commands"][0] if len(turns) < 6 else "abandon"))
    visitor.sign_in("Ada")
    for played in turns:
        replayed = ada.show(played, played["turn"])
        assert replayed["events"] == played["events"]
        pictured = played if kind != "siege" or played is last else turns[0]
        if pictured is played:  # A Siege keeps one view a second.
            assert replayed == played
        page = visitor.get(f"/missions/{last['id']}/replay?turn={played['turn']}")
        assert f"Turn {pictured['turn']} of {last['turn']}" in words(page)


def test_a_banned_players_hero_is_nameless_in_the_missions_of_others(ada, bob, anyone, host):
    mission = set_out(bob, ada)
    link = share(bob, mission)

    def names():
        shown = bob.show(mission), bob.show(mission, 0), anyone.get(link)
        return {each["party"][1]["name"] for each in shown}

    host("ban", "Ada")
    assert names() == {"A forgotten hero"}
    host("unban", "Ada")
    assert names() == {"Merlin"}


@sqlite_only
def test_a_watcher_is_told_the_chronicle_afresh_only_if_they_have_missed_a_turn(ada, visitor):
    mission = ada.start(ada.hero, "siege")
    link = share(ada, mission)
    ada.play(ada.play(mission, "wait"), "wait")

    def swap(shown):
        reply = visitor.get(f"{link}/news?turn={shown}", headers={"HX-Request": "true"})
        assert turn_shown(reply) == 2
        return re.search(r'"#chronicle" hx-swap="(\w+)"', reply.text)[1]

    assert [swap(1), swap(0), swap("x")] == ["afterbegin", "innerHTML", "innerHTML"]
