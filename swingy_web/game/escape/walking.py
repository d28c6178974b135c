"""A hero steps, travels and follows roads by these rules."""

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.content.terrain import UNSEEN
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.land import Halted, Met, Mourned, Walked
from swingy_web.game.core.grid import Cell
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.party import spoils
from swingy_web.game.escape import places, roads, roamers
from swingy_web.game.escape.blessings import LANTERN, LANTERN_REACH, holds
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.events import Escaped, Hailed, Journeyed
from swingy_web.game.escape.sight import known, look_along, look_around, window
from swingy_web.game.escape.state import Escape
from swingy_web.game.escape.travel import Journey


def enter(board: Board, escape: Escape, cell: Cell, dice: Dice) -> Outcome[Escape]:
    """The hero takes one step, which brings no event unless something is there or happens."""
    in_mist, lit = roamers.is_veiled(board, escape, cell), holds(escape, LANTERN)
    escape = replace(
        escape,
        position=cell,
        previous=escape.position,
        seen=look_around(board, escape.seen, cell),
        trodden=escape.trodden.with_cell(cell),
        scried=look_around(board, escape.scried, cell, LANTERN_REACH) if lit else escape.scried,
    )
    if board.area.margin(cell) == 0:
        return _win(board, escape)
    if roamer := roamers.at(escape, cell):
        return Outcome(roamers.engage(escape, roamer), [Met(roamer.foe, in_mist)])
    if foe := escape.facing(board):
        return Outcome(escape, [Met(foe, in_mist)])
    if (site := escape.challenged_at(board)) and site.guard:
        mourned = [Mourned(site.ref)] if site.kind == GRAVE.id else []
        return Outcome(escape, [Hailed(site.guard.foe, site.guard.guardian), *mourned])
    visit = places.visit(board, escape, dice)
    party = visit.state.party
    undecided = bool(party.offers or party.boon_offer)
    return visit + roamers.pass_time(board, visit.state, may_pounce=not undecided)


def travel(board: Board, escape: Escape, goal: Cell, dice: Dice) -> Outcome[Escape]:
    """The hero walks towards a cell within the window, and stops when something happens."""
    if not board.area.holds(goal):
        raise BadInput(f"That is off the map: columns and rows run from 0 to {board.side - 1}.")
    if goal == escape.position:
        raise BadInput("You are already there.")
    land = known(board, escape, window(board, escape))
    journey = Journey.to(goal, land, board.area)
    path, outcome = [escape.position], Outcome(escape, [])
    steps = journey.plan(land, escape.position)
    while steps and not outcome.events:
        if land.terrain_at(steps[0]) == UNSEEN:  # The plan was a guess from here on.
            land = known(board, outcome.state, land.area)
            steps = journey.plan(land, path[-1])
        elif _shows_a_roamer(board, outcome.state, steps[0]) and not journey.seeks(steps[0]):
            break  # One has walked into the way.
        else:
            path.append(steps.pop(0))
            outcome = enter(board, outcome.state, path[-1], dice)
    if len(path) == 1:
        raise BadInput("No safe way leads nearer. Pick a villain to face, or mist to brave.")
    if not outcome.events and path[-1] != goal and land.area.margin(path[-1]) > 0:
        outcome = Outcome(outcome.state, [Halted()])
    return outcome.preceded_by(Walked(tuple(path)))


def follow_road(board: Board, escape: Escape, dice: Dice) -> Outcome[Escape]:
    """The whole journey takes one step's time."""
    path = (escape.position, *roads.ahead(board, escape))
    if len(path) == 1:
        raise BadInput("No road leads on from here. Stand on one, or beside it.")
    told = Journeyed(board.theme, escape.journeys)
    nearly_there = replace(
        escape,
        position=path[-2],
        seen=look_along(board, escape.seen, path),
        trodden=escape.trodden.with_spans((y, x, 1) for x, y in path),
        journeys=escape.journeys + 1,
    )
    return enter(board, nearly_there, path[-1], dice).preceded_by(Walked(path), told)


def _shows_a_roamer(board: Board, escape: Escape, cell: Cell) -> bool:
    """Stopping short of one in the mist would give it away."""
    return bool(roamers.at(escape, cell)) and not roamers.is_veiled(board, escape, cell)


def _win(board: Board, escape: Escape) -> Outcome[Escape]:
    won = spoils.triumph(escape.party).preceded_by(Escaped(escape.party.score, board.theme))
    return won.within(replace(escape, status="won"))
