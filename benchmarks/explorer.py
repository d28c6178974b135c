"""This bot stays in an Escape for as long as it can, to reach the deepest states."""

from collections.abc import Callable

from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import Cell, Direction, neighbours
from swingy_web.game.core.views.land import MapView
from swingy_web.game.escape.bots import Careful
from swingy_web.game.escape.view_types import EscapeView

_ANYWHERE = 10_000
_SURE = 0.999
_GENTLE_PERCENT = 12  # It is a share of the hero's full hit points.


class Explorer(Careful):
    """It fights what it cannot lose to, heals at any shrine that it knows, and looks for more."""

    def __init__(self, dice: Dice) -> None:
        super().__init__(dice)
        self.dice = dice
        self.route: list[Cell] = []

    def choose(self, view: EscapeView) -> str:
        command = super().choose(view)
        if command.startswith("travel") and self.route and self.dice.chance(60):
            assert view.map
            return Direction.between(view.map.hero, self.route[0]).value
        return command

    def _errand(self, land: MapView, view: EscapeView) -> list[Cell]:
        hero = view.party[0]
        if land.hero in self.route[:-1] and all(map(self._is_clear, self.route[:-1])):
            # Searching anew on every turn would take minutes.
            self.route = self.route[self.route.index(land.hero) + 1 :]
            return self.route
        hurt = hero.hit_points * 3 < hero.max_hit_points
        shrines = self.memory.shrines
        self.route = (
            self._nearest(land, self._prey(hero.max_hit_points * _GENTLE_PERCENT // 100), 15)
            or self._nearest(land, shrines.__contains__, _ANYWHERE if hurt and shrines else 0)
            or self._nearest(land, self._borders_the_unseen, _ANYWHERE)
            or self._nearest(land, self._prey(hero.hit_points), _ANYWHERE)
        )
        return self.route

    def _prey(self, most_wounds: int) -> Callable[[Cell], bool]:
        def is_prey(cell: Cell) -> bool:
            threat = self.memory.threat_at(cell)
            return (
                threat is not None and threat.win_chance >= _SURE and threat.wounds <= most_wounds
            )

        return is_prey

    def _borders_the_unseen(self, cell: Cell) -> bool:
        known = self.memory.terrain
        return self._is_clear(cell) and any(near not in known for near in neighbours(cell))
