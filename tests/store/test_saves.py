"""Stored games must open for ever. A sample is never made again: a new format adds its own.

A sample holds the `rows` of a real game at its `revision`, with saves in base64, and for each of
its `players` a token and what the API showed him then.
"""

import json
from base64 import b64decode
from pathlib import Path

import pytest
from sqlalchemy import MetaData

from swingy_web.store import clock, missions
from swingy_web.store.prepare import migrate
from swingy_web.store.saves import FORMAT
from tests.clients import Api
from tests.rows import empty_database, every_row, sql

SAMPLES = Path(__file__).parent / "samples"


@pytest.fixture(params=range(1, FORMAT + 1), ids="format-{}".format)
def sample(request, database_url, monkeypatch):
    stored = json.loads((SAMPLES / f"format-{request.param}.json").read_bytes())
    monkeypatch.setattr(clock, "now", lambda: stored["saved_at"] + clock.DAY)
    missions.board.cache_clear()  # It may know these ids from the other database.
    with empty_database(database_url) as connection:
        migrate(connection, stored["revision"])
        tables = MetaData()
        tables.reflect(connection)
        for table in tables.sorted_tables:
            for row in stored["rows"].get(table.name, []):
                saves = [each.name for each in table.c if each.type.python_type is bytes]
                connection.execute(table.insert(), row | {s: b64decode(row[s]) for s in saves})
    return stored


def noticed(mission):
    """What a player would miss. A later release may add to it, and word it anew."""
    (hero,), land = mission["party"], mission["map"]
    villains = mission["encounter"]["villains"] if mission["encounter"] else []
    return {
        "status": mission["status"],
        "hero": [hero[key] for key in ("name", "level", "experience", "hit_points")],
        "at": land["hero"],
        "rows": "/".join(land["rows"]),
        "things": sorted(f"{it['kind']} {it['x']} {it['y']}" for it in land["things"]),
        "facing": [f"{villain['kind']} {villain['rank']}" for villain in villains],
        "events": " ".join(event["type"] for event in mission["events"]),
    }


def test_players_of_a_stored_game_find_their_heroes_and_every_past_turn(sample, app):
    for stored in sample["players"]:
        player = Api(app, stored["token"])
        for hero, was in zip(player.get("/heroes")["heroes"], stored["heroes"], strict=True):
            assert hero.items() >= was.items()
        for mission_id, turns in stored["missions"].items():
            mission = {"id": mission_id}
            assert [noticed(player.show(mission, turn)) for turn in range(len(turns))] == turns
            assert noticed(player.show(mission)) == turns[-1]


def test_a_stored_game_is_played_on(sample, app):
    for stored in sample["players"]:
        player = Api(app, stored["token"])
        for hero in player.get("/heroes")["heroes"]:
            mission = (
                player.show({"id": hero["mission"]}) if hero["mission"] else player.start(hero)
            )
            last = player.rush(mission)[-1]
            experience = player.get(f"/heroes/{hero['id']}")["experience"]
            assert experience == last["party"][0]["experience"] >= hero["experience"]
            ledger = "SELECT amount FROM swingy_ledger WHERE hero_id = :id AND what = 'experience'"
            assert sum(row.amount for row in sql(app, ledger, id=hero["id"])) == experience
        assert player.try_create("Newcomer").status_code == 201
        assert player.try_create(stored["heroes"][0]["name"].upper()).status_code == 422


def test_a_stored_password_and_recovery_code_still_open_the_pages(sample, visitor):
    stored = sample["players"][0]
    account = stored["account"]
    visitor.sign_in(account["name"], account["password"])
    for mission_id in stored["missions"]:
        assert visitor.get(f"/missions/{mission_id}").status_code == 200
    assert visitor.submit("/recover", account) == "/heroes"


def test_a_newer_save_format_is_refused_by_name_and_left_alone(app, guest):
    mission = guest.start()
    newer = json.dumps({"format": FORMAT + 1, "data": "unheard of"}).encode()
    sql(app, "UPDATE swingy_missions SET state = :newer", newer=newer)
    before = every_row(app)
    reply = guest.try_play(mission, "east")
    assert reply.status_code == 503
    assert f"format {FORMAT + 1}" in reply.json["detail"]
    assert every_row(app) == before
