"""Every worker knows who is online, at no cost to a request."""

import pytest
from sqlalchemy import event

from swingy_web.extensions import db
from swingy_web.news import presence
from tests.clients import Api, Visitor
from tests.listening import Ear
from tests.rows import sql
from tests.together import sqlite_only


def online(app):
    unseen = {row.id for row in sql(app, "SELECT id FROM swingy_players WHERE unseen = 1")}
    with app.app_context():
        return presence.online() - unseen


def attend(*apps):
    for each in apps:
        each.extensions["hub"].attend()


@pytest.fixture
def other(make_app):
    return make_app()


def look_on(app):
    """An unseen player listens, and `online` leaves them out."""
    api = Api.guest(app)
    api.do("PUT", "/town/visibility", {"unseen": True})
    return Ear(api, "presence")


def test_a_stream_counts_on_every_worker_until_soon_after_it_closes(app, other, guest, let_pass):
    onlooker = look_on(other)
    ear = Ear(guest)
    attend(app, other)
    assert (online(other), onlooker.names()) == ({1}, ["presence"])
    ear.close()
    let_pass(presence.AFTER_A_STREAM - 1)
    attend(app, other)
    assert (online(other), onlooker.names()) == ({1}, [])
    let_pass(1)
    attend(app, other)
    assert (online(other), onlooker.names()) == (set(), ["presence"])


@sqlite_only
def test_a_page_or_a_turn_counts_for_a_while_and_what_a_page_fetches_does_not(app, other, let_pass):
    visitor = Visitor(app)
    mission = visitor.start()
    for deed, counts in [
        (lambda: visitor.get("/heroes"), {1}),
        (lambda: visitor.play(mission, 0, "look", htmx=True), {1}),
        (lambda: visitor.get(f"{mission}/news?turn=0", headers={"HX-Request": "true"}), set()),
    ]:
        let_pass(presence.AFTER_A_REQUEST)
        attend(app)
        assert online(other) == set()
        deed()
        let_pass(presence.AFTER_A_REQUEST - 1)
        attend(app)
        assert online(other) == counts


@sqlite_only
def test_one_who_goes_on_to_a_page_with_no_stream_stays(app, other, guest, let_pass):
    ear = Ear(guest)
    let_pass(1)
    guest.on(other).get("/heroes")
    ear.close()
    let_pass(presence.AFTER_A_STREAM)
    attend(app, other)
    assert online(app) == {1}


@sqlite_only
def test_one_whose_sign_in_ends_is_gone_at_once(app, other, guest):
    onlooker = look_on(other)
    Ear(guest)
    attend(app)
    guest.do("DELETE", "/me")
    assert (online(other), onlooker.names()) == (set(), ["presence"])


def test_a_killed_workers_players_lapse_and_its_row_is_cleared(app, other, guest, make_app):
    Ear(guest)
    attend(app)
    (killed,) = sql(app, "SELECT worker FROM swingy_attendance")
    onlooker = look_on(other)
    attend(other)
    onlooker.heard()
    sql(app, "UPDATE swingy_attendance SET expires_at = expires_at - :s", s=presence.LAPSES_AFTER)
    attend(other)
    assert (online(other), onlooker.names()) == (set(), ["presence"])
    Api.guest(successor := make_app()).get("/me")
    attend(successor)
    assert killed not in sql(app, "SELECT worker FROM swingy_attendance")


@sqlite_only
def test_idle_streams_are_not_written_again(app, other, let_pass):
    for _ in range(5):
        Ear(Api.guest(app), "presence")
    attend(app)
    statements = []
    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", lambda *each: statements.append(each[2]))
    for _ in range(10):
        let_pass(1)
        attend(app)
    assert sum(each.startswith("UPDATE") for each in statements) == 2
    assert not any("report" in each for each in statements)
    assert len(online(other)) == 5
