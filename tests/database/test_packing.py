"""A log is packed into chapters, and reads as it did."""

import zlib
from hashlib import sha256
from itertools import islice

import pytest

from swingy_web.database import clock
from swingy_web.missions import chapters, erasing, forgetting, log, packing, primer
from tests.clients import PASSWORD, Visitor, at_once, words
from tests.rows import every_row, sql
from tests.together import player, share

pytestmark = pytest.mark.usefixtures("quick_hashes")


@pytest.fixture(autouse=True)
def short_chapters(monkeypatch):
    monkeypatch.setattr(chapters, "length", lambda kind: 5)


def siege(api, steps):
    """Most of its turns are logged with no view."""
    mission = api.start(api.hero, "siege")
    for _ in range(steps):
        mission = api.play(mission, "wait")
    return mission


def replay(api, mission):
    return [api.show(mission, turn) for turn in range(mission["turn"] + 1)]


def age(app, seconds):
    for table in "missions", "chapters":
        sql(app, f"UPDATE swingy_{table} SET played_at = played_at - :seconds", seconds=seconds)


def pack(app, steps=None):
    with app.app_context():
        return sum(islice(packing.steps(), steps))


def loose(app):
    return [row.turn for row in sql(app, "SELECT turn FROM swingy_turns ORDER BY turn")]


def test_an_ended_mission_replays_the_same_after_each_step(app):
    ada = player(app, "Ada")
    mission = ada.play(siege(ada, 12), "abandon")
    before = replay(ada, mission)
    age(app, packing.AFTER_THE_END)
    for left in range(5, 14), range(10, 14), ():
        pack(app, steps=1)
        assert loose(app) == list(left)
        assert replay(ada, mission) == before
    assert pack(app) == 0
    assert ada.show(mission)["status"] == "abandoned"


def test_only_an_ended_mission_has_its_state_and_board_packed(app):
    ada = player(app, "Ada")
    ended, paused = ada.play(ada.start(ada.hero), "abandon"), ada.start(ada.hero)
    shown = ada.show(ended), ada.get(f"/missions/{ended['id']}/map")
    saves = "SELECT state, board FROM swingy_missions JOIN swingy_boards ON mission_id = id"
    saves += " WHERE id = :id"
    before = [sql(app, saves, id=each["id"])[0] for each in (ended, paused)]
    age(app, packing.AFTER_A_PAUSE)
    pack(app)
    after = [sql(app, saves, id=each["id"])[0] for each in (ended, paused)]
    assert after[1] == before[1]
    assert [primer.decompress(save) for save in after[0]] == [
        before[0].state, zlib.decompress(before[0].board),
    ]  # fmt: skip
    assert all(len(new) < len(old) for new, old in zip(after[0], before[0], strict=True))
    app.extensions["caches"].clear()
    assert (ada.show(ended), ada.get(f"/missions/{ended['id']}/map")) == shown
    late = {"turn": ended["turn"], "command": "north"}
    assert ada.send("POST", f"/missions/{ended['id']}/turns", late).status_code == 422


def test_the_primer_that_stored_games_need_is_unchanged():
    assert sha256(primer.PRIMER).hexdigest()[:16] == "566c5ebb189cc8ea"


def test_a_save_that_was_cut_short_is_not_taken_for_a_whole_one():
    with pytest.raises(zlib.error):
        primer.decompress(primer.compress(b"{}")[:-1])


def test_a_mission_under_way_keeps_its_latest_turns_loose_until_it_is_left_lying(app):
    ada = player(app, "Ada")
    mission = siege(ada, 17)
    before = replay(ada, mission)
    assert (pack(app), loose(app)) == (10, list(range(10, 18)))
    age(app, packing.AFTER_A_PAUSE)
    assert (pack(app), loose(app)) == (8, [])
    assert replay(ada, mission) == before
    mission = ada.play(mission, "wait")
    assert (loose(app), replay(ada, mission)[:-2]) == ([18], before[:-1])
    with app.app_context():
        assert log.turns_of(mission["id"], "wait", 19) == list(range(1, 19))


def test_a_start_sent_again_finds_its_mission_though_it_was_packed(app, visitor):
    sheet = visitor.create()
    mission = visitor.start(sheet)
    age(app, packing.AFTER_A_PAUSE)
    assert pack(app) == 1
    assert visitor.start(sheet) == mission


def test_workers_that_pack_at_once_pack_each_turn_once(app):
    ada = player(app, "Ada")
    mission = ada.play(siege(ada, 28), "abandon")
    before = replay(ada, mission)
    age(app, packing.AFTER_THE_END)
    assert sum(at_once([lambda: pack(app)] * 3)) == 30
    assert replay(ada, mission) == before


def test_a_damaged_log_is_left_alone_and_holds_no_other_up(app):
    ada = player(app, "Ada")
    first, _ = sorted(ada.play(siege(ada, 1), "abandon")["id"] for _ in range(2))
    sql(app, "UPDATE swingy_turns SET record = :junk WHERE mission_id = :id", junk=b"?", id=first)
    age(app, packing.AFTER_THE_END)
    assert (pack(app), loose(app)) == (3, [0, 1, 2])


def test_a_deleted_account_leaves_no_chapter(app, monkeypatch):
    monkeypatch.setattr(erasing, "TURNS_AT_ONCE", 6)
    ada = player(app, "Ada")
    siege(ada, 22)
    assert pack(app) == 15
    ada.do("DELETE", "/me", {"password": PASSWORD})
    rows = every_row(app)
    assert [rows[table] for table in ("chapters", "turns", "missions", "erasures")] == [[]] * 4


def test_an_old_replay_goes_but_its_history_and_a_mission_under_way_stay(app, monkeypatch):
    monkeypatch.setattr(erasing, "TURNS_AT_ONCE", 6)
    ada = player(app, "Ada")
    old = ada.play(siege(ada, 12), "abandon")
    link, paused = share(ada, old), siege(ada, 3)
    age(app, 3 * clock.DAY)
    pack(app)
    with app.app_context():
        assert sum(forgetting.steps(days=4)) == 0
        assert sum(forgetting.steps(days=2)) == 1
    for path in f"/missions/{old['id']}", f"/missions/{old['id']}/turns/3", link:
        assert "too old" in ada.send("GET", path).json["detail"]
    rows = every_row(app)
    assert {row["mission_id"] for row in rows["chapters"] + rows["boards"]} == {paused["id"]}
    history = ada.get(f"/heroes/{ada.hero['id']}/missions")["missions"]
    assert [(each["status"], each["replayable"]) for each in history] == [
        ("playing", True), ("abandoned", False),
    ]  # fmt: skip
    assert ada.play(paused, "wait")["turn"] == 4
    browser = Visitor(app)
    browser.sign_in()
    sheet = browser.get(f"/heroes/{ada.hero['id']}")
    assert "Abandoned" in words(sheet) and old["id"] not in sheet.text
    ada.do("DELETE", "/me", {"password": PASSWORD})
    assert every_row(app)["missions"] == []
