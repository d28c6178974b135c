"""A teacher meets these in a lesson: a pupil who strays, one who is late, and a rude name."""

import re

import pytest

from swingy_web.host import directory
from swingy_web.host import service as host_service
from tests.clients import Api
from tests.contesting import call
from tests.hosts import a_host, make_host
from tests.listening import Ear

pytestmark = pytest.mark.usefixtures("one_lane")


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def test_another_mission_shows_the_way_only_to_a_contest_that_can_be_played(
    app, guild, ada, visitor
):
    visitor.sign_in("Ada")
    own = f"/missions/{ada.start(ada.hero)['id']}"
    assert 'id="summons"' not in visitor.get(own).text
    contest = call(app, guild, start=False)
    assert 'id="summons"' in visitor.get(own).text and "To the contest" not in visitor.read(own)
    tried = contest.do("start").begin(ada)
    for path in own, "/contests/summons":
        assert f'href="{contest.path}"' in visitor.get(path).text
    assert 'id="summons"' not in visitor.get(f"/missions/{tried['id']}").text
    ada.play(tried, "abandon")
    assert not visitor.get("/contests/summons").text.strip()


def test_the_host_has_the_code_for_a_latecomer_until_the_end(app, guild):
    host, contest = a_host(app), call(app, guild)
    code = f"{guild['code'][:5]}-{guild['code'][5:]}".upper()
    assert f"localhost/guilds and join with the code {code}" in host.read(f"/host{contest.path}")
    assert code not in host.read(f"/host{contest.do('end').path}")
    assert "join with the code" not in host.read(f"/host{call(app).path}")


@pytest.mark.parametrize(("name", "offered"), [("Teacher", ["1"]), ("Ada", [])])
def test_the_form_offers_the_guild_that_the_host_leads(app, guild, visitor, name, offered):
    make_host(app, name)
    visitor.sign_in(name)
    chosen = re.findall(r'value="(\w+)" selected', visitor.get("/host/contests").text)
    assert chosen == [*offered, "escape", "knight"]


def test_a_host_gets_from_the_scoreboard_to_a_player(app, guild, bob, visitor):
    contest = call(app, guild)
    contest.begin(bob)
    page = a_host(app).get(f"/host{contest.path}").text
    assert re.findall(r'href="/host/players/(\d+)"', page) == ["3", "2"]
    visitor.sign_in("Ada")
    assert "/host/" not in visitor.get(contest.path).text
    with app.app_context():
        assert [each.name for each in directory.find("#3").players] == ["guest-3"]
        assert not directory.find("#30").players


def test_a_new_name_reaches_the_projector_at_once(app, guild, ada, bob):
    contest = call(app, guild, start=False)
    projector = Ear(Api(app), f"scoreboard:{contest.key}")
    with app.app_context():
        host_service.rename_hero("guest-3", "Brienne", "Bea")
    assert projector.names() == ["standings"]
    contest.do("start").begin(ada)
    contest.do("end")
    projector.names()
    with app.app_context():
        host_service.rename("Ada", "Adele")
    assert projector.names() == ["standings"]


def test_a_contest_that_can_be_played_is_not_hidden_by_finished_tries(app, ada, visitor):
    open_one, *others = (call(app, minutes=minutes) for minutes in (10, 11, 12))
    for each in others:
        each.play(ada, "abandon")
    visitor.sign_in("Ada")
    assert f'href="{open_one.path}"' in visitor.get("/contests/summons").text
