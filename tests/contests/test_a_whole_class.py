"""Thirty pupils behind one address, at the default limits, while the clock stands still."""

import pytest

from swingy_web.config import Limits
from swingy_web.host import rules
from tests.clients import PASSWORD, Api, Visitor
from tests.contesting import call
from tests.listening import Ear
from tests.together import found_guild, sqlite_only

pytestmark = sqlite_only
DOOR = "room 12"


@pytest.fixture
def app(make_app):
    return make_app(turns_per_second=Limits().turns_per_second)


def arrive(app, number, code):
    """Each mistypes the guild's code five times, and the code for new players twice."""
    pupil, browser = Api(app), Visitor(app)
    way, body = "/guests", {}
    if number % 2:
        way, body = "/players", {"name": f"Pupil {chr(0x4E20 + number)}", "password": PASSWORD}
    for typed in "room 21", "rom 12":
        assert pupil.status("POST", way, body | {"code": typed}) == 403
    assert browser.get(f"/join/{code[1:]}").status_code == 422
    pupil.token = pupil.do("POST", way, body | {"code": DOOR})["token"]
    for length in range(4):
        assert pupil.status("PUT", "/me/guild", {"code": code[length + 1 :]}) == 422
    pupil.do("PUT", "/me/guild", {"code": code})
    return pupil


def test_all_arrive_mistype_join_listen_and_play(app, teacher, one_lane):
    guild = found_guild(teacher)
    with app.app_context():
        rules.set_door("code", DOOR)
    contest = call(app, guild, start=False)
    pupils = [arrive(app, number, guild["code"]) for number in range(30)]
    ears = [Ear(pupil, "contests") for pupil in pupils for _ in range(2)]
    contest.do("start")
    heard = [name for ear in ears * 2 for name in ear.names()]  # A round tells only a few.
    assert heard == ["contest"] * 60
    for pupil in pupils:
        contest.play(pupil, "east east east")
    assert contest.results("status") == [("won",)] * 30
    Api(app).sign_in("Teacher")


def test_guessing_at_codes_stops_at_the_limit_but_locks_nobody_out_of_an_account(make_app):
    app = make_app(wrong_passwords_per_address=3)
    Api(app).sign_up()
    assert [Visitor(app).get(f"/join/no{n}").status_code for n in range(4)] == [422] * 3 + [429]
    Api(app).sign_in()
