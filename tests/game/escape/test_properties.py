"""Random commands, legal and not, on generated maps."""

from hypothesis import given, settings
from hypothesis import strategies as st
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.land import Walked
from swingy_web.game.core.events.party import Gained
from swingy_web.game.core.heroes import Member, experience_to_reach
from swingy_web.game.core.options import Options
from swingy_web.game.escape import rules, view
from swingy_web.game.escape.board import FIRST_FOE, NOTHING, Board
from swingy_web.game.escape.state import Escape
from swingy_web.game.kinds import parse
from swingy_web.missions import saves
from swingy_web.missions.saves import Entry, Record

COMMANDS = st.lists(
    st.sampled_from(["north", "east", "south", "west", "fight", "run"])
    | st.tuples(st.integers(-7, 7), st.integers(-7, 7)),
    min_size=20,
    max_size=60,
)
HEROES = st.builds(
    Member, st.sampled_from(list(CLASSES)), st.integers(1, 6).map(experience_to_reach)
)
missions = given(HEROES, st.text(max_size=4).map(Dice), COMMANDS)
quick = settings(max_examples=40)


def turns(hero, dice, commands):
    """Each command with the state before it, and its outcome or None."""
    board, outcome = rules.start([hero], dice, Options())
    state = outcome.state
    for text in commands:
        if isinstance(text, tuple):
            text = f"travel {state.position[0] + text[0]} {state.position[1] + text[1]}"
        outcome = attempt(board, state, text, dice)
        yield board, state, text, outcome
        state = outcome.state if outcome else state


def attempt(board, state, text, dice):
    try:
        return rules.play(board, state, 0, parse(text), dice)
    except BadInput:
        return None


@quick
@missions
def test_a_mission_never_sticks_and_the_listed_commands_are_the_legal_ones(hero, dice, commands):
    for board, state, text, outcome in turns(hero, dice, commands):
        shown = view.view(board, state, 0)
        assert (len(shown.commands) > 1) == (shown.status == "playing")
        assert all(attempt(board, state, legal, dice) for legal in shown.commands)
        text = "flee" if shown.battle and text == "run" else text
        assert text.startswith("travel") or bool(outcome) == (text in shown.commands)
        assert board.area.holds(state.position)
        assert (shown.party[0].hit_points > 0) == (shown.status != "lost")


@quick
@missions
def test_no_command_touches_the_state_that_it_was_given(hero, dice, commands):
    for board, state, text, outcome in turns(hero, dice, commands):
        saved = saves.dump(state)
        assert attempt(board, state, text, dice) == outcome
        assert saves.dump(state) == saved


@quick
@missions
def test_what_is_saved_loads_equal(hero, dice, commands):
    for board, state, _, outcome in turns(hero, dice, commands):
        assert saves.load(saves.dump(state), Escape) == state
        if outcome:
            record = Record(outcome.events, view.view(board, outcome.state, 0))
            assert saves.entry(saves.dump(record), "escape") == Entry(record.events, record.view)
    assert saves.load(saves.pack(board), Board) == board


@quick
@missions
def test_experience_changes_only_by_its_events(hero, dice, commands):
    for _, state, _, outcome in turns(hero, dice, commands):
        if outcome:
            gained = sum(event.experience for event in outcome.events if isinstance(event, Gained))
            assert outcome.state.hero.experience == state.hero.experience + gained


@quick
@missions
def test_a_view_holds_nothing_unseen(hero, dice, commands):
    """Another land, alike only where the hero has looked, gives the very same view."""
    visited = set()
    for board, state, _, outcome in turns(hero, dice, commands):
        visited.add(state.position)
        terrain, things = list(board.terrain), bytearray(board.things)
        for index in range(len(things)):
            y, x = divmod(index, board.side)
            unseen = all((x - a) ** 2 + (y - b) ** 2 > 4.5**2 for a, b in visited)
            if unseen:
                terrain[index] = "M" if terrain[index] != "M" else "."
            if unseen or (terrain[index] == "~" and (x, y) not in visited):
                things[index] = NOTHING if things[index] else FIRST_FOE
        other = replace(board, terrain="".join(terrain), things=bytes(things))
        assert view.view(other, state, 0) == view.view(board, state, 0)
        assert view.chart(other, state, 0) == view.chart(board, state, 0)
        for event in outcome.events if outcome else ():
            visited.update(event.path if isinstance(event, Walked) else ())
