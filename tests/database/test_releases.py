"""A game that a release stored opens whole: its SQLite file, and its backup on either database.

`record_release.py` made each sample, with what the API showed then.
"""

import gzip
import json
import re
from copy import deepcopy
from pathlib import Path

import pytest

from benchmarks.disk import bytes_by_mission
from swingy_web.config import Config
from swingy_web.database import clock
from swingy_web.game.content.villains import VILLAINS
from swingy_web.host.restore import restore
from swingy_web.missions import packing
from tests.clients import Api, turn_shown
from tests.database.make_sample import SAMPLES, turns_of_a_bot
from tests.rows import assert_the_ledger_agrees, sql

# Names in sentences are set between these, which nobody sees.
ISOLATES = dict.fromkeys(map(ord, "\N{FIRST STRONG ISOLATE}\N{POP DIRECTIONAL ISOLATE}"))
# An achievement's task is no part of a replay, and this one has been reworded.
OLD_TASK = "Win a battle with your hero after two or more companions, all that he had, have fallen."
NEW_TASK = "Win a battle with your hero after all their companions, two or more, have fallen."
STORED_AS = [("database.gz", "sqlite"), ("game.backup", "sqlite"), ("game.backup", "mariadb")]
pytestmark = [
    pytest.mark.parametrize(("file", "database_url"), STORED_AS, indirect=["database_url"]),
    pytest.mark.unmigrated,
]


@pytest.fixture(params=sorted(SAMPLES.glob("release-*")), ids=lambda path: path.name)
def game(request, file, database_url, monkeypatch):
    shown = json.loads(gzip.decompress((request.param / "shown.json.gz").read_bytes()))
    monkeypatch.setattr(clock, "now", lambda: shown["saved_at"])
    if file == "game.backup":
        restore(Config(database_url), request.param / file, lambda *_: None)
    else:
        Path(database_url.database).write_bytes(
            gzip.decompress((request.param / file).read_bytes())
        )
    return shown | {"release": tuple(map(int, re.findall(r"\d+", request.param.name)))}


def missed(was, now, where):
    """Lists what a reply no longer shows. It may have gained fields, and entries in some lists."""
    if where == "/bestiary" and isinstance(was, dict):  # Later releases have more to meet.
        was = was | {"unmet": len(VILLAINS) - len(was["villains"])}
    if isinstance(was, dict) and isinstance(now, dict):
        return [gap for key in was for gap in missed(was[key], now.get(key), f"{where} {key}")]
    if where.endswith(" commands") and isinstance(was, list):
        now = [command for command in was if command in now]
    if where.endswith((" wares", " achievements")) and isinstance(was, list):
        now = [each for each in now if any(not missed(old, each, "") for old in was)]
    if where.endswith(" achievements") and isinstance(was, list):
        now = [each for each in now if each["id"] in {old["id"] for old in was}]
    if isinstance(was, list) and isinstance(now, list) and len(was) == len(now):
        return [gap for pair in zip(was, now, strict=True) for gap in missed(*pair, where)]
    if isinstance(was, str) and isinstance(now, str):
        now = now.translate(ISOLATES)
    if where.endswith(" text") and isinstance(was, str):  # A name may not turn its sentence round.
        was = was.replace("\N{RIGHT-TO-LEFT OVERRIDE}", "")
    if where.endswith(" next_move") and isinstance(was, str):  # The blow's own turn now counts too.
        was = re.sub(r"after (\d) turns?", lambda waits: f"in {int(waits[1]) + 1} turns", was)
    if was == OLD_TASK:
        was = NEW_TASK
    return [] if was == now else [f"{where}: {was!r} is now {now!r}"]


def moved(path, release):
    """Up to 0.3.0 a score grew with level, so those scores have a list of their own."""
    is_old = "/hall-of-fame" in path and release < (0, 4)
    return f"{path}{'&' if '?' in path else '?'}old=true" if is_old else path


def pooled(reply, was):
    """Up to 0.2.0, a co-op tally had no shares, and held the gold and finds of the whole party."""
    shares = reply.get("tally", {}).get("shares")
    if shares and "shares" not in was["tally"] and reply["status"] in ("playing", "won"):
        reply["tally"]["gold"] = sum(share["gold"] for share in shares)
        reply["tally"]["finds"] = [find for share in shares for find in share["finds"]]
    return reply


def exact(was, shown):
    """Up to 0.2.0, the last turn of a Siege was replayed with an earlier turn's field."""
    latest = shown.get(f"/missions/{was['id']}") if was.get("siege") else None
    return latest if latest and latest["turn"] == was["turn"] else was


def still_open(was, shown):
    """A mission under way plays on by today's balance, so its prices and ratings may have moved."""
    if was.get("status") != "playing" or shown[f"/missions/{was['id']}"]["turn"] != was["turn"]:
        return was
    was = deepcopy(was)
    for option in (was["battle"] or {}).get("options", ()):
        del option["mana"], option["text"]
    for thing in (was["map"] or {}).get("things", ()):
        thing.pop("rating", None)
    quest = was.get("quest") or {}
    if (quest.get("meeting") or {}).get("guardian"):  # Its stats are measured as it is met.
        del quest["asks"]
        for met in was["encounter"], quest["meeting"]:
            met["villains"] = [{"kind": each["kind"]} for each in met["villains"]]
            del met["rating"]
    for promise in filter(None, (was["encounter"], quest.get("meeting"), quest.get("village"))):
        promise.pop("experience", None), promise.pop("prize_experience", None)
    return was


def test_all_that_was_shown_is_shown_still(game, app):
    assert gaps_in(game, app) == []


def test_old_logs_pack_to_a_third_and_show_the_same(game, app):
    before = bytes_by_mission(app)
    sql(app, "UPDATE swingy_missions SET played_at = 1")
    with app.app_context():
        sum(packing.steps())
    after = bytes_by_mission(app)
    assert sql(app, "SELECT * FROM swingy_turns") == []
    ended = sql(app, "SELECT id FROM swingy_missions WHERE status != 'playing' AND turn >= 9")
    if game["release"] < (0, 4):  # Later samples were mostly packed already.
        assert len(ended) == 5
        assert [each.id for each in ended if 3 * after[each.id] > before[each.id]] == []
    assert gaps_in(game, app) == []


def gaps_in(game, app):
    readers = [(Api(app, each["token"]), each["shown"]) for each in game["players"].values()]
    every = {path: was for _, shown in readers for path, was in shown.items()}
    return [
        gap
        for reader, shown in [*readers, (Api(app), game["public"])]
        for path, was in shown.items()
        for now in [pooled(reader.get(moved(path, game["release"])), was)]
        for gap in missed(still_open(exact(was, shown), every), now, path)
    ]


def test_everyone_gets_in_as_before(game, app, visitor):
    for name in game["players"]:
        assert Api(app).sign_in(name, game["password"]).get("/me")["name"] == name
    assert Api(app).try_password(game["password"], game["banned"]).status_code == 403
    code = game["players"]["Cy"]["recovery_code"]
    Api(app).do("POST", "/recoveries", {"name": "Cy", "recovery_code": code, "password": "a" * 8})
    visitor.client.set_cookie(*game["guest"]["cookie"])
    assert turn_shown(visitor.get(game["guest"]["screen"])) == 1
    assert visitor.play(game["guest"]["screen"], 1, "abandon").status_code == 303


def test_missions_under_way_play_on(game, app, visitor):
    ada, bob = (Api(app, game["players"][name]["token"]) for name in ("Ada", "Bob"))
    bob.play(bob.show({"id": bob.get("/heroes")["heroes"][0]["mission"]}), "abandon")
    visitor.sign_in("Ada", game["password"])
    under_way = [hero for hero in ada.get("/heroes")["heroes"] if hero["mission"]]
    assert len(under_way) == 7
    for hero in under_way:
        assert visitor.get(f"/missions/{hero['mission']}").status_code == 200
        mission = ada.show({"id": hero["mission"]})
        if mission["mode"] == "challenge":
            assert ada.play(mission, "auto")["status"] in ("won", "lost")
        else:
            turns = turns_of_a_bot(ada, mission, "rush")
            *_, (_, last) = zip(range(30), turns, strict=False)
            assert last["turn"] > mission["turn"]
        assert_the_ledger_agrees(app, ada.sheet(hero))
