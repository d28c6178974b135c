"""What a card, a button or a rule says is what happens, in the corners too."""

import pytest
from msgspec.structs import replace

from swingy_web.game.arena.kind import ARENA
from swingy_web.game.arena.state import Sand
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.villains import Foe
from swingy_web.game.coop import evened, together
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.grid import distance
from swingy_web.game.core.kit import Kit
from swingy_web.game.escape.state import Roamer
from swingy_web.game.kinds import parse
from swingy_web.game.quest.plots import RIVAL_HOURS
from swingy_web.game.quest.state import Site
from tests.game.drawn import lucky
from tests.game.escape import lands as escapes
from tests.game.fought import Staged, hero
from tests.game.quest.lands import VALE, Land

FIRST_RELICS = tuple(it.id for it in ITEMS.values() if it.kind == "relic" and it.level <= 3)
LONG_VALE = """
    1 F . . . . . . . . . . . . . . . . . . 3 M
    F . . . . . . . . . . . . . . . . . . . . 2
    . . . . . . . . T . . . . . . . . . . . K Z
"""


def melted(member):
    return Land(VALE, member, position=(3, 2), dilemma="glass").play("answer 2")


def dug_up(member):
    land = Land(VALE, member, position=(3, 2))
    land.realm = replace(land.realm, sites=(Site("barrow", (3, 2)),))
    return land.play("visit")


def awarded(member):
    arena = Staged([member], "demon")
    arena.state = replace(arena.state, bout=replace(arena.state.bout, award="relic"))
    return arena.play("auto", dice=lucky())


def dared(member):
    game = escapes.Land("H V")
    game.state = game.state.with_hero(replace(member, wounds=member.hit_points - 1))
    felled_by_a_critical = Foe("goblin" if member.level == 1 else "demon")
    game.board = replace(game.board, foes=(felled_by_a_critical,))
    assert game.play("east").view.outlook.prize == "a relic"
    return game.play("fight", dice=lucky())


@pytest.mark.parametrize("level, pack", [(1, ()), (3, FIRST_RELICS)], ids=["too young", "has all"])
@pytest.mark.parametrize("earned", [melted, dug_up, awarded, dared])
def test_a_promised_relic_is_one_of_the_next_level_where_none_is_left(earned, level, pack):
    game = earned(replace(hero("alchemist", level), kit=Kit(pack=pack)))
    found = [ITEMS[it.item] for it in game.events if type(it).__name__ == "Found"]
    assert [it.level for it in found if it.kind == "relic"] == [2 if level == 1 else 5]


def test_a_shared_party_learns_no_more_from_a_simulated_bout_than_one_players_does():
    heroes = [hero("warrior", 12), hero("knight", 12), hero("king", 12)]
    band = "superbat superbat superbat"
    alone = Staged(heroes, band).play("auto").view.tally.experience
    shared = Staged([replace(it, player=seat) for seat, it in enumerate(heroes)], band)
    rules, state = together(ARENA), shared.state
    for seat in range(3):
        state = rules.play(Sand(), state, seat, parse("auto"), shared.dice).state
    assert rules.view(Sand(), state, 0).tally.experience == alone > 0


def test_the_arenas_prize_allows_for_a_borrowed_level():
    arena = Staged(evened([hero("warrior", 30), hero("knight", 2)]), "demon")
    arena.state = replace(arena.state, bout=replace(arena.state.bout, gold=1000))
    shown = arena.view.arena.prize
    (cheered,), (looted,) = map(arena.play("auto").of_type, ("Cheered", "Looted"))
    assert shown == cheered.prize == sum(it.gold for it in arena.view.party) - looted.gold


@pytest.mark.parametrize("heading", [None, (3, 2)], ids=["an unknown key", "a stripped landmark"])
def test_a_shortcut_leads_towards_the_goal_that_is_shown(heading):
    start = 7, 1
    land = Land(
        LONG_VALE, position=start, dilemma="sledge", rumours=("cave",), seen=Cells(),
        heading=heading, moves=RIVAL_HOURS,
    )  # fmt: skip
    land.realm = replace(land.realm, plot="rival", sites=(Site("library", (3, 2), "forest"),))
    goal = land.view.quest.goal.cell
    land.play("answer 1", dice=lucky())
    assert distance(land.state.position, goal) == distance(start, goal) - 9


def test_a_boon_waits_while_a_question_does_since_they_share_their_keys():
    land = Land(VALE, hero("king", pack=("healing-flask",)), dilemma="sledge", boons_owed=1)
    land.state = replace(land.state, party=replace(land.state.party, beaten=1))
    assert land.play("drop healing-flask").view.offer is None
    assert len(land.play("answer 3").view.offer) == 3


def test_travel_into_mist_does_not_give_away_the_hunter_in_it():
    game = escapes.Land("H ~")
    x, y = cell = game.start[0] + 1, game.start[1]
    game.state = replace(game.state, roamers=(Roamer(escapes.HUNTER.foe, "hunts", cell),))
    assert not game.things
    assert game.play(f"travel {x} {y}").happened == ["Walked", "Met"]
