import re

import pytest

from tests.quests import VALLEY, seeded, winning

NEW_QUEST = "create", "wizard", "Merlin", "quest"


def test_a_quest_from_the_village_to_zelba(piped):
    seed, commands = winning()
    with seeded(seed):
        printed = piped(*NEW_QUEST, "new", *commands, "exit")
    assert re.search("Fight, or flee: (50|100)% to get away.", printed)  # Ponies make it sure.
    assert "Mission won. Zelba is free" in printed


def test_go_does_what_is_next_and_the_village_is_a_menu(piped):
    printed = piped(
        *NEW_QUEST, "long-valley", "g", "village", "buy healing-flask", "v", "guess", "6"
    )
    assert "of here" in printed and "Merlin buys the Healing flask for 30 gold." in printed
    assert "widow" in printed


def test_places_is_a_menu_that_sets_the_goal(piped):
    with seeded("places"):
        printed = piped(*NEW_QUEST, "new", "g", "places", "2", "exit")
    assert "Forest key." in printed and re.search(r"Visit the [\w' ]+, \d", printed)


@pytest.mark.parametrize("name", ["~nobody-of-this-name/map.txt", "a\0b"])
def test_a_name_that_no_file_can_have_is_asked_for_again(piped, name):
    printed = piped(*NEW_QUEST, "file", name, "new")
    assert "cannot be read" in printed and "The Quest, turn 0" in printed


def test_a_map_file_is_checked_and_shown_before_it_is_played(piped, tmp_path):
    (tmp_path / "bad.txt").write_text(VALLEY.replace("T", "X"))
    (tmp_path / "good.txt").write_text(VALLEY.lower())
    printed = piped(*NEW_QUEST, "file", "none.txt", "file", "bad.txt", "file", "good.txt", "go",
                    "abandon", "exit")  # fmt: skip
    assert "cannot be read" in printed and "Line 3, column 3" in printed
    assert VALLEY in printed and "nothing is banked, and your hero is as before" in printed
