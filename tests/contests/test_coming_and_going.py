"""Signing in, leaving, bans and deletions, while a contest runs and after it."""

import pytest

from swingy_web.accounts import players, service
from swingy_web.database.transactions import transaction
from tests.clients import PASSWORD, Api
from tests.contesting import call
from tests.rows import sql
from tests.together import sqlite_only

pytestmark = pytest.mark.usefixtures("one_lane")


def to_ada(app, deed):
    with app.app_context():
        transaction(lambda: deed(players.lock(2)))()


@pytest.mark.parametrize("first", ["guest", "account"])
def test_of_a_guests_and_an_accounts_tries_the_first_counts(app, guild, ada, bob, first):
    contest = call(app, guild)
    earlier, later = (bob, ada) if first == "guest" else (ada, bob)
    kept, dropped = contest.play(earlier, "east"), contest.play(later, "east east")
    bob.sign_in("Ada")
    assert contest.results("name", "reached") == [("Ada", "33%")]
    assert contest.begin(bob)["id"] == kept["id"]
    assert bob.try_play(dropped, "east").status_code == 409
    assert bob.show(dropped)["stakes"]["heading"] == "This try is out of the contest"
    assert bob.play(kept, "east")["turn"] == 2


@sqlite_only
def test_a_guests_only_try_comes_along(app, guild, bob):
    contest = call(app, guild)
    mission = contest.play(bob, "east")
    bob.sign_in("Ada").play(mission, "east")
    assert contest.results("name", "reached") == [("Ada", "66%")]


@sqlite_only
def test_a_removed_pupil_is_out_until_they_rejoin_with_the_same_try(app, guild, teacher, ada):
    contest = call(app, guild)
    mission = contest.play(ada, "east")
    teacher.do("DELETE", f"/guilds/{guild['id']}/members/2")
    assert (contest.results("name"), ada.try_play(mission, "east").status_code) == ([], 409)
    ada.do("PUT", "/me/guild", {"code": guild["code"]})
    assert contest.begin(ada)["id"] == ada.play(mission, "east")["id"]
    assert contest.results("name", "reached") == [("Ada", "66%")]


@sqlite_only
def test_a_ban_or_a_deletion_takes_a_try_out_while_it_runs(app, teacher, ada, bob):
    contest = call(app)
    for each in ada, bob:
        contest.play(each, "east")
    to_ada(app, service.ban)
    assert contest.results("name") == [("Brienne",)]
    to_ada(app, service.unban)
    bob.do("DELETE", "/me")
    assert contest.results("name") == [("Ada",)]


def test_once_it_is_over_no_place_moves_but_names_go(app, guild, teacher, ada, bob):
    contest, cy = call(app), Api.guest(app)
    for each, way in (ada, "east east east"), (bob, "east east"), (cy, "east"), (teacher, ""):
        contest.play(each, way)
    contest.do("end")
    to_ada(app, service.ban)
    bob.do("DELETE", "/me")
    cy.sign_in("Teacher")
    gone = "A former player"
    places = [(1, "A banned player"), (2, gone), (3, gone), (4, "Teacher")]
    assert contest.results("place", "name") == places
    contest.do("delete")
    for table in "contests", "contest_tries", "missions", "turns":
        assert sql(app, f"SELECT COUNT(*) FROM swingy_{table}") == [(0,)]


@sqlite_only
def test_a_contest_whose_guild_has_ended_is_open_to_nobody(app, guild, teacher, ada, bob):
    contest = call(app, guild)
    bob.do("DELETE", "/me")
    for each in ada, teacher:
        each.do("DELETE", "/me", {"password": PASSWORD})
    newcomer = Api(app).sign_up("Cy")
    newcomer.do("POST", "/guilds", {"name": "Larks"})
    assert newcomer.status("POST", f"{contest.path}/mission") == 404


def test_deleting_a_running_contest_ends_its_missions(app, ada):
    contest = call(app)
    mission = contest.play(ada, "east")
    contest.do("delete")
    assert ada.try_play(mission, "east").status_code == 404
    assert ada.get("/contests") == {"contests": []}
