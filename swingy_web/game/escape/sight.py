"""What the hero sees, and what he knows of the land."""

import re
from typing import NamedTuple

from swingy_web.game.cells import Cells
from swingy_web.game.content.terrain import MIST, PLAIN, UNSEEN
from swingy_web.game.content.villains import Foe
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.state import Escape
from swingy_web.game.grid import Area, Cell
from swingy_web.game.sight import SIGHT, fogged, runs, within

_SOMETHING = re.compile(rb"[^\0]")


def look_around(board: Board, seen: Cells, cell: Cell, reach: int = SIGHT) -> Cells:
    return seen.with_disc(cell, reach, board.area)


class Known(NamedTuple):
    """All that the player knows of an area. Views and travel are built on this alone."""

    area: Area
    rows: list[str]
    foes: dict[Cell, Foe]
    shrines: list[Cell]
    chests: list[Cell]
    trail: list[Cell]

    def terrain_at(self, cell: Cell) -> str:
        return self.rows[cell[1] - self.area.top][cell[0] - self.area.left]


def known(board: Board, escape: Escape, area: Area) -> Known:
    """Mist hides what stands in a cell until that cell has been entered or scried."""
    left, top, width, _ = area
    land = Known(area, [], {}, [], [], within(escape.trodden, area))
    layers = (
        each.rows(area) for each in (escape.seen, escape.trodden, escape.scried, escape.cleared)
    )
    for y, (seen, trodden, scried, cleared) in enumerate(zip(*layers, strict=True), top):
        at = y * board.side + left
        row = fogged(board.terrain[at : at + width], seen)
        for first, end in runs(trodden | scried) if MIST in row else ():
            row = row[:first] + row[first:end].replace(MIST, PLAIN) + row[end:]
        land.rows.append(row)
        for thing in _SOMETHING.finditer(board.things, at, at + width) if seen else ():
            x = thing.start() - at
            if row[x] not in (UNSEEN, MIST) and not cleared >> x & 1:
                if foe := board.foe_at((left + x, y)):
                    land.foes[left + x, y] = foe
                elif board.has_chest((left + x, y)):
                    land.chests.append((left + x, y))
                else:
                    land.shrines.append((left + x, y))
    return land
