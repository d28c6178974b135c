"""Each new thing has a line that comes due when the thing appears, and no sooner."""

import re

import pytest
from msgspec.structs import replace

from swingy_web.game import introductions
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Introduced
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.options import Options
from swingy_web.game.kinds import KINDS, parse
from swingy_web.game.narration.sentences import tell
from swingy_web.game.quest.state import Monster
from tests.game.quest.lands import Land
from tests.game.quest.test_landmarks_and_plots import facing, started, vale


def due(kind, view):
    """These are the ids of all the lines that a new hero would get from this view."""
    told = []
    while new := introductions.due(KINDS[kind], view, [told]):
        told.append(new.id)
    return told


def played(kind, level, turns):
    """A careful bot plays, and each turn gives its view and its events."""
    rules, dice = KINDS[kind], Dice("1")
    bot = rules.bots["careful"](dice)
    board, outcome = rules.start([Member.typical("wizard", level)], dice, rules.chosen(Options()))
    for _ in range(turns):
        yield (view := rules.view(board, outcome.state, 0)), outcome.events
        if view.status != "playing":
            break
        outcome = rules.play(board, outcome.state, 0, parse(bot.choose(view)), dice)


def test_a_commanded_battle_is_introduced_as_it_begins():
    land = facing("forest", "goblin-queen")
    assert "battle" not in due("quest", land.view)
    assert due("quest", land.play("fight").view)[0] == "battle"


def test_a_quests_landmarks_and_second_ways_wait_for_their_rumours():
    land = Land()
    land.realm, land.state = started(1, level=1)
    assert "second-ways" not in due("quest", land.view)
    heard = land.play("rumour", "rumour", "rumour", dice=Dice("1")).view
    assert due("quest", heard) == ["landmarks", "second-ways"]
    assert due("quest", Land().view) == []


def test_a_plot_is_introduced_unless_it_is_the_plain_rescue():
    assert "plots" in due("quest", vale(plot="wedding").view)
    assert "plots" not in due("quest", vale().view)


def test_a_boon_that_waits_is_introduced_and_then_its_offer():
    land = facing("forest", "goblin-queen")
    assert "waiting-boons" not in due("quest", land.view)
    assert {"waiting-boons", "boon"} & {*due("quest", land.play("parley").view)} == {
        "waiting-boons"
    }
    land.state = replace(land.state, monsters=(Monster((0, 1), "goblin"),))
    offered = land.play("south").play("auto", dice=Dice("win")).view
    assert {"waiting-boons", "boon"} & {*due("quest", offered)} == {"boon"}


def test_the_arenas_bands_are_introduced_while_there_are_two_to_pick_from():
    views = [view for view, _ in played("arena", 10, 60) if view.status == "playing"]
    picking = [len(view.arena.bands) == 2 and not view.offer for view in views]
    assert any(picking) and picking == ["bands" in due("arena", view) for view in views]


@pytest.mark.parametrize("topic", ["siege-zone", "siege-drop", "siege-wall", "siege-runner"])
def test_a_siege_introduces_what_comes_onto_its_field(topic):
    views = [view for view, _ in played("siege", 1, 12)]
    calm = next(view for view in views if view.siege.villains)
    runner = replace(calm.siege.villains[0], states=("running",))
    change = {
        "siege-zone": {"zones": ("a zone",)},
        "siege-drop": {"drops": ("a drop",)},
        "siege-wall": {"stones": calm.siege.most_stones - 1},
        "siege-runner": {"villains": (runner,)},
    }[topic]
    assert due("siege", calm) == []
    assert due("siege", replace(calm, siege=replace(calm.siege, **change))) == [topic]


def test_borrowing_is_introduced_to_a_party_of_unequal_friends():
    view = Land().view
    lent = replace(view.party[0], borrowed_level=25)
    shared = replace(view.tally, shares=(view.tally,))
    assert due("quest", replace(view, tally=shared)) == []
    assert due("quest", replace(view, tally=shared, party=(lent,))) == ["borrowing"]


def test_a_watcher_gets_no_introduction_and_is_not_taken_for_the_hero():
    told = {"player": "", "watcher": ""}
    for view, events in played("escape", 1, 200):
        for reader in told:
            lines = tell([*events, Introduced("rope", "A rope.")], ["Ada"], view.party, reader)
            told[reader] += " ".join(line.text for line in lines) + " "
    assert "You wake" in told["player"] and "A rope." in told["player"]
    assert "Ada wakes" in told["watcher"] and "A rope." not in told["watcher"]
    assert not re.search(r"\b[Yy]our?\b", told["watcher"])
