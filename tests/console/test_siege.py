import re

from swingy_web.missions import saves
from tests.console.pseudo_terminal import CTRL_C, ENTER, UP, PseudoTerminal
from tests.game.besieged import Besieged
from tests.rigs import tables
from tests.rows import sql

COMMANDS = "SELECT command FROM swingy_turns WHERE turn > 0 ORDER BY turn"


def stand_a_siege(console):
    console.press("", "Select a hero")
    console.press(ENTER, "Choose a class")
    console.press(ENTER, "A new Wizard")
    console.press("Merlin" + ENTER, "Stand a Siege")
    console.press("siege" + ENTER, "Wave 1: 5 left")


def test_a_siege_is_played_through_a_pipe(app, piped):
    steps = "ne shoot", "j", "k", "map", "abandon", "try again"
    printed = piped("create", "king", "Arthur", "frenzy", *steps)
    assert re.search(r"^10.{21}H", printed, re.M)
    assert "You stand at 731 1019" in printed
    assert "Rally is not ready" in printed
    assert "You reached wave 1" in printed
    assert sql(app, COMMANDS) == [("northeast shoot",), ("shoot",), ("abandon",)]


def test_on_a_full_screen_the_arrows_move_and_shoot(app, database_url, tmp_path):
    with PseudoTerminal(database_url, tmp_path) as console:
        stand_a_siege(console)
        console.press(UP, "turn 1")
        console.press(ENTER, "turn 2")
        assert re.search(r"Barrage .* 2%", console.text)
        assert console.leave(CTRL_C) == 0
    assert sql(app, COMMANDS) == [("north shoot",), ("shoot",)]


def test_a_full_screen_shows_drops_and_the_wall_and_takes_a_boon(app, database_url, tmp_path):
    late = Besieged().at_the_end_of(4).drop("heart", 250, 250).villain(100, 1385, pace=10).state
    with PseudoTerminal(database_url, tmp_path) as console:
        stand_a_siege(console)
        with app.app_context():
            tables.write(tables.missions.update().values(state=saves.dump(late)))
        console.press(UP, "+heart 63")
        assert "Wall: 10 of 10" in console.text
        console.press(UP, "Pick a boon")
        assert "northeast" not in console.text
        console.press(ENTER + UP + ENTER + "2" + ENTER, "You take a boon")
        assert console.leave(CTRL_C) == 0
    assert sql(app, COMMANDS) == [("north shoot",), ("north shoot",), ("take 2",)]
