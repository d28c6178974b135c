"""A worker reads each piece of news once, however late it is committed."""

from unittest.mock import patch

import pytest
from sqlalchemy import insert

from swingy_web.errors import Unavailable
from swingy_web.news import channels, reader
from swingy_web.news.hub import PACED_A_ROUND
from swingy_web.news.models import BulletinRow
from swingy_web.news.service import KEPT_SECONDS
from tests.clients import Api
from tests.listening import Ear, publish
from tests.rows import connected, sql
from tests.together import sqlite_only

OWN = "player:1"


def commit(app, *ids):
    with connected(app) as connection:
        rows = [{"id": each, "channel": OWN, "event": f"e{each}"} for each in ids]
        connection.execute(insert(BulletinRow), rows)


@pytest.mark.parametrize("database_url", ["mariadb"], indirect=True)
def test_news_that_commits_after_later_news_is_still_heard(app, guest):
    with connected(app) as early:  # It was under way before anyone listened.
        early.execute(insert(BulletinRow).values(channel=OWN, event="early"))
        publish(app, OWN, "before")
        ear = Ear(guest, OWN)
        with connected(app) as slow:
            slow.execute(insert(BulletinRow).values(channel=OWN, event="slow"))
            publish(app, OWN, "quick")
            assert [ear.names(), ear.names()] == [["quick"], []]
        assert ear.names() == ["slow"]
    assert [ear.names(), ear.names()] == [["early"], []]


def test_gaps_are_filled_in_any_order_and_given_up_in_the_end(app, guest, monkeypatch):
    ear, later = Ear(guest, OWN), reader.monotonic() + 2 * reader.LATEST_SECONDS
    for ids in [3, 9], [5, 12], [1], [10, 11, 13], [2]:
        commit(app, *ids)
        assert [ear.names(), ear.names()] == [[f"e{each}" for each in ids], []]
    monkeypatch.setattr(reader, "monotonic", lambda: later)
    assert ear.names() == []
    commit(app, 4, 15)
    assert ear.names() == ["e15"]
    commit(app, 14)
    assert ear.names() == ["e14"]


def test_old_news_is_cleared_by_new_and_only_a_worker_that_missed_some_ends_its_streams(
    app, guest, make_app
):
    commit(app, 1)
    asleep, awake = Ear(guest.on(make_app()), OWN), Ear(guest, OWN)
    commit(app, 2, 3)
    awake.heard()
    sql(app, "UPDATE swingy_bulletins SET created_at = created_at - :age", age=KEPT_SECONDS + 1)
    publish(app, OWN, "new")
    assert sql(app, "SELECT event FROM swingy_bulletins ORDER BY id") == [("e3",), ("new",)]
    assert (awake.names(), awake.ended) == (["new"], False)
    assert (asleep.names(), asleep.ended) == ([], True)


@sqlite_only
def test_news_that_was_read_outlasts_a_database_that_goes_away(app, guest):
    ear = Ear(guest, OWN)
    publish(app, OWN, "gift")
    with patch.object(channels, "audience", side_effect=Unavailable):
        assert [ear.names(), ear.names()] == [["away"], []]
    assert ear.names() == ["ready", "gift"]


@sqlite_only
def test_a_round_is_one_statement_however_many_listen(app):
    ears, statements = [Ear(Api.guest(app)) for _ in range(5)], []
    with connected(app) as connection:  # The pool hands out the same one next.
        connection.connection.driver_connection.set_trace_callback(statements.append)
    ears[0].heard()
    assert len(statements) == 1


@sqlite_only
def test_a_paced_channel_tells_a_few_screens_a_round_and_each_only_the_latest(app):
    ears = [Ear(Api.guest(app), "presence") for _ in range(3 * PACED_A_ROUND)]
    for number in range(50):
        publish(app, "presence", "presence", {"number": number})
    rounds = [app.extensions["hub"].deal().frames for _ in range(4)]
    assert list(map(len, rounds)) == [PACED_A_ROUND] * 3 + [0]
    told = {listener: frames for each in rounds for listener, frames in each.items()}
    assert all([b'"number": 49' in each for each in told[ear.listener]] == [True] for ear in ears)
