"""The turns of an Escape."""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game import events
from swingy_web.game.battle.duel import duel
from swingy_web.game.cells import Cells
from swingy_web.game.commands import Action, Command, Travel
from swingy_web.game.content.terrain import UNSEEN
from swingy_web.game.content.villains import VILLAINS, Foe
from swingy_web.game.dice import Dice
from swingy_web.game.escape.belts import belt_count
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.generate import generate
from swingy_web.game.escape.sight import WINDOW, known, look_around
from swingy_web.game.escape.state import Escape
from swingy_web.game.escape.travel import Journey
from swingy_web.game.grid import Cell, Direction
from swingy_web.game.heroes import Member, experience_for
from swingy_web.game.mission import Outcome

RUN_PERCENT = 50
SEAT = 0  # An Escape is played alone.


def start(party: Sequence[Member], dice: Dice) -> tuple[Board, Outcome[Escape]]:
    (hero,) = party
    board = generate(hero, dice.of("map"))
    escape = arrive(board, hero, (board.side // 2, board.side // 2))
    return board, Outcome(escape, [events.Began(board.side, belt_count(board.side))])


def arrive(board: Board, hero: Member, cell: Cell) -> Escape:
    return Escape(hero, cell, cell, look_around(board, Cells(), cell), Cells().with_cell(cell))


def legal(board: Board, escape: Escape) -> tuple[Direction | Action, ...]:
    """Travel is legal wherever a step is."""
    if escape.status != "playing":
        return ()
    if escape.facing(board):
        return Action.FIGHT, Action.RUN, Action.ABANDON
    return *Direction, Action.ABANDON


def play(board: Board, escape: Escape, seat: int, command: Command, dice: Dice) -> Outcome[Escape]:
    if escape.status != "playing":
        raise BadInput("This mission is over.")
    if command is Action.ABANDON:
        return Outcome(replace(escape, status="abandoned"), [events.Abandoned()])
    if foe := escape.facing(board):
        if not isinstance(command, Action):
            raise BadInput(f"The {VILLAINS[foe.kind].name} bars the way: fight or run.")
        clash = fight if command is Action.FIGHT else run
        return clash(replace(escape, clashes=escape.clashes + 1), foe, dice)
    if isinstance(command, Action):
        raise BadInput("There is no villain here. Step onto one to face it.")
    if isinstance(command, Travel):
        return travel(board, escape, (command.x, command.y))
    cell = command.step(escape.position)
    return enter(board, escape, cell).preceded_by(events.Walked((escape.position, cell)))


def enter(board: Board, escape: Escape, cell: Cell) -> Outcome[Escape]:
    """One step. It brings no event unless something is there."""
    in_mist = board.is_misty(cell) and cell not in escape.trodden
    escape = replace(
        escape,
        position=cell,
        previous=escape.position,
        seen=look_around(board, escape.seen, cell),
        trodden=escape.trodden.with_cell(cell),
    )
    if board.area.margin(cell) == 0:
        return win(escape)
    if foe := escape.facing(board):
        return Outcome(escape, [events.Met(foe, in_mist)])
    if board.has_shrine(cell) and cell not in escape.cleared:
        return pray(escape)
    return Outcome(escape, [])


def travel(board: Board, escape: Escape, goal: Cell) -> Outcome[Escape]:
    """Walks towards a cell, within the window, and stops when something happens."""
    if not board.area.holds(goal):
        raise BadInput(f"That is off the map: columns and rows run from 0 to {board.side - 1}.")
    if goal == escape.position:
        raise BadInput("You are already there.")
    land = known(board, escape, board.area.window(escape.position, WINDOW))
    journey = Journey.to(goal, land, board.area)
    path, outcome = [escape.position], Outcome(escape, [])
    steps = journey.plan(land, escape.position)
    while steps and not outcome.events:
        if land.terrain_at(steps[0]) == UNSEEN:  # The plan was a guess from here on.
            land = known(board, outcome.state, land.area)
            steps = journey.plan(land, path[-1])
        else:
            path.append(steps.pop(0))
            outcome = enter(board, outcome.state, path[-1])
    if len(path) == 1:
        raise BadInput("No safe way leads nearer. Pick a villain to face, or mist to brave.")
    if not outcome.events and path[-1] != goal and land.area.margin(path[-1]) > 0:
        outcome = Outcome(outcome.state, [events.Halted()])
    return outcome.preceded_by(events.Walked(tuple(path)))


def pray(escape: Escape) -> Outcome[Escape]:
    """A shrine heals fully, once. It keeps its power while there is nothing to heal."""
    prayed = events.Prayed(SEAT, escape.hero.wounds)
    if escape.hero.wounds:
        spent = escape.cleared.with_cell(escape.position)
        escape = replace(escape, hero=replace(escape.hero, wounds=0), cleared=spent)
    return Outcome(escape, [prayed])


def run(escape: Escape, foe: Foe, dice: Dice) -> Outcome[Escape]:
    """Half the time the hero gets back to the previous cell; otherwise he must fight."""
    if dice.of("run", escape.clashes).chance(RUN_PERCENT):
        back = replace(escape, position=escape.previous, previous=escape.position)
        return Outcome(back, [events.Fled(foe)])
    return fight(escape, foe, dice).preceded_by(events.Caught(foe))


def fight(escape: Escape, foe: Foe, dice: Dice) -> Outcome[Escape]:
    """A hero who loses dies, and loses the mission."""
    hero, blows = duel(SEAT, escape.hero, foe, dice.of("battle", escape.clashes))
    if hero.stats_now.hit_points == 0:
        return Outcome(replace(escape, hero=hero, status="lost"), [*blows, events.Died(SEAT)])
    experience = experience_for(foe, hero.level)
    hero, gains = hero.gain(SEAT, experience, "battle")
    escape = replace(
        escape,
        hero=hero,
        cleared=escape.cleared.with_cell(escape.position),
        beaten=escape.beaten + 1,
        earned=escape.earned + experience,
        score=escape.score + foe.stats.hit_points,
    )
    return Outcome(escape, [*blows, events.Beaten(foe), *gains])


def win(escape: Escape) -> Outcome[Escape]:
    hero, gains = escape.hero.gain(SEAT, escape.bonus, "victory")
    return Outcome(replace(escape, hero=hero, status="won"), [events.Escaped(escape.score), *gains])
