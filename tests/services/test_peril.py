"""Perils are opened, chosen, kept and ranked, and a new thing is introduced once."""

from dataclasses import replace
from unittest.mock import patch

import pytest
from msgspec.structs import replace as changed

from swingy_web.game.content.hazards import Hazard, register
from swingy_web.game.core.events.party import PerilOpened
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.introduction import Introduction
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.party.view import party_view
from swingy_web.game.kinds import KINDS, STORED
from swingy_web.missions import firsts
from swingy_web.missions.saved import SavedMission, Seat
from tests.clients import at_once
from tests.game.drawn import Drawn
from tests.rows import sql
from tests.together import escape, gather, player, sqlite_only

pytestmark = pytest.mark.usefixtures("quick_hashes")

PERILS = register(*(Hazard(f"test-{n}", f"Rule {n}", f"Mind step {n}.") for n in range(1, 11)))
BORDER = Introduction("border", "That is the border.", lambda view: view.map)


@pytest.fixture(autouse=True)
def short_escapes():
    """One Demon stands before the border, under rules that do nothing. It gives a head start."""
    head_start = {"glory": 0}

    def start(heroes, _, options):
        game = Drawn(". . . . .\n. . . . .\n. . H V .", "wizard", max(heroes[0].experience, 9000))
        party = Party.formed(game.state.party.members, options, PERILS)
        return game.board, Outcome(changed(game.state, party=changed(party, **head_start)), [])

    kind = replace(KINDS["escape"], start=start, perils=PERILS, introductions=[BORDER])
    with patch.dict(KINDS, escape=kind), patch.dict(STORED, escape=kind):
        yield head_start


def try_start(api, peril, kind="escape", **more):
    body = {"kind": kind, "peril": peril, **more}
    return api.send("POST", f"/heroes/{api.hero['id']}/missions", body)


def opened(api, kind="escape"):
    return api.sheet(api.hero)["peril"][kind]


def open_up_to(api, perils):
    sql(
        api.app,
        "UPDATE swingy_heroes SET perils = :to WHERE id = :id",
        to=perils,
        id=api.hero["id"],
    )


def told(mission, kind):
    return [each["text"] for each in mission["events"] if each["type"] == kind]


@sqlite_only
def test_a_party_is_refused_a_peril_below_zero(app):
    ada, below = player(app, "Ada"), {"peril": -1}
    assert ada.status("POST", f"/heroes/{ada.hero['id']}/parties", below) == 422
    assert ada.status("PUT", f"{gather(ada)}/peril", below) == 422


def test_a_win_opens_the_next_peril_and_only_the_next(app):
    ada = player(app, "Ada")
    assert try_start(ada, 1).status_code == 422
    (news,) = told(escape(ada), "peril_opened")
    assert news.endswith("opens Peril 1, which pays more. Mind step 1.")
    assert told(escape(ada), "peril_opened") == []
    assert ada.sheet(ada.hero)["peril"] == dict.fromkeys(KINDS, 0) | {"escape": 1}
    assert [try_start(ada, peril).status_code for peril in (2, -1, 11)] == [422] * 3
    mission = try_start(ada, 1).json
    assert (mission["peril"], mission["hazards"][0]["text"]) == (1, "Mind step 1.")
    escape(ada, mission)
    history = ada.get(f"/heroes/{ada.hero['id']}/missions")["missions"]
    assert (opened(ada), sorted(each["peril"] for each in history)) == (2, [0, 0, 1])


@sqlite_only
def test_giving_up_opens_nothing_and_ten_is_the_last(app):
    ada = player(app, "Ada")
    ada.play(ada.start(ada.hero), "abandon")
    assert opened(ada) == 0
    open_up_to(ada, "escape:10")
    assert told(escape(ada, try_start(ada, 10).json), "peril_opened") == [] and opened(ada) == 10


def before_the_last_step(api):
    mission = api.play(api.play(api.start(api.hero), "east"), "fight")
    assert mission["status"] == "playing"
    return mission


def test_two_tabs_on_two_workers_open_one_peril(app, make_app):
    ada = player(app, "Ada")
    mission, other = before_the_last_step(ada), ada.on(make_app())
    replies = at_once([lambda api=api: api.try_play(mission, "east") for api in (ada, other)])
    assert (sorted(each.status_code for each in replies), opened(ada)) == ([200, 409], 1)


def test_a_turn_that_fails_opens_nothing_and_can_be_sent_again(app):
    ada = player(app, "Ada")
    mission = before_the_last_step(ada)
    with patch("swingy_web.fame.scores.record", side_effect=RuntimeError):
        assert ada.try_play(mission, "east").status_code == 500
    assert opened(ada) == 0
    assert len(told(ada.play(mission, "east"), "peril_opened")) == opened(ada) == 1


@sqlite_only
def test_again_keeps_the_peril_unless_another_that_is_open_is_asked_for(app):
    ada = player(app, "Ada")
    open_up_to(ada, "escape:3")
    again = f"/missions/{escape(ada, try_start(ada, 3).json)['id']}/again"
    assert escape(ada, ada.do("POST", again))["peril"] == 3
    assert ada.status("POST", again, {"peril": 5}) == 422
    assert ada.do("POST", again, {"peril": 4})["peril"] == 4


def ending(peril, tops, *, ranked=True):
    party = Party(tuple(Member("wizard", 0) for _ in tops), peril=peril)
    view = party_view(party, 0, "won", ())
    seats = [
        Seat(n, n, "", None, watched=False, perils=f"escape:{top}") for n, top in enumerate(tops, 1)
    ]
    mission = SavedMission("id", "escape", "", "", 9, "", b"", seats)
    return firsts.brought_by(mission, changed(view, tally=changed(view.tally, ranked=ranked)))


def test_a_party_opens_each_heros_own_next_peril():
    events, seats = ending(5, [5, 1, 7])
    assert events == [PerilOpened(0, 6, "test-6"), PerilOpened(1, 2, "test-2")]
    assert [each.perils for each in seats] == ["escape:6", "escape:2", "escape:7"]


def test_a_mission_that_is_not_ranked_opens_nothing():
    assert ending(0, [0], ranked=False).events == []


def test_a_partys_peril_is_one_that_its_leader_has_opened(app):
    ada, bob, cy = (player(app, name) for name in ("Ada", "Bob", "Cy"))
    open_up_to(ada, "quest:4")
    open_up_to(bob, "quest:2")
    party = gather(ada, bob, cy)
    assert ada.status("PUT", f"{party}/peril", {"peril": 5}) == 422
    assert bob.status("PUT", f"{party}/peril", {"peril": 1}) == 404
    ada.do("PUT", f"{party}/peril", {"peril": 4})
    assert cy.get(party)["peril"] == 4
    ada.do("DELETE", f"{party}/members/{ada.hero['id']}")
    assert (cy.get(party)["peril"], cy.get(party)["top_peril"]) == (2, 2)


def test_the_hall_ranks_by_peril_and_keeps_old_scores_apart(app, short_escapes):
    ada, bob, cy = (player(app, name) for name in ("Ada", "Bob", "Cy"))
    open_up_to(bob, "escape:2")
    escape(bob, try_start(bob, 2).json)
    short_escapes["glory"] = 9_000
    escape(ada), escape(bob)
    short_escapes["glory"] = 50_000
    assert not ada.get("/hall-of-fame")["has_old"]
    for api in (cy, bob):
        begun_before = api.start(api.hero)
        sql(app, "UPDATE swingy_missions SET peril = NULL WHERE id = :id", id=begun_before["id"])
        escape(api, begun_before)
    new, old = (ada.get(f"/hall-of-fame?old={each}") for each in ("false", "true"))
    assert [(it["player"], it["peril"]) for it in new["entries"]] == [("Bob", 2), ("Ada", 0)]
    assert new["entries"][0]["score"] < new["entries"][1]["score"]
    assert {(it["player"], it["peril"]) for it in old["entries"]} == {("Bob", None), ("Cy", None)}
    assert min(it["score"] for it in old["entries"]) > new["entries"][1]["score"]
    assert new["has_old"]


def test_a_thing_is_introduced_to_each_hero_once(app, make_app):
    ada = player(app, "Ada")
    first = ada.play(ada.start(ada.hero), "west")
    assert told(first, "introduced") == [BORDER.line]
    second = ada.play(first, "east")
    later = [second, *ada.on(make_app()).rush(second), *ada.rush(ada.start(ada.hero))]
    assert [told(each, "introduced") for each in later] == [[]] * len(later)
    assert told(ada.play(ada.start(ada.create("Other")), "west"), "introduced") == [BORDER.line]


@sqlite_only
def test_the_pages_show_peril_only_once_it_is_open(app, visitor):
    sheet = visitor.create()
    assert "Peril" not in visitor.read(sheet)
    mission = visitor.start(sheet)
    for turn, command in enumerate(["east", "fight", "east"]):
        visitor.play(mission, turn, command)
    assert "Peril 1 is open, for 15% more treasure. Mind step 1." in visitor.read(mission)
    assert "Win at Peril 1 to open the next." in visitor.read(sheet)
    for peril in ("2", "much"):
        assert visitor.post(f"{mission}/again", {"peril": peril}).status_code == 422
    assert "Rule 1. Mind step 1." in visitor.read(visitor.submit(f"{mission}/again", {"peril": 1}))
