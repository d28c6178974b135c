"""Sales that are undone, and words that mean what a person means by them."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from swingy_web.game.quest.tales import TALES
from tests.game.quest.lands import VALE, Land, hero
from tests.rows import assert_the_ledger_agrees, endow

FLASK, STAR = "healing-flask", "morning-star"


@pytest.fixture
def seller(app, guest):
    made = guest.create()
    endow(app, made, pack=[FLASK, STAR])
    return made


def trade(guest, seller, command):
    return guest.try_trade(guest.sheet(seller), command)


def set_out(guest, land):
    kind = replace(KINDS["quest"], start=lambda *_: (land.realm, Outcome(land.state, [])))
    with patch.dict(KINDS, quest=kind):
        return guest.start(kind="quest")


def test_undo_buys_back_the_latest_sale_once_and_undoes_nothing_else(app, guest, seller):
    trade(guest, seller, "sell star")
    sold = trade(guest, seller, "sell flask").json
    assert (sold["told"], sold["sold"]["id"]) == ("Sold: Healing flask. It paid 10 gold.", FLASK)
    shown = trade(guest, seller, "buy felt hood").json["hero"]
    assert [guest.try_trade(shown, "undo").status_code for _ in range(2)] == [200, 409]
    assert trade(guest, seller, "undo").status_code == 422
    sheet = guest.sheet(seller)
    assert (sheet["gold"], sheet["pack"]) == (101, ["felt-hood", FLASK])
    assert_the_ledger_agrees(app, sheet)


def test_a_sale_is_final_once_a_mission_begins(guest, seller):
    trade(guest, seller, "sell star")
    mission = guest.start(seller, "quest")
    assert "no sale to undo" in guest.try_play(mission, "undo").text
    guest.play(mission, "abandon")
    assert "no sale to undo" in trade(guest, seller, "undo").text


def test_a_lost_quest_leaves_the_heros_row_with_what_was_brought(app, guest, seller):
    mission = guest.start(seller, "quest")
    for command in "sell star", "buy smoke", "buy mana", "sell healing flask", "undo", "abandon":
        mission = guest.play(mission, command)
    sheet = guest.sheet(seller)
    assert (sheet["gold"], sheet["pack"]) == (126, [FLASK])
    assert_the_ledger_agrees(app, sheet)


@pytest.mark.parametrize(
    ("typed", "told"),
    [("i", "Pack: nothing"), ("l", "A prize is 24 gold"), ("wares", "Mana flask, 40 gold")],
)
def test_short_words_answer_and_cost_no_turn(guest, typed, told):
    mission = guest.play(set_out(guest, Land()), typed)
    assert mission["turn"] == 0 and told in mission["events"][-1]["text"]


@pytest.mark.parametrize("typed", ["go north", "Go N", "n"])
def test_these_walk_north(guest, typed):
    assert guest.play(set_out(guest, Land()), typed)["map"]["hero"] == [2, 1]


@pytest.mark.parametrize(
    ("typed", "endings"), [("n", {"declined"}), ("y", {"lucky", "unlucky"})], ids=["n", "y"]
)
def test_a_letter_answers_a_risk_and_a_step_does_not(guest, typed, endings):
    risky = next(tale.id for tale in TALES.values() if tale.is_yes_or_no)
    mission = set_out(guest, Land(dilemma=risky))
    assert [guest.try_play(mission, it).status_code for it in ("north", "go n")] == [422, 422]
    assert guest.play(mission, typed)["events"][0]["ending"] in endings


def test_use_flask_takes_the_one_kind_carried_and_asks_between_two(guest):
    land = Land(VALE, hero(pack=(FLASK, FLASK, "mana-flask"), wounds=60))
    mission = set_out(guest, land)
    assert "Which one" in guest.try_play(mission, "use flask").text
    mission = guest.play(guest.play(mission, "drop mana"), "use flask")
    assert mission["party"][0]["pack"] == [FLASK]
