"""Trouble that only a database server has."""

from functools import partial
from threading import Barrier

import pymysql
import pytest
from sqlalchemy import text

from swingy_web.accounts import sign_ins
from swingy_web.chat import service as chat
from swingy_web.chat.texts import PHRASES
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from tests.clients import at_once, words
from tests.rows import every_row, sql

pytestmark = pytest.mark.parametrize("database_url", ["mariadb"], indirect=True)


def test_players_are_told_while_the_database_is_away_and_then_play_on(mariadb, guest, visitor):
    mission, screen = guest.start(), visitor.start()
    assert visitor.get("/healthz").status_code == 200
    mariadb.stop()
    try:
        replies = [
            guest.try_play(mission, "east"),
            visitor.get(screen),
            visitor.play(screen, 0, "east"),
            visitor.play(screen, 0, "east", htmx=True),
            visitor.get("/healthz"),
        ]
        assert visitor.get("/nowhere").status_code == 404
    finally:
        mariadb.start()
    for reply in replies:
        assert (reply.status_code, "Retry-After" in reply.headers) == (503, True)
        assert "database is away" in words(reply)
    assert visitor.get("/healthz").status_code == 200
    assert guest.play(mission, "east")["turn"] == 1
    assert visitor.play(screen, 0, "east").location == screen


def test_a_connection_dropped_while_idle_is_not_noticed(app, visitor, make_app):
    screen = visitor.start(kind="siege")
    for status, request in [
        (200, lambda: visitor.get(screen)),
        (303, lambda: visitor.post("/heroes", {"name": "Tam", "class": "king"})),
        (200, lambda: visitor.play(screen, 0, "wait", htmx=True)),
        (200, lambda: visitor.play(screen, 1, "wait", htmx=True)),  # It begins with a write.
    ]:
        ((idle,),) = sql(app, "SELECT CONNECTION_ID()")
        sql(make_app(), f"KILL {idle}")
        assert request().status_code == status
    assert [row["turn"] for row in every_row(app)["turns"]] == [0, 1, 2]


def test_work_whose_commit_goes_unanswered_is_not_done_again(guest, monkeypatch):
    def commit_and_drop(connection):
        monkeypatch.undo()
        connection.commit()
        raise pymysql.OperationalError(2013, "Lost connection to MySQL server during query")

    monkeypatch.setattr(pymysql.Connection, "commit", commit_and_drop)
    assert guest.try_create("Tam").status_code == 503
    assert guest.names() == ["Tam"]


def test_a_connection_lost_while_tidying_up_spoils_nothing_after_it(app, guest, monkeypatch):
    """After its commit, a message clears away old messages and old news."""
    commit, query = pymysql.Connection.commit, pymysql.Connection.query

    def drop(*_):
        monkeypatch.setattr(pymysql.Connection, "query", query)
        raise pymysql.OperationalError(2013, "Lost connection to MySQL server during query")

    def commit_and_drop_the_next_query(connection):
        commit(connection)
        monkeypatch.setattr(pymysql.Connection, "query", drop)

    monkeypatch.setattr(pymysql.Connection, "commit", commit_and_drop_the_next_query)
    with app.app_context():
        player = sign_ins.player_with(guest.token)
        said = chat.say(player, "town", PHRASES[0])
        assert chat.read(player, "town").messages == [said]


def test_a_turn_takes_a_ping_one_trip_for_its_writes_and_a_commit(visitor, let_pass, monkeypatch):
    screen, sent = visitor.start(kind="siege"), []
    visitor.play(screen, 0, "wait", htmx=True)

    def noted(trip):
        send = getattr(pymysql.Connection, trip)
        return lambda *given, **named: sent.append(trip) or send(*given, **named)

    for trip in "ping", "begin", "query", "commit", "rollback":
        monkeypatch.setattr(pymysql.Connection, trip, noted(trip))
    assert visitor.play(screen, 1, "wait", htmx=True).status_code == 200
    assert sent == ["ping", "query", "commit"]


def test_a_name_that_reads_like_a_second_statement_stays_a_name(guest):
    name = r"%s\'; DELETE FROM swingy_turns; --"
    mission = guest.play(guest.start(guest.create(name)), "east")
    assert guest.show(mission, 0)["party"][0]["name"] == name


def test_the_loser_of_a_deadlock_runs_again_and_counts_once(app, guest):
    one, other = guest.create("A")["id"], guest.create("B")["id"]
    pay = text("UPDATE swingy_heroes SET gold = gold + 1 WHERE id = :id")
    both_hold_one, attempts = Barrier(2), []

    @transaction
    def pay_both(first, second):
        attempts.append(first)
        db.session.execute(pay, {"id": first})
        if attempts.count(first) == 1:
            both_hold_one.wait(30)
        db.session.execute(pay, {"id": second})

    def serve(*order):
        with app.app_context():
            pay_both(*order)

    at_once([partial(serve, one, other), partial(serve, other, one)])
    assert len(attempts) > 2
    assert [hero["gold"] for hero in every_row(app)["heroes"]] == [2, 2]
