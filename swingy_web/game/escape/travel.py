"""A hero travels to a cell by the safest known way."""

from typing import NamedTuple

from swingy_web.game.content.terrain import MIST, UNSEEN
from swingy_web.game.core.grid import Area, Cell, distance, ways
from swingy_web.game.escape.sight import Known

# Entering a cell costs this. Any detour within the window beats mist or a stop at a place.
_STEP, _INTO_THE_UNSEEN, _OVER_A_PLACE, _INTO_MIST = 2, 3, 400, 1000


class Journey(NamedTuple):
    """A villain is stepped on, and mist entered, only if the player saw it and pointed at it."""

    world: Area
    goal: Cell
    seeks_villain: bool
    braves_mist: bool

    @staticmethod
    def to(goal: Cell, land: Known, world: Area) -> "Journey":
        misty = land.area.holds(goal) and land.terrain_at(goal) == MIST
        return Journey(world, goal, land.has_villain(goal), misty)

    def seeks(self, cell: Cell) -> bool:
        return cell == self.goal and self.seeks_villain

    def plan(self, land: Known, start: Cell) -> list[Cell]:
        """The steps lead to the goal or, if there is no safe way, to the cell nearest to it."""
        gx, gy = self.goal
        nearest = None
        for way in ways(start, lambda cell: self._cost(land, cell), self._estimate):
            if way.end == self.goal:
                return way.steps()
            gap = (way.end[0] - gx) ** 2 + (way.end[1] - gy) ** 2
            if nearest is None or gap < nearest[0]:
                nearest = gap, way
        return nearest[1].steps() if nearest else []

    def _estimate(self, cell: Cell) -> int:
        return _STEP * distance(cell, self.goal)

    def _cost(self, land: Known, cell: Cell) -> int | None:
        if not land.area.holds(cell):
            return None
        if cell in land.foes or cell in land.guards:
            return _STEP if self.seeks(cell) else None
        if cell != self.goal and self.world.margin(cell) == 0:
            return None  # The border ends the mission, so it is never just on the way.
        terrain = land.terrain_at(cell)
        if terrain == MIST:
            return _INTO_MIST if self.braves_mist else None
        if cell != self.goal and (cell in land.shrines or cell in land.sites):
            return _OVER_A_PLACE
        return _INTO_THE_UNSEEN if terrain == UNSEEN else _STEP
