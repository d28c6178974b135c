"""A layout is a map in the making. Each of its methods places one kind of thing."""

from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice, pairwise
from math import isqrt
from typing import NamedTuple, get_args

from swingy_web.game.battle.state import Enemy
from swingy_web.game.content.terrain import MIST, PLAIN
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import Area, Cell, around, distance, neighbours, ways
from swingy_web.game.core.sight import in_sight
from swingy_web.game.escape import roads
from swingy_web.game.escape.belts import Belt, Crossing
from swingy_web.game.escape.board import ALTAR, CHEST, FIRST_FOE, SHRINE, SITE, Board, Site
from swingy_web.game.escape.spawning import KINDS, SpawnTable
from swingy_web.game.escape.view_types import Price

_FEWEST_GATES = 3  # At level 1 this is three Demons, which is enough to gain a level.
_BELT_PER_GATE = 24
_GATES_PER_SHRINE = 4
_BELT_PER_MIST = 16
_THICKENING_PERCENT = 14
_THICKENS_FROM_RADIUS = 4
_LAND_PER_CHEST = 150
_LAND_PER_STRAY = 90
_LAND_PER_THICKET = 26
_MIST_WITH_SHRINE_PERCENT = 20
_SITE_FROM_GATE, _NEAR_THE_GATE, _TRIES = 3, 6, 12
_SIDE_ROADS_FROM_GAP = 9
_BELT_PER_ROAMER = 35


class Guarded(NamedTuple):
    """This asks for a site of some kind behind a guard, who is fought by orders."""

    kind: str
    guard: Enemy
    ref: str = ""


class NoRoom(Exception):
    """The dice have left no place for something that the map must hold."""


def packed(cells: set[Cell]) -> Cells:
    return Cells().with_spans((y, x, 1) for x, y in sorted(cells))


class Layout:
    def __init__(
        self, side: int, belts: list[Belt], spawn_tables: list[SpawnTable], dice: Dice
    ) -> None:
        self.area = Area(0, 0, side, side)
        self.centre = side // 2, side // 2
        self.belts, self.spawn_tables, self.dice = belts, spawn_tables, dice
        self.terrain = [PLAIN] * side * side
        self.foes: dict[Cell, Foe] = {}
        self.shrines: set[Cell] = set()
        self.chests: set[Cell] = set()
        self.gateways: set[Cell] = set()
        self.gates: list[list[Crossing]] = []
        self.main_gates: list[Crossing] = []
        """The high road leads to this gate of each belt, and the belt's sites lie near it."""
        self.belted: list[set[Cell]] = []
        self.sites: list[Site] = []
        self.built: set[Cell] = set()
        self.lairs: set[Cell] = set()
        self.roads: dict[Cell, str] = {}
        # Nothing may block or hide the start, the gates and their shrines.
        self.kept_clear = set(around(self.centre))

    def man(self, belt: Belt, table: SpawnTable, wanted: Sequence[Guarded]) -> None:
        gates, before = self._gates(belt), set(self.foes)
        last = self.main_gates[-1].outside if self.main_gates else gates[0].cell
        self.gates.append(gates)
        self.main_gates.append(min(gates, key=lambda gate: distance(gate.inside, last)))
        for gate in gates:
            self.foes[gate.cell] = table.gatekeeper
            self.gateways.update(gate)
            self.kept_clear.update(gate, around(gate.inside), around(gate.outside))
        for each in wanted:
            self._post_guard(belt, each)
        rest = self.dice.shuffled(
            c for c in belt.cells if c not in self.foes and c not in self.built
        )
        for kind in KINDS:
            self.foes[rest.pop()] = table.likeliest(kind)
        for cell in rest:
            self.foes[cell] = table.draw(self.dice)
        self.shrines.update(gate.inside for gate in gates[::_GATES_PER_SHRINE])
        if belt.radius >= _THICKENS_FROM_RADIUS:
            for x, y in belt.cells:
                for cell in (x + self.dice.pick((-1, 1)), y), (x, y + self.dice.pick((-1, 1))):
                    if self.dice.chance(_THICKENING_PERCENT) and self._is_free(cell):
                        self.foes[cell] = table.draw(self.dice)
        self.belted.append({*belt.cells, *self.foes.keys() - before})

    def _post_guard(self, belt: Belt, wanted: Guarded) -> None:
        """The guard stands in the belt near its main gate, with the site at its back."""
        gate = self.main_gates[-1]
        free = (
            each
            for each in belt.crossings
            if self.gateways.isdisjoint(each[1:]) and self.built.isdisjoint(each)
            if each.inside not in self.foes and self.area.margin(each.outside) > 0
        )
        if not (places := list(free)):
            raise NoRoom
        at = min(places, key=lambda each: abs(distance(each.cell, gate.cell) - _SITE_FROM_GATE))
        self.sites.append(Site(wanted.kind, at.outside, wanted.guard, at.cell, ref=wanted.ref))
        self.built.update(at[1:])
        self.gateways.update(at)
        self.kept_clear.update(around(at.inside), around(at.outside))

    def raise_altars(self) -> None:
        """Each lies inside its belt, a few steps from the main gate."""
        for gate in self.main_gates:
            near = ways(gate.inside, lambda cell: 1 if self._is_open(cell) else None)
            spare = (way for way in near if way.end not in self.gateways and way.end != self.centre)
            if not (places := list(islice(spare, _TRIES))):
                raise NoRoom
            cell = min(places, key=lambda way: abs(way.cost - _SITE_FROM_GATE)).end
            self.sites.append(Site(ALTAR, cell, price=self.dice.pick(get_args(Price))))
            self.built.add(cell)
            self.kept_clear.add(cell)

    def lay_roads(self) -> None:
        """The high road joins the main gates. Where belts lie far apart, every gate has a road."""
        starts = [self.centre, *(gate.outside for gate in self.main_gates)]
        for start, gate in zip(starts, self.main_gates, strict=False):
            roads.lay(self.roads, start, gate.inside, self._is_open)
        if far_apart := self.belts[0].radius >= _SIDE_ROADS_FROM_GAP:
            for inner, outer in pairwise(self.gates):
                for gate in inner:
                    goal = min((it.inside for it in outer), key=partial(distance, gate.outside))
                    roads.lay(self.roads, gate.outside, goal, self._is_open)
        last = self.area.width - 1
        for gate in self.gates[-1] if far_apart else self.main_gates[-1:]:
            x, y = gate.outside
            border = min((x, 0), (x, last), (0, y), (last, y), key=partial(distance, gate.outside))
            roads.lay(self.roads, gate.outside, border, self._is_open)
        self.kept_clear.update(self.roads)

    def _gates(self, belt: Belt) -> list[Crossing]:
        """The gates are spread evenly around the belt, so that one is never far."""
        count, choices = max(_FEWEST_GATES, len(belt.cells) // _BELT_PER_GATE), belt.crossings
        first = self.dice.below(len(choices))
        return [choices[(first + n * len(choices) // count) % len(choices)] for n in range(count)]

    def hide_chests(self, *, by_the_gates: bool) -> None:
        """One lies in a corner, where the border is two of its walls, and more in the open."""
        near, far = 1, self.area.width - 2
        for corner in self.dice.shuffled((x, y) for x in (near, far) for y in (near, far)):
            if corner not in self.foes and (self.gateways | self.built).isdisjoint(around(corner)):
                self._guard(corner)
                break
        for _ in range(len(self.terrain) // _LAND_PER_CHEST):
            cell = self._anywhere()
            # With a clear way all round, its guards close no way out.
            if all(map(self._is_free, around(cell, 2))):
                self._guard(cell)
        for gate in self.main_gates if by_the_gates else ():
            spots = (
                cell for cell in self._near(gate.inside) if all(map(self._is_free, around(cell)))
            )
            if spot := next(filter(self._has_room_for_a_chest, spots), None):
                self._guard(spot)

    def _has_room_for_a_chest(self, cell: Cell) -> bool:
        return all(map(self._is_open, around(cell, 2)))

    def dig_lairs(self, foes: Sequence[Foe]) -> None:
        """Each spot by a main gate or along a belt gets one of them. They close no way."""
        for belt, gate in zip(self.belts, self.main_gates, strict=True):
            others = [
                self.dice.pick(belt.cells) for _ in range(len(belt.cells) // _BELT_PER_ROAMER)
            ]
            for spot in gate.inside, *others:
                away = (c for c in self._near(spot) if not in_sight(self.centre, c))
                if cell := next(filter(self._stands_alone, away), None):
                    self.foes[cell] = self.dice.pick(foes)
                    self.lairs.add(cell)

    def _guard(self, chest: Cell) -> None:
        """The guards are from the next belt out, or the last."""
        table = self.spawn_tables[min(self._zone(chest) + 1, len(self.spawn_tables) - 1)]
        self.chests.add(chest)
        self.kept_clear.add(chest)
        for cell in neighbours(chest):
            if self.area.margin(cell) > 0 and cell not in self.foes:
                self.foes[cell] = self.dice.weighted(table.common)

    def scatter_strays(self) -> None:
        """A stray touches no other villain, so it never closes a way."""
        for _ in range(len(self.terrain) // _LAND_PER_STRAY):
            cell = self._anywhere()
            if self._stands_alone(cell):
                self.foes[cell] = self.dice.weighted(self.spawn_tables[self._zone(cell)].common)

    def plant_scenery(self, scenery: Sequence[str]) -> None:
        """It changes from belt to belt, to tell the player how far out they are."""
        for _ in range(1 + len(self.terrain) // _LAND_PER_THICKET):
            cell = self._anywhere()
            letter = self.dice.pick(scenery[self._zone(cell)])
            for x, y in self._patch(cell, 2):
                self.terrain[y * self.area.width + x] = letter

    def spread_mist(self, number: int, *, with_shrines: bool = True) -> None:
        belt = self.belts[number]
        hideable = [cell for cell in belt.cells if cell not in self.kept_clear]
        for _ in range(max(1, len(belt.cells) // _BELT_PER_MIST)):
            patch = self._patch(self.dice.pick(hideable or belt.cells), min(2, belt.radius // 2))
            patch = [c for c in patch if c not in self.kept_clear and self.area.margin(c) > 0]
            for x, y in patch:
                self.terrain[y * self.area.width + x] = MIST
            self.belted[number].update(patch)
            empty = [cell for cell in patch if self._is_free(cell)]
            if with_shrines and empty and self.dice.chance(_MIST_WITH_SHRINE_PERCENT):
                self.shrines.add(self.dice.pick(empty))

    def board(self) -> Board:
        side, foes = self.area.width, sorted(set(self.foes.values()))
        things = bytearray(side * side)
        for x, y in self.shrines:
            things[y * side + x] = SHRINE
        for x, y in self.chests:
            things[y * side + x] = CHEST
        for (x, y), foe in self.foes.items():
            things[y * side + x] = FIRST_FOE + foes.index(foe)
        for x, y in self.built:
            things[y * side + x] = SITE
        for (x, y), letter in self.roads.items():
            self.terrain[y * side + x] = letter
        terrain, sites, lairs = "".join(self.terrain), tuple(self.sites), packed(self.lairs)
        return Board(side, terrain, bytes(things), tuple(foes), sites=sites, lairs=lairs)

    def _is_open(self, cell: Cell) -> bool:
        """Nothing stands there, though something may be meant to stay away."""
        taken = cell in self.foes or cell in self.built or cell in self.shrines
        return not taken and self.area.margin(cell) > 0

    def _stands_alone(self, cell: Cell) -> bool:
        return self._is_free(cell) and not any(near in self.foes for near in around(cell))

    def _near(self, centre: Cell) -> Iterator[Cell]:
        """These are a few cells about one, drawn only as they are needed."""
        for _ in range(_TRIES):
            east, south = (self.dice.between(-_NEAR_THE_GATE, _NEAR_THE_GATE) for _ in "xy")
            yield centre[0] + east, centre[1] + south

    def _is_free(self, cell: Cell) -> bool:
        return self.area.margin(cell) > 0 and cell not in self.foes and cell not in self.kept_clear

    def _anywhere(self) -> Cell:
        return self.dice.below(self.area.width), self.dice.below(self.area.height)

    def _zone(self, cell: Cell) -> int:
        """This gives the belt that is next on the way out from a cell, or the last."""
        reach = isqrt((cell[0] - self.centre[0]) ** 2 + (cell[1] - self.centre[1]) ** 2)
        return sum(belt.radius < reach for belt in self.belts[:-1])

    def _patch(self, centre: Cell, reach: int) -> list[Cell]:
        """A patch is a blot with a frayed edge."""
        return [
            cell
            for cell in around(centre, reach)
            if distance(cell, centre) <= reach + self.dice.below(2) and self.area.holds(cell)
        ]
