"""What the hero sees, and what he knows of the land."""

import re
from math import isqrt
from typing import NamedTuple

from swingy_web.game.cells import Cells
from swingy_web.game.content.terrain import MIST, PLAIN, UNSEEN
from swingy_web.game.content.villains import Foe
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.state import Escape
from swingy_web.game.grid import Area, Cell

SIGHT = 4
WINDOW = 13

# A disc: how far to either side each row is seen, with distances rounded to whole cells.
_DISC = [(dy, isqrt(SIGHT * (SIGHT + 1) - dy * dy)) for dy in range(-SIGHT, SIGHT + 1)]
_SOMETHING = re.compile(rb"[^\0]")
_RUNS = re.compile("1+")


def look_around(board: Board, seen: Cells, cell: Cell) -> Cells:
    x, y = cell
    return seen.with_spans(
        (y + dy, left := max(0, x - reach), min(board.side - 1, x + reach) - left + 1)
        for dy, reach in _DISC
        if 0 <= y + dy < board.side
    )


class Known(NamedTuple):
    """All that the player knows of an area. Views and travel are built on this alone."""

    area: Area
    rows: list[str]
    foes: dict[Cell, Foe]
    shrines: list[Cell]
    trail: list[Cell]

    def terrain_at(self, cell: Cell) -> str:
        return self.rows[cell[1] - self.area.top][cell[0] - self.area.left]


def known(board: Board, escape: Escape, area: Area) -> Known:
    """Mist hides what stands in a cell until that cell has been entered."""
    left, top, width, height = area
    land = Known(area, [], {}, [], [])
    for y in range(top, top + height):
        letters = [UNSEEN] * width
        if seen := escape.seen.row(y, left, width):
            at = y * board.side + left
            for first, end in _runs(seen):
                letters[first:end] = board.terrain[at + first : at + end]
            for first, end in _runs(escape.trodden.row(y, left, width)):
                for x in range(first, end):
                    land.trail.append((left + x, y))
                    if letters[x] == MIST:
                        letters[x] = PLAIN
            cleared = escape.cleared.row(y, left, width)
            for thing in _SOMETHING.finditer(board.things, at, at + width):
                x = thing.start() - at
                if letters[x] not in (UNSEEN, MIST) and not cleared >> x & 1:
                    if foe := board.foe_at((left + x, y)):
                        land.foes[left + x, y] = foe
                    else:
                        land.shrines.append((left + x, y))
        land.rows.append("".join(letters))
    return land


def _runs(bits: int) -> list[tuple[int, int]]:
    return [run.span() for run in _RUNS.finditer(f"{bits:b}"[::-1])] if bits else []
