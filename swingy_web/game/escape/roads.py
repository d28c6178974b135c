"""A road leads from the far side of one belt to a gate of the next, or to the border."""

from collections.abc import Callable, Iterator
from itertools import islice, pairwise, takewhile

from swingy_web.game.content.terrain import ROAD
from swingy_web.game.core.grid import Cell, Direction, distance, neighbours, ways
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.state import Escape

_SHORTEST = 3  # Nearer to its end than this, a road is not worth a command of its own.
_SHORT_OF_THE_GATE = 2


def lay(roads: dict[Cell, str], start: Cell, gate: Cell, is_open: Callable[[Cell], bool]) -> None:
    """This adds the letters of a road that ends a little before a gate, or joins another."""
    found = ways(
        start,
        lambda cell: 1 if cell == gate or is_open(cell) else None,
        lambda c: distance(c, gate),
    )
    way = next((way for way in found if way.end == gate), None)
    cells = [start, *way.steps()][:-_SHORT_OF_THE_GATE] if way else []
    if len(cells) <= _SHORTEST:
        return
    for cell, following in pairwise(cells):
        if cell in roads:
            return
        roads[cell] = Direction.between(cell, following)[0]
    roads.setdefault(cells[-1], ROAD)


def ahead(board: Board, escape: Escape) -> Iterator[Cell]:
    """These are the cells to enter by the road that the hero is on or beside, up to any villain."""
    here, taken = escape.position, {each.cell for each in escape.roamers if each.habit != "buried"}
    for start in (here, *neighbours(here)) if not board.road_from(here) else (here,):
        if board.road_from(start) and _is_long(board, start):
            cells = islice(_from(board, start), start == here, None)
            return takewhile(lambda cell: cell not in taken, cells)
    return iter(())


def is_at_hand(board: Board, escape: Escape) -> bool:
    return next(ahead(board, escape), None) is not None


def _is_long(board: Board, start: Cell) -> bool:
    return len(list(islice(_from(board, start), _SHORTEST))) == _SHORTEST


def _from(board: Board, cell: Cell) -> Iterator[Cell]:
    yield cell
    while way := board.road_from(cell):
        cell = way.step(cell)
        yield cell
