"""A hand of villains and treasure is dealt onto a layout, in place of those that it drew.

All layouts of one hand have belts of the same shape. The gates, the chests and the order of the
villains are each layout's own, so knowing one map tells little of another.
"""

from collections.abc import Iterable, Sequence
from itertools import cycle

from swingy_web.game.content.villains import Foe
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import Cell, distance, neighbours
from swingy_web.game.escape.layout import Layout

_BELT_PER_SPARE = 10

Hoards = tuple[tuple[Cell, str], ...]


def deal(land: Layout, hand: Dice) -> Hoards | None:
    """The result gives the seed of each chest and site. It is None if the hand does not fit.

    A hand is smaller than what most layouts draw, and the rest is cleared away.
    """

    def detour(chest: Cell) -> int:
        return min(distance(chest, gate.inside) for gate in land.main_gates)

    shuffled, tables = land.dice.shuffled, land.spawn_tables
    gates = {gate.cell for each in land.gates for gate in each}
    rings = [[c for c in it.cells if c in land.foes and c not in gates] for it in land.belts]
    guards = {it: [c for c in neighbours(it) if c in land.foes] for it in sorted(land.chests)}
    cornered = [it for it in guards if len(guards[it]) == 2][:1]
    by_the_road = sorted((it for it in guards if len(guards[it]) == 4), key=detour)
    in_the_open = by_the_road[: len(land.belts) - 1]
    chests, lairs = cornered + in_the_open, shuffled(sorted(land.lairs))[: len(land.belts)]
    roamers = sorted({land.foes[cell] for cell in land.lairs})
    posted = gates.union(*rings, *guards.values(), land.lairs)
    wanted = sum(map(len, rings)) // _BELT_PER_SPARE
    spares = shuffled(sorted(land.foes.keys() - posted))[:wanted]
    if len(chests) < len(land.belts) or len(spares) < wanted or len(roamers) < 2:
        return None

    foes = {gate: land.foes[gate] for gate in gates}

    def post(cells: Sequence[Cell], villains: Iterable[Foe]) -> None:
        foes.update(zip(shuffled(cells), villains, strict=False))

    for ring, table in zip(rings, tables, strict=True):
        post(ring, [table.draw(hand) for _ in ring])
    for chest in chests:
        post(guards[chest], [hand.weighted(tables[-1].common) for _ in guards[chest]])
    post(spares, [hand.weighted(tables[0].common) for _ in spares])
    post(lairs, cycle(roamers))
    for belted in land.belted:
        belted -= land.foes.keys() - foes.keys()
    land.foes, land.chests, land.lairs = foes, set(chests), set(lairs)
    hoards = [*chests, *(site.cell for site in land.sites)]
    return tuple((cell, str(hand.below(1 << 50))) for cell in hoards)
