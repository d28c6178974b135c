"""Trouble that only a database server has."""

from functools import partial
from threading import Barrier

import pytest
from sqlalchemy import text

from swingy_web.store.database import execute, transaction
from tests.clients import at_once, words
from tests.rows import every_row, sql


@pytest.fixture
def database_url(mariadb):
    return mariadb.new_url()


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


def test_a_connection_dropped_while_idle_is_not_noticed(app, guest, database_url, make_app):
    ((idle,),) = sql(app, "SELECT CONNECTION_ID()")
    sql(make_app(), f"KILL {idle}")
    assert guest.try_create("Tam").status_code == 201


def test_the_loser_of_a_deadlock_runs_again_and_counts_once(app, guest):
    one, other = guest.create("A")["id"], guest.create("B")["id"]
    pay = text("UPDATE swingy_heroes SET gold = gold + 1 WHERE id = :id")
    both_hold_one, attempts = Barrier(2), []

    @transaction
    def pay_both(first, second):
        attempts.append(first)
        execute(pay, {"id": first})
        if attempts.count(first) == 1:
            both_hold_one.wait(30)
        execute(pay, {"id": second})

    def serve(*order):
        with app.app_context():
            pay_both(*order)

    at_once([partial(serve, one, other), partial(serve, other, one)])
    assert len(attempts) > 2
    assert [hero["gold"] for hero in every_row(app)["heroes"]] == [2, 2]
