"""A tale's question, in the terminal."""

from dataclasses import replace
from unittest.mock import patch

from swingy_web.console import reading, scenes
from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from swingy_web.schemas.missions import Mission
from tests.console.test_drawing import on_screen
from tests.game.quest.lands import Land


def asking(tale):
    land = Land(position=(3, 1), dilemma=tale)
    kind = replace(KINDS["quest"], start=lambda *_: (land.realm, Outcome(land.state, [])))
    return patch.dict(KINDS, quest=kind)


def test_plain_lines_list_the_answers_and_take_one(piped):
    with asking("genie"):
        printed = piped("create", "wizard", "Merlin", "quest", "new", "answer 1", "exit")
    assert "“answer 1”: Wish for wealth. +18 gold." in printed and "its own pockets" in printed


def test_the_screen_has_every_answer_and_enter_gives_the_safe_one(guest):
    with asking("mushrooms"):
        mission = reading.convert(guest.start(kind="quest"), Mission)
    options = scenes.options(mission)
    screen = "\n".join(on_screen(scenes.picture(mission, [], options, 0, "")))
    assert [each.command for each in options] == ["answer 3", "answer 1"]
    assert all(words in screen for words in ("The red ones", "Boil down", "beak", "+9 HP."))
    assert options[1].note in "".join(on_screen(scenes.picture(mission, [], options, 1, "")))
