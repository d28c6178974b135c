"""The daily, challenges, the hall of fame, and who is let in."""

import re

from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.fame import achievements
from swingy_web.fame.scores import Result, record
from swingy_web.host import rules
from tests.clients import PASSWORD, Api
from tests.rows import every_row

SIGN_IN = "sign in", "Ada", PASSWORD
SIGN_UP = "sign up", "Ada", PASSWORD, PASSWORD


def admit(app, *door):
    with app.app_context():
        rules.set_door(*door)


def test_the_daily_asks_for_a_name_and_gives_its_result_line(app, piped, monkeypatch):
    moment = clock.now()
    monkeypatch.setattr(clock, "now", lambda: moment)
    printed = piped("daily", *SIGN_UP, "play", "back", "play", "abandon", "back")
    assert "Others will see your name" in printed
    assert "The daily, turn 0" in printed and "Continue your try" in printed
    assert "The daily: Mission abandoned" in printed and "Shop and pack" not in printed
    daily = Api(app).sign_in().get("/daily")
    assert daily["tries"] == 1 and daily["result"] in printed.splitlines()


def test_a_challenge_begun_elsewhere_is_played_to_its_end(app, piped):
    ada, bo = Api(app).sign_up(), Api(app).sign_up("Bors")
    bo.do("PUT", "/challenges/party", {"hero": bo.create("Kay")["id"]})
    (opponent,) = ada.get("/challenges")["opponents"]
    ada.do("POST", "/challenges", {"hero": ada.create()["id"], "opponent": opponent["id"]})
    printed = piped(*SIGN_IN, "select", "Merlin", "continue", "auto", "1", "back", "back")
    assert "A challenge, turn 0" in printed and "The prize" not in printed
    assert f"Your rating is now {ada.get('/challenges')['rating']:,}." in printed
    assert "The village shop" in printed and len(every_row(app)["missions"]) == 1


def test_the_hall_is_read_by_page_class_kind_and_period(app, piped):
    Api(app).sign_up()
    (player,) = every_row(app)["players"]

    @transaction
    def fill():
        for score in range(101, 123):
            result = Result(
                player_id=player["id"], hero_id=None, level=3, score=score, turns=9,
                hero_class="knight" if score == 105 else "wizard",
            )  # fmt: skip
            record("escape", ["all"], result, listed=True)

    with app.app_context():
        fill()
    printed = piped(
        "hall",
        "whole",
        "next",
        "class",
        "knight",
        "period",
        "week",
        "period",
        "all",
        "kind",
        "arena",
    )
    pages = printed.split("The hall of fame, page")[1:]
    scores = [[int(each) for each in re.findall(r"\d+ Ada +0 +(\d+)", page)] for page in pages]
    top = list(range(122, 112, -1))
    assert scores == [top, list(range(122, 102, -1)), top, [102, 101], [105], [], [105], []]


def test_achievements_are_ticked_once_earned(app, piped):
    first, *rest = Api(app).sign_up().get("/achievements")["achievements"]
    with app.app_context():
        transaction(achievements.award)(every_row(app)["players"][0]["id"], {first["id"]: 1})
    printed = piped(*SIGN_IN, "achievements")
    assert f"[x] {first['name']}" in printed and printed.count("[ ] ") == len(rest)


def test_a_first_hero_needs_the_hosts_code_and_a_later_sign_up_does_not(app, piped):
    admit(app, "code", "swordfish")
    printed = piped("create", "wizard", "Merlin", "trout", "swordfish", "back", *SIGN_UP)
    assert "That is not the code" in printed and printed.count("The host's code:") == 2
    assert Api(app).sign_in().names() == ["Merlin"]


def test_a_sign_up_needs_the_hosts_code(app, piped):
    admit(app, "code", "swordfish")
    assert "Signed in as Ada" not in piped(*SIGN_UP, "")
    assert "Signed in as Ada" in piped(*SIGN_UP, "swordfish")


def test_a_closed_server_says_so_and_asks_for_no_code(app, piped):
    admit(app, "closed")
    printed = piped("create", "wizard", "Merlin", *SIGN_UP)
    assert printed.count("takes no new players") == 2 and "The host's code" not in printed
