"""A cluster answers in ways that a single server never does. Here one server is made to."""

import pymysql
import pytest
from sqlalchemy import inspect

from swingy_web.config import Config
from swingy_web.database.migrate import cannot_use
from tests.rows import connected, every_row

CONFLICT, GROUP_CONFLICT, NOT_READY, FAILED_COMMIT, LOST = 1213, 3101, 1047, 1180, 2013


@pytest.fixture
def database_url(mariadb_url):
    return mariadb_url


def fail_once(monkeypatch, trip, code, *, committed=False):
    real = getattr(pymysql.Connection, trip)

    def fail(connection, *_, **__):
        monkeypatch.setattr(pymysql.Connection, trip, real)
        connection.commit() if committed else connection.rollback()
        raise pymysql.OperationalError(code, "The cluster says no")

    monkeypatch.setattr(pymysql.Connection, trip, fail)


@pytest.mark.parametrize(
    ("trip", "code"),
    [("commit", CONFLICT), ("commit", GROUP_CONFLICT), ("ping", NOT_READY)],
)
def test_a_turn_that_was_surely_not_saved_is_saved_again(app, guest, monkeypatch, trip, code):
    mission = guest.play(guest.start(kind="siege"), "wait")
    fail_once(monkeypatch, trip, code)
    assert guest.play(mission, "wait")["turn"] == 2
    assert [row["turn"] for row in every_row(app)["turns"]] == [0, 1, 2]


def test_a_node_that_is_not_ready_is_answered_503_and_the_resend_is_played(guest, monkeypatch):
    mission = guest.start(kind="siege")
    fail_once(monkeypatch, "query", NOT_READY)
    assert [guest.try_play(mission, "wait").status_code for _ in range(2)] == [503, 200]


@pytest.mark.parametrize("code", [NOT_READY, FAILED_COMMIT, LOST])
def test_a_commit_in_doubt_is_answered_503_and_its_resend_counts_once(
    app, guest, monkeypatch, code
):
    mission = guest.play(guest.start(kind="siege"), "wait")
    fail_once(monkeypatch, "commit", code, committed=True)
    assert [guest.try_play(mission, "wait").status_code for _ in range(2)] == [503, 409]
    assert [row["turn"] for row in every_row(app)["turns"]] == [0, 1, 2]


def test_every_table_has_the_primary_key_that_galera_needs(app):
    with connected(app) as connection:
        keys = inspect(connection).get_multi_pk_constraint()
    assert len(keys) > 30
    assert [name for (_, name), key in keys.items() if not key["constrained_columns"]] == []


def test_a_server_that_refuses_named_locks_is_to_be_upgraded(database_url):
    error = pymysql.NotSupportedError(1235, "No 'GET_LOCK in cluster (WSREP_ON=ON)'")
    assert "Upgrade the server" in str(cannot_use(Config(database_url), error))
