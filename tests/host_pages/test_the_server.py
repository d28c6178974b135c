"""A host names the server, posts a notice and sets the rules."""

import pytest
from sqlalchemy import event

from swingy_web.database import clock
from swingy_web.extensions import db
from tests.clients import Api, Visitor
from tests.hosts import logged
from tests.listening import Ear
from tests.rows import every_row
from tests.together import sqlite_only


def test_the_name_and_the_notice_reach_pages_streams_and_the_api(app, make_app, hana, let_pass):
    other = make_app()
    ears = Ear(Api.guest(other)), Ear(Api(other), "server")
    hana.submit("/host/server/name", {"name": " Class 7b <🦉> "})
    hana.submit("/host/server/notice", {"notice": "Five\nminutes <left>"})
    server = {"name": "Class 7b <🦉>", "notice": "Five minutes <left>", "posted_at": clock.now()}
    assert Api(other).get("/server") == server
    for ear in ears:
        assert ear.heard()[-1] == ("server", server | {"channel": "server"})
    page = Visitor(other).read("/credits")
    assert page.startswith("Credits · Class 7b <🦉>") and "The host: Five minutes <left>" in page
    hana.submit("/host/server/name"), hana.submit("/host/server/notice")
    assert Api(other).get("/server") == {"name": "Swingy", "notice": None, "posted_at": None}


@sqlite_only
def test_the_commands_set_them_too(app, host):
    assert host("server-name", "Owls") == host("server-name") == "The server is called Owls.\n"
    assert host("notice", "Hush") == host("notice") == "The notice is: Hush\n"
    assert host("notice", "--clear") == "There is no notice.\n"
    assert logged(app) == [
        "The command line named the server “Owls”",
        "The command line posted the notice “Hush”",
        "The command line took the notice down",
    ]


@sqlite_only
def test_the_rules_hold_at_once_and_the_code_is_not_logged(app, hana):
    hana.submit("/host/server/door", {"door": "code", "code": "Xyzzy"})
    tries = [Api(app).status("POST", "/guests", {"code": code}) for code in ("wrong", "xyzzy")]
    assert tries == [403, 201]
    hana.submit("/host/server/chat", {"chat": "off"})
    assert Api(app).sign_in("Hana").get("/chat")["rooms"] == []
    assert logged(app)[1:] == ["Hana set a code for new players", "Hana switched chat off"]
    assert "Xyzzy" not in str(every_row(app))


@sqlite_only
def test_what_does_not_fit_is_refused_and_changes_nothing(app, hana, let_pass):
    before = every_row(app)
    for form, fields in [
        ("name", {"name": "x" * 41}),
        ("name", {"name": "\u202eOwls"}),
        ("notice", {"notice": "x" * 201}),
        ("notice", {"notice": "\u200b"}),
        ("door", {"door": "ajar"}),
        ("door", {"door": "code", "code": " "}),
        ("chat", {"chat": "loud"}),
    ]:
        assert hana.post(f"/host/server/{form}", fields).status_code == 422, fields
    assert every_row(app) == before


@sqlite_only
@pytest.mark.usefixtures("let_pass")
def test_a_turn_reads_no_setting_and_counts_no_visit(app, visitor):
    mission, statements = visitor.start(), []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *each: statements.append(each[2]))
    assert visitor.play(mission, 0, "east", htmx=True).status_code == 200
    assert statements and not [it for it in statements if "settings" in it or "visits" in it]
