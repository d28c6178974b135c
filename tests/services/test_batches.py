"""Several steps in one request: each is a turn, and none is played twice or skipped."""

import pytest

from swingy_web.game.siege.events import Arrived
from swingy_web.missions import hooks
from tests.clients import Api, at_once, turn_shown, words
from tests.quests import seeded
from tests.rows import sql

STEPS = ["north", "east shoot", "wait", "shoot 700 0", "southwest", "west", "shoot", "south"]


def send(player, mission, commands):
    body = {"turn": mission["turn"], "commands": commands}
    return player.send("POST", f"/missions/{mission['id']}/turns", body)


def logged(app, mission):
    query = f"SELECT command FROM swingy_turns WHERE mission_id = '{mission['id']}' AND turn > 0"
    return [command for (command,) in sql(app, f"{query} ORDER BY turn")]


def play_out(player, mission, size):
    """The hero shoots through the first wave, and then stands until they fall."""
    events = []
    while mission["status"] == "playing":
        step = "shoot" if mission["turn"] < 96 else "wait"
        mission = send(player, mission, [step] * min(size, 8 - mission["turn"] % 8)).json
        events += [each["type"] for each in mission["events"]]
    return mission, events


def test_batches_end_and_pay_as_single_steps_do(app):
    ends = []
    for size in 1, 8:
        player = Api.guest(app)
        with seeded("known"):
            mission = player.start(hero := player.create(hero_class="ranger"), "siege")
        last, events = play_out(player, mission, size)
        sheet, beaten = player.sheet(hero), player.get("/bestiary")["villains"]
        paid = sheet["experience"], sheet["gold"], sheet["mission"]
        ends.append((last["turn"], last["siege"], events, paid, beaten, logged(app, mission)))
        assert sheet["experience"] > 0
    assert ends[0] == ends[1]


def test_a_batch_stops_at_an_offer(app, guest):
    with seeded("known"):
        mission = guest.start(guest.create(hero_class="ranger"), "siege")
    while not mission["offer"]:
        before, mission = mission, send(guest, mission, ["shoot"] * 8).json
    assert "repelled" in [each["type"] for each in guest.show(mission)["events"]]
    assert mission["turn"] - before["turn"] < 8


def test_a_refusal_stops_a_batch_and_what_was_played_stays(app, guest):
    mission = guest.start(kind="siege")
    for refused in "secondary", "look", "use flask", "frobnicate":
        before, mission = mission, send(guest, mission, ["north", refused, "south"]).json
        assert mission["turn"] == before["turn"] + 1
        assert send(guest, mission, [refused, "south"]).status_code == 422
    assert logged(app, mission) == ["north"] * 4


def test_a_batch_counts_once_however_it_arrives(app, make_app, guest):
    first, elsewhere = guest.start(kind="siege"), guest.on(make_app())
    twice = at_once([lambda each=each: send(each, first, STEPS) for each in (guest, elsewhere)])
    assert sorted(each.status_code for each in twice) == [200, 409]
    assert send(guest, {**first, "turn": 11}, ["east"]).status_code == 409  # It has overtaken one.
    assert send(elsewhere, {**first, "turn": 8}, ["wait"] * 3).json["turn"] == 11
    assert send(guest, {**first, "turn": 8}, ["west"] * 3).status_code == 409
    assert logged(app, first) == STEPS + ["wait"] * 3


def test_hooks_see_each_step_and_one_commit_saves_all_or_none(app, guest, monkeypatch):
    mission, seen = guest.start(kind="siege"), []

    def follow(played):
        seen.append((played.mission.turn, played.record.events))
        if len(seen) == 5:
            raise RuntimeError("A subscriber fails.")

    monkeypatch.setitem(hooks.played.subscribers, 999, follow)
    assert send(guest, mission, STEPS).status_code == 500
    assert logged(app, mission) == []
    events = send(guest, mission, STEPS).json["events"]
    assert [turn for turn, _ in seen[5:]] == list(range(8))
    assert len(events) == sum(len(each) for _, each in seen[5:])
    assert any(isinstance(event, Arrived) for _, each in seen[5:-1] for event in each)


def test_steps_count_against_the_rate_of_turns(make_app, let_pass):
    guest = Api.guest(make_app(turns_per_second=10))
    mission = send(guest, guest.start(kind="siege"), STEPS).json
    assert send(guest, mission, STEPS[:3]).status_code == 429
    mission = send(guest, mission, STEPS[:2]).json
    assert guest.try_play(mission, "wait").status_code == 429
    let_pass(1)
    assert send(guest, mission, STEPS).json["turn"] == 18

    slow = Api.guest(make_app(turns_per_second=3))
    assert send(slow, slow.start(kind="siege"), STEPS).json["turn"] == 3


class TestWithoutStorage:
    @pytest.fixture
    def database_url(self, sqlite_url):
        return sqlite_url

    def test_what_is_no_batch_is_refused_whole(self, app, guest):
        siege = guest.start(kind="siege")
        for body in {"commands": []}, {"commands": ["wait"] * 9}, {}, {"commands": None}:
            assert guest.status("POST", f"/missions/{siege['id']}/turns", {"turn": 0} | body) == 422
        both = {"turn": 0, "command": "wait", "commands": ["wait"]}
        assert guest.status("POST", f"/missions/{siege['id']}/turns", both) == 422
        assert "1 to 8 steps" in send(guest, siege, ["wait"] * 9).json["detail"]
        assert send(guest, guest.start(guest.create("Ada")), ["north"]).status_code == 422
        assert sql(app, "SELECT max(turn) FROM swingy_missions") == [(0,)]

    def test_catching_up_after_a_stall_is_within_the_default_rate(self, make_app, let_pass):
        guest = Api.guest(make_app(turns_per_second=40))
        mission = guest.start(kind="siege")
        for _ in range(3):  # The late batch, the one that waited, and a second of play.
            mission = send(guest, mission, ["wait"] * 8).json
        assert mission["turn"] == 24

    def test_the_page_takes_steps(self, visitor):
        turns = f"{visitor.start(kind='siege')}/turns"
        reply = visitor.post(turns, {"turn": 0, "commands": "\n".join(STEPS)}, htmx=True)
        assert turn_shown(reply) == 8
        reply = visitor.post(turns, {"turn": 8, "commands": "wait\n" * 9}, htmx=True)
        assert (reply.status_code, turn_shown(reply)) == (422, 8)

    def test_a_walk_stops_at_the_villain_that_it_meets(self, visitor, easy_escapes):
        turns = f"{visitor.start()}/turns"
        assert visitor.post(turns, {"turn": 0, "walk": "fight"}, htmx=True).status_code == 422
        walk = "\n".join(["west", "east", "east", "west", "west"])
        reply = visitor.post(turns, {"turn": 0, "walk": walk}, htmx=True)
        assert turn_shown(reply) == 3
        assert "Fight" in words(reply)
