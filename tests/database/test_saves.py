"""Stored games must open for ever. A sample is never made again: a new format adds its own.

A sample holds the `rows` of a real game at its `revision`, with saves in base64, and for each of
its `players` a token and what the API showed them then. `make_sample.py` records one.
"""

import json
from base64 import b64decode

import pytest
from sqlalchemy import MetaData

from swingy_web.database import clock
from swingy_web.database.migrate import upgrade
from swingy_web.missions.saves import FORMAT
from tests.clients import Api
from tests.database.make_sample import SAMPLES, noticed, turns_of_a_bot
from tests.rows import assert_the_ledger_agrees, empty_database, every_row, sql


@pytest.fixture(params=range(1, FORMAT + 1), ids="format-{}".format)
def sample(request, database_url, monkeypatch):
    stored = json.loads((SAMPLES / f"format-{request.param}.json").read_bytes())
    monkeypatch.setattr(clock, "now", lambda: stored["saved_at"] + clock.DAY)
    with empty_database(database_url) as connection:
        upgrade(connection, stored["revision"])
        tables = MetaData()
        tables.reflect(connection)
        for table in tables.sorted_tables:
            for row in stored["rows"].get(table.name, []):
                saves = [each.name for each in table.c if each.type.python_type is bytes]
                connection.execute(table.insert(), row | {s: b64decode(row[s]) for s in saves})
    return stored


@pytest.mark.unmigrated
def test_players_of_a_stored_game_find_their_heroes_and_every_past_turn(sample, app):
    for stored in sample["players"]:
        player = Api(app, stored["token"])
        for hero, was in zip(player.get("/heroes")["heroes"], stored["heroes"], strict=True):
            assert hero.items() >= was.items()
        for mission_id, turns in stored["missions"].items():
            mission = {"id": mission_id}
            for turn, was in [*enumerate(turns), (None, turns[-1])]:
                assert noticed(player.show(mission, turn)).items() >= was.items()


@pytest.mark.unmigrated
def test_a_stored_game_is_played_on(sample, app):
    for stored in sample["players"]:
        player = Api(app, stored["token"])
        for was in player.get("/heroes")["heroes"]:
            hero = player.sheet(was)  # A companion's mission may have been played by now.
            mission = (
                player.show({"id": hero["mission"]}) if hero["mission"] else player.start(hero)
            )
            *_, last = turns_of_a_bot(player, mission, "rush")
            hero = player.sheet(was)
            assert hero["experience"] == last["party"][0]["experience"] >= was["experience"]
            assert_the_ledger_agrees(app, hero)
        assert player.try_create("Newcomer").status_code == 201
        assert player.try_create(stored["heroes"][0]["name"].upper()).status_code == 422


@pytest.mark.unmigrated
def test_a_stored_password_and_recovery_code_still_open_the_pages(sample, visitor):
    stored = sample["players"][0]
    account = stored["account"]
    visitor.sign_in(account["name"], account["password"])
    for mission_id in stored["missions"]:
        assert visitor.get(f"/missions/{mission_id}").status_code == 200
    assert visitor.submit("/recover", account) == "/town"


def test_a_newer_save_format_is_refused_by_name_and_left_alone(app, guest):
    mission = guest.start()
    newer = json.dumps({"format": FORMAT + 1, "data": "unheard of"}).encode()
    sql(app, "UPDATE swingy_missions SET state = :newer", newer=newer)
    before = every_row(app)
    reply = guest.try_play(mission, "east")
    assert reply.status_code == 503
    assert f"format {FORMAT + 1}" in reply.json["detail"]
    assert every_row(app) == before
