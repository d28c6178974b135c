"""The hero sees a little of the land, and remembers what they have seen."""

import re
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from swingy_web.game.content.foes.hunter import HUNTER
from swingy_web.game.content.terrain import MIST, PLAIN, ROAD, UNSEEN
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.grid import Area, Cell
from swingy_web.game.core.sight import SIGHT, WINDOW, fogged, runs, within
from swingy_web.game.escape.board import CHEST, FIRST_FOE, ROAD_WAYS, SHRINE, SITE, Board, Site
from swingy_web.game.escape.roamers import in_view
from swingy_web.game.escape.state import Escape, Roamer

_SOMETHING = re.compile(rb"[^\0]")
_VEILS = UNSEEN + MIST
_AS_ROAD = str.maketrans(dict.fromkeys(ROAD_WAYS, ROAD))


def look_around(board: Board, seen: Cells, cell: Cell, reach: int = SIGHT) -> Cells:
    return seen.with_disc(cell, reach, board.area)


def look_along(board: Board, seen: Cells, path: Sequence[Cell]) -> Cells:
    for cell in path:
        seen = look_around(board, seen, cell)
    return seen


def window(board: Board, escape: Escape) -> Area:
    return board.area.window(escape.position, WINDOW)


class Known(NamedTuple):
    """This is all that the player knows of an area. Views and travel are built on it alone."""

    area: Area
    rows: list[str]
    foes: dict[Cell, Foe]
    shrines: list[Cell]
    chests: list[Cell]
    trail: list[Cell]
    sites: dict[Cell, Site]
    guards: dict[Cell, Site]
    roamers: list[Roamer]
    """These are among the `foes` too."""

    def has_villain(self, cell: Cell) -> bool:
        return cell in self.foes or cell in self.guards

    def is_common(self, cell: Cell) -> bool:
        """A common villain is neither a guard nor the Hunter."""
        return cell in self.foes and self.foes[cell].kind != HUNTER.id

    def terrain_at(self, cell: Cell) -> str:
        return self.rows[cell[1] - self.area.top][cell[0] - self.area.left]


def known(board: Board, escape: Escape, area: Area) -> Known:
    """Mist hides what stands in a cell until that cell has been entered or scried."""
    left, top, width, _ = area
    trodden = escape.trodden.rows(area)
    land = Known(area, [], {}, [], [], within(trodden, area), {}, {}, in_view(board, escape))
    layers = escape.seen.rows(area), trodden, escape.scried.rows(area), escape.cleared.rows(area)
    row_of = _row if width <= WINDOW else _row.__wrapped__  # A whole map would flood the cache.
    for y, (seen, entered, scried, cleared) in enumerate(zip(*layers, strict=True), top):
        at = y * board.side + left
        terrain, things = board.terrain[at : at + width], board.things[at : at + width]
        row, standing = row_of(terrain, things, seen, entered | scried, cleared)
        land.rows.append(row)
        for x, thing in standing:
            if thing == SHRINE:
                land.shrines.append((left + x, y))
            elif thing == CHEST:
                land.chests.append((left + x, y))
            elif thing != SITE:
                land.foes[left + x, y] = board.foes[thing - FIRST_FOE]
            elif (site := board.site_at((left + x, y))) and site.cell == (left + x, y):
                land.sites[site.cell] = site
            elif site:
                land.guards[left + x, y] = site
    land.foes.update((each.cell, each.foe) for each in land.roamers)
    return land


@lru_cache(maxsize=1024)
def _row(
    terrain: str, things: bytes, seen: int, unveiled: int, cleared: int
) -> tuple[str, tuple[tuple[int, int], ...]]:
    """This gives a row's letters and what stands where. Most rows are as they were a turn ago."""
    row = fogged(terrain.translate(_AS_ROAD), seen)
    for first, end in runs(unveiled) if MIST in row else ():
        row = row[:first] + row[first:end].replace(MIST, PLAIN) + row[end:]
    places = (thing.start() for thing in _SOMETHING.finditer(things)) if seen else ()
    shown = [(x, things[x]) for x in places if row[x] not in _VEILS and not cleared >> x & 1]
    return row, tuple(shown)
