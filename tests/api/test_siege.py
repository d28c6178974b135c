"""A Siege through the API, and what is stored of it."""

import zlib

import pytest

from swingy_web.missions import saves
from tests.rows import sql


def stand(guest, hero, **options):
    return guest.do("POST", f"/heroes/{hero['id']}/missions", {"kind": "siege"} | options)


def test_it_goes_step_by_step_and_a_step_counts_once(guest):
    first = stand(guest, guest.create(), frenzy=True)
    assert {"wait", "northeast shoot", "abandon"} <= set(first["commands"])
    second = guest.play(first, "NE shoot 900 100")
    siege = second["siege"]
    assert (second["turn"], second["map"], siege["frenzy"]) == (1, None, True)
    assert (siege["army"][0]["x"], siege["army"][0]["y"]) == (733, 1017)
    assert guest.try_play(first, "wait").status_code == 409
    assert guest.try_play(second, "secondary").status_code == 422
    assert guest.show(second) == second
    assert "You stand at 733 1017" in guest.play(second, "look")["events"][0]["text"]


@pytest.mark.parametrize("kind", ["escape", "arena"])
def test_its_words_are_refused_elsewhere(guest, kind):
    mission = guest.start(kind=kind)
    for command in ("northeast", "north shoot", "secondary"):
        assert guest.try_play(mission, command).status_code == 422


def test_a_lost_siege_pays_scores_and_can_be_recalled_at_any_turn(app, guest):
    hero = guest.create(hero_class="ranger")
    turns = [stand(guest, hero)]
    sql(app, "UPDATE swingy_missions SET seed = 'known'")
    while (last := turns[-1])["status"] == "playing":
        turns.append(guest.play(last, "shoot" if last["siege"]["wave"] == 1 else "wait"))

    tally, after = last["tally"], guest.get(f"/heroes/{hero['id']}")
    assert (last["status"], after["mission"]) == ("lost", None)
    assert after["experience"] == tally["experience"] > 0
    assert after["gold"] == tally["gold"] > 0
    assert sql(app, "SELECT score FROM swingy_missions") == [(tally["score"],)]
    assert divmod(tally["score"], 1000) == (last["siege"]["wave"], tally["beaten"])
    assert sum(each["beaten"] for each in guest.get("/bestiary")["villains"]) == tally["beaten"]

    log = sql(app, "SELECT turn, command, record FROM swingy_turns ORDER BY turn")
    viewed = [
        turn
        for turn, _, record in log
        if saves.entry(record and zlib.decompress(record), "siege").view
    ]
    assert viewed == [*range(0, last["turn"], 8), last["turn"]]
    assert [command for _, command, _ in log[1:3]] == ["shoot", "shoot"]
    for turn in (0, 1, 15, 16, last["turn"]):
        recalled = guest.show(last, turn)
        assert (recalled["turn"], recalled["events"]) == (turn, turns[turn]["events"])
        assert recalled["siege"] == turns[max(n for n in viewed if n <= turn)]["siege"]
