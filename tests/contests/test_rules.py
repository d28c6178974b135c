"""One seed, one try and the server's clock."""

import pytest

from swingy_web.game.kinds import KINDS
from swingy_web.missions import forgetting, hooks, packing
from tests.clients import Api, at_once
from tests.contesting import call, onwards
from tests.rows import every_row, sql
from tests.together import player, sqlite_only


def as_seen(mission):
    return {name: value for name, value in mission.items() if name != "id"}


@sqlite_only
@pytest.mark.parametrize("kind", KINDS)
def test_all_get_one_game_which_stops_when_time_is_up(app, ada, bob, let_pass, kind):
    contest = call(app, kind=kind, hero_class="ranger", level=7, minutes=2)
    ours, theirs = contest.begin(ada), contest.begin(bob)
    hero = ours["party"][0]
    assert (ours["kind"], hero["class"], hero["level"], hero["id"]) == (kind, "ranger", 7, None)
    for _ in range(3):
        assert as_seen(ours) == as_seen(theirs)
        ours, theirs = onwards(ada, ours), onwards(bob, theirs)
    let_pass(119)
    ours = onwards(ada, ours)
    assert (ours["status"], ours["seconds_left"]) == ("playing", 1)

    let_pass(1)
    before = every_row(app)
    assert ada.try_play(ours, "abandon").status_code == 409
    ended = ada.show(ours)
    assert (ended["status"], ended["turn"], ended["commands"]) == ("abandoned", 4, [])
    assert ended["stakes"]["heading"] == "Time is up"
    assert ada.show(ours, 3)["status"] == "playing"
    assert contest.results("status") == [("stopped",)] * 2
    assert every_row(app) == before
    call(app, kind=kind).begin(ada)
    assert sql(app, "SELECT COUNT(*), COUNT(DISTINCT seed) FROM swingy_missions") == [(3, 2)]


@sqlite_only
def test_the_furthest_wins_then_the_score_and_then_whoever_was_there_first(app, let_pass, one_lane):
    contest = call(app)
    ways = {
        "Slow": "east east east", "Fighter": "north fight north north", "Twin": "west",
        "Wanderer": "east east west west", "Idle": "", "Quitter": "east abandon",
    }  # fmt: skip
    cast = {name: player(app, name) for name in ["Quick", *ways]}
    contest.play(cast["Quick"], "east east east")
    let_pass(5)
    for name, way in ways.items():
        contest.play(cast[name], way)
    assert contest.results("name")[3:] == [("Wanderer",), ("Twin",), ("Quitter",), ("Idle",)]
    let_pass(600)
    assert contest.results("place", "name", "status", "reached", "seconds") == [
        (1, "Fighter", "won", "Free", 5),
        (2, "Quick", "won", "Free", 0),
        (3, "Slow", "won", "Free", 5),
        (4, "Wanderer", "stopped", "66%", 5),
        (5, "Twin", "stopped", "33%", 5),
        (5, "Quitter", "abandoned", "33%", 5),
        (7, "Idle", "stopped", "0%", 5),
    ]
    (own,) = cast["Wanderer"].get("/contests")["contests"]
    assert (own["state"], own["own"]["place"], own["entrants"]) == ("over", 4, 7)
    told = cast["Wanderer"].get(f"/missions/{own['mission']}")["stakes"]["text"]
    assert told == "You take place 4 of 7. Result: 66%."


def test_two_tabs_and_retries_get_the_one_try(app, make_app, ada):
    contest, tabs = call(app), [ada, ada.on(make_app())]
    first, second = at_once([lambda tab=tab: contest.begin(tab) for tab in tabs])
    assert first["id"] == second["id"]
    ada.play(first, "abandon")
    again = contest.begin(ada)
    assert (again["id"], again["status"]) == (first["id"], "abandoned")
    assert ada.status("POST", f"/missions/{first['id']}/again", {}) == 422
    assert sql(app, "SELECT COUNT(*) FROM swingy_missions") == [(1,)]


def test_it_is_begun_only_by_its_guild_and_while_it_runs(app, guild, ada, bob):
    contest, outsider = call(app, guild, start=False), Api.guest(app)
    begin = "POST", f"{contest.path}/mission"
    assert ada.status(*begin) == 409
    contest.do("start")
    assert (outsider.status(*begin), outsider.status("GET", contest.path)) == (404, 404)
    assert outsider.get("/contests") == {"contests": []}
    mission = onwards(ada, contest.begin(ada))
    contest.do("end")
    assert bob.status(*begin) == 409
    assert ada.try_play(mission, "abandon").status_code == 409
    assert contest.results("name", "status") == [("Ada", "stopped")]


@sqlite_only
def test_no_step_of_a_batch_is_played_after_the_end(app, ada, let_pass):
    mission = call(app, kind="siege", minutes=1).begin(ada)
    turns = f"/missions/{mission['id']}/turns"
    assert ada.do("POST", turns, {"turn": 0, "commands": ["wait"] * 8})["turn"] == 8
    let_pass(60)
    assert ada.status("POST", turns, {"turn": 8, "commands": ["wait"] * 8}) == 409
    assert sql(app, "SELECT MAX(turn) FROM swingy_turns") == [(8,)]


@sqlite_only
def test_nothing_is_replayed_or_shared_until_it_is_over(app, ada, visitor, one_lane):
    contest = call(app)
    path = f"/missions/{contest.play(ada, 'east east east')['id']}"
    visitor.sign_in("Ada")

    def answers():
        pages = visitor.get(f"{path}/replay"), visitor.post(f"{path}/share", {"shared": "on"})
        calls = ada.send("GET", f"{path}/turns/1"), ada.send("PUT", f"{path}/share")
        return [each.status_code for each in (*pages, *calls)]

    assert answers() == [404] * 4
    assert f"{path}/replay" not in visitor.get(path).text
    contest.do("end")
    assert answers() == [200, 303, 200, 200]
    assert f"{path}/replay" in visitor.get(path).text


@sqlite_only
def test_winning_or_dying_touches_nothing_else(app, guild, ada, bob, one_lane, monkeypatch):
    ada.get("/town")
    monkeypatch.setattr(hooks.setting_out, "subscribers", {1: pytest.fail})
    contest, before = call(app, guild), every_row(app)
    assert contest.play(ada, "north fight north north")["status"] == "won"
    assert contest.play(bob, "south fight")["status"] == "lost"
    changed = {table for table, rows in every_row(app).items() if rows != before[table]}
    assert changed <= {
        "missions", "boards", "seats", "turns", "contest_tries", "bulletins", "players", "bestiary",
        "visits",
    }  # fmt: skip
    assert sql(app, "SELECT SUM(wins) FROM swingy_players") == [(0,)]


@pytest.mark.parametrize("kind", ["escape", "siege"])
def test_a_stopped_mission_is_packed_and_let_go_like_any_other(app, ada, kind):
    contest = call(app, kind=kind)
    mission = onwards(ada, contest.begin(ada))
    Api.guest(app)
    assert sql(app, "SELECT status FROM swingy_missions") == [("playing",)]
    contest.do("end")
    shown = contest.results("status", "summary"), ada.show(mission), ada.show(mission, 1)
    Api.guest(app)
    sql(app, "UPDATE swingy_missions SET played_at = 1")
    with app.app_context():
        assert sum(packing.steps())
    assert (contest.results("status", "summary"), ada.show(mission), ada.show(mission, 1)) == shown
    with app.app_context():
        assert sum(forgetting.steps(days=1)) == 1
    assert contest.results("status", "summary") == shown[0]
