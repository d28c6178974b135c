"""The console and the API tell of an Escape's power, road, altar and warden."""

from dataclasses import replace
from unittest.mock import patch

import pytest

from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from tests.clients import Api
from tests.game.escape.lands import Land


@pytest.fixture(autouse=True)
def drawn_land():
    game = Land("_ V H G . . .\n. . W > > > =\n. . & . . . .", level=1)
    begun = game.board, Outcome(game.state, [])
    with patch.dict(KINDS, escape=replace(KINDS["escape"], start=lambda *_: begun)):
        yield


def test_plain_lines_give_the_commands_and_their_prices(piped):
    moves = "help", "south", "run", "abandon"
    printed = " ".join(piped("create", "wizard", "Merlin", "escape", *moves).split())
    assert "Hunter wakes in 999. power 12 8: Blink, 13 mana." in printed
    assert "& vault _ altar = road" in printed
    assert "The Late Treasurer, deadly: attack 20, defense 2, 120 hit points." in printed


def test_an_altar_names_its_price(piped):
    printed = piped("create", "wizard", "Merlin", "escape", "west", "fight", "west")
    assert "A boon costs 16 hit points" in " ".join(printed.split())


def test_the_api_shows_a_warden_as_an_encounter_with_no_odds(app):
    api = Api.guest(app)
    mission = api.start()
    assert [12, 8] in mission["part"]["power"]["targets"] and "power east" in mission["commands"]
    facing = api.play(mission, "south")
    assert (facing["encounter"]["win_chance"], facing["encounter"]["rating"]) == (None, "deadly")
    assert facing["part"]["guards"][0]["title"] == "The Late Treasurer"
