"""The host's, the players' and the projector's pages, with no JavaScript."""

import re

import pytest

from swingy_web.contests import hosting
from tests.clients import Api, Visitor, words
from tests.contesting import Called, call
from tests.hosts import a_host
from tests.listening import Ear, try_listening
from tests.rows import sql

pytestmark = pytest.mark.usefixtures("one_lane")
FORM = {"name": "Friday", "kind": "escape", "class": "king", "level": 5, "minutes": 10}


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def test_a_lesson_from_preparing_to_running_another(app, guild, visitor, let_pass):
    host, form = a_host(app), FORM | {"guild": guild["id"]}
    page, home = host.submit("/host/contests", form), f"/guilds/{guild['id']}"
    assert host.submit("/host/contests", form) == page
    contest = Called(app, page.rpartition("/")[2])
    visitor.sign_in("Ada")
    assert "Friday Not started" in visitor.read(home) and "Friday" in visitor.read("/town")
    assert host.post(f"{page}/end").status_code == 409

    host.submit(f"{page}/start")
    let_pass(30)
    host.submit(f"{page}/start")
    assert "To the contest The clock is running" in visitor.read("/town")
    assert "Play the contest" in visitor.read(home)
    mission = visitor.submit(f"{contest.path}/mission")
    visitor.play(mission, 0, "east")
    assert "9:30 left" in visitor.read(mission)

    host.submit(f"{page}/end"), host.submit(f"{page}/end")
    for htmx in False, True:
        refused = visitor.play(mission, 1, "east", htmx)
        assert refused.status_code == 409 and "Time is up You take place 1" in words(refused)
    for path in "/town", home, "/contests":
        assert "Place 1 of 1. 33%" in visitor.read(path)
    assert host.post(f"{page}/start").status_code == 409
    again = host.get(f"/host/contests?like={contest.id}").text
    assert re.findall(r'value="(\w+)" selected', again) == ["1", "escape", "king"]
    assert host.submit("/host/contests", form) != page

    host.submit(f"{page}/delete")
    assert visitor.get(contest.board).status_code == 404
    deeds = re.findall(r"Hana (\w+) the contest Friday", host.read("/host/log"))
    assert deeds == ["deleted", "prepared", "ended", "started", "prepared"]


def test_a_plan_past_a_limit_is_refused_and_kept_in_the_form(app, monkeypatch):
    host, form = a_host(app), FORM | {"guild": "everyone"}
    for wrong in [
        {"level": 0}, {"level": 51}, {"level": "x"}, {"minutes": 0}, {"minutes": 181},
        {"minutes": "9" * 30}, {"kind": "challenge"}, {"class": "bard"}, {"guild": 7},
        {"guild": ""}, {"name": " "}, {"name": "x" * 61}, {"name": "a\tb"},
    ]:  # fmt: skip
        refused = host.post("/host/contests", form | wrong)
        assert refused.status_code == 422 and ("name" in wrong or 'value="Friday"' in refused.text)
    assert sql(app, "SELECT COUNT(*) FROM swingy_contests") == [(0,)]
    assert hosting.MOST_CONTESTS == 200
    monkeypatch.setattr(hosting, "MOST_CONTESTS", 1)
    host.submit("/host/contests", form | {"level": 50, "minutes": 180})
    assert "Delete an old one" in words(host.post("/host/contests", form))


def test_the_scoreboard_gives_the_code_only_while_it_waits(app, guild, bob, visitor):
    contest = call(app, guild, start=False)
    code = f"{guild['code'][:5]}-{guild['code'][5:]}".upper()
    typed = f"/scoreboard/{contest.key[:5]}-{contest.key[5:].upper()}"
    waiting = f"localhost/guilds and join with the code {code} 2 ready Ada Brienne guest #3"
    assert waiting in visitor.read(typed)
    contest.do("start").play(bob, "east")
    running = visitor.read(contest.board)
    assert running.endswith("1 Brienne guest #3 Playing 33% Ada Not begun") and code not in running


def test_a_guests_hero_is_named_only_within_the_guild(app, guild, teacher, ada, bob):
    def seen(contest):
        board = Visitor(app).read(contest.board)
        return ada.get(contest.path)["results"][0]["name"], "Brienne" in board

    ours, everyones = call(app, guild), call(app)
    ours.begin(bob), ours.begin(ada), everyones.begin(bob)
    assert (seen(ours), seen(everyones)) == (("Brienne", True), ("A guest", False))
    assert "A guest guest #3" in Visitor(app).read(everyones.board)
    ours.do("end")
    ada.do("DELETE", f"/guilds/{guild['id']}/members/2")
    assert seen(ours) == ("A guest", True)


def test_the_projector_hears_of_progress_and_players_only_of_the_clock(app, guild, ada):
    player = Ear(ada, "contests")
    contest = call(app, guild, start=False)
    projector = Ear(Api(app), f"scoreboard:{contest.key}")
    assert player.names() == ["contest"]
    Api.guest(app).do("PUT", "/me/guild", {"code": guild["code"]})
    assert (projector.names(), player.names()) == (["standings"], [])
    mission = contest.do("start").begin(ada)
    assert (projector.names()[:1], player.names()) == (["standings"], ["contest"])
    mission = ada.play(mission, "east")
    assert (projector.names(), player.names()) == (["standings"], [])
    ada.play(mission, "west")
    ada.play(ada.start(ada.hero), "east")
    assert projector.names() == []
    for channel in "contests", f"scoreboard:{contest.id}":
        assert try_listening(Api(app), channel)[0].status_code in (401, 404)


def test_lists_show_ten_contests_and_sixty_results(app, ada):
    contest, *_ = [call(app) for _ in range(11)]
    numbers = "WITH RECURSIVE n(i) AS (SELECT 1 UNION SELECT i + 1 FROM n WHERE i < 61)"
    columns = "contest_id, listed, status, reach, score, seconds"
    tries = f"{numbers} SELECT :id, 1, 'lost', i, 0, 0 FROM n"
    sql(app, f"INSERT INTO swingy_contest_tries ({columns}) {tries}", id=contest.id)
    assert len(ada.get("/contests")["contests"]) == 10
    assert (len(ada.get(contest.path)["results"]), len(contest.results("place"))) == (60, 61)
    assert "The best 60 of 61" in Visitor(app).read(contest.board)


def test_an_arena_in_a_contest_has_bouts_and_no_rivals(app, ada, visitor):
    mission = call(app, kind="arena").begin(ada)
    visitor.sign_in("Ada")
    assert "Rivals" not in visitor.read(f"/missions/{mission['id']}")
