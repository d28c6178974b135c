"""A land is grown here, and any land is given its Village, Castle, keys and landmarks."""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.game.content.guardians import KEEPERS
from swingy_web.game.content.landmarks import DRAWN, TRUFFLE_BED
from swingy_web.game.content.terrain import (
    CASTLE,
    CAVE,
    DESERT,
    FOREST,
    MARSH,
    MOUNTAIN,
    PLAIN,
    VILLAGE,
)
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import Cell, around, distance, neighbours
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.second_ways import SECOND_WAYS
from swingy_web.game.quest.state import Realm, Site

SIDE = 23
SITES = 4
_SEEDS = (FOREST,) * 6 + (MOUNTAIN,) * 5 + (PLAIN,) * 3 + (MARSH, DESERT) * 4
_CAVES = 4
_CHESTS = 6
_LAIR_STEPS = 11  # This is out of the Village's sight, and near enough to limp back.
_DETOUR, _SITE_WINDOW = 4, 13  # A landmark adds so many steps to the way that it stands beside.
_SITE_STEPS = 7  # Any nearer to the Village, it would be no decision.
_LAIRS = dict(zip(KEYS, (FOREST, CAVE, MOUNTAIN), strict=True))

Land = dict[Cell, str]


def grow(dice: Dice) -> tuple[str, ...]:
    """Each terrain spreads from its seeds until they meet. Caves open in the mountains."""
    home = SIDE // 2 + dice.between(-2, 2), SIDE // 2 + dice.between(-2, 2)
    plots = [(x, y) for x in range(1, SIDE, 5) for y in range(1, SIDE, 5)]
    plots = sorted(plots, key=lambda plot: -distance(plot, home))[: len(_SEEDS)]
    land = {
        (x + dice.between(-1, 1), y + dice.between(-1, 1)): terrain
        for (x, y), terrain in zip(plots, dice.shuffled(_SEEDS), strict=True)
    }
    land |= dict.fromkeys([home, *neighbours(home)], PLAIN)
    edge = list(land)
    while edge:
        cell = edge.pop(dice.below(len(edge)))
        for near in neighbours(cell):
            if near not in land and min(near) >= 0 and max(near) < SIDE:
                land[near] = land[cell]
                edge.append(near)
    peaks = [cell for cell, terrain in land.items() if terrain == MOUNTAIN]
    for mouth in dice.shuffled(peaks)[:_CAVES]:
        halls = [cell for cell in neighbours(mouth) if land.get(cell) == MOUNTAIN]
        land |= dict.fromkeys([mouth, *dice.shuffled(halls)[:2]], CAVE)
    return _rows(land | {home: VILLAGE})


def lacks(rows: Sequence[str]) -> list[str]:
    """This says what `settle` will add to a map."""
    letters = "".join(rows)
    needs = {VILLAGE: "the Village", FOREST: "a forest", CAVE: "a cave", MOUNTAIN: "a mountain"}
    lacking = [name for letter, name in needs.items() if letter not in letters]
    if (sites := SITES - letters.count(CASTLE)) > 0:
        lacking.append(f"{sites} more {'site' if sites == 1 else 'sites'} for the Castle")
    return lacking


def settle(rows: Sequence[str], dice: Dice, *, ranked: bool = True) -> Realm:
    land = {(x, y): letter for y, row in enumerate(rows) for x, letter in enumerate(row)}
    middle = len(rows[0]) // 2, len(rows) // 2
    villages = _of(land, VILLAGE)
    home = dice.pick(villages) if villages else min(_spare(land), key=lambda c: distance(c, middle))
    land[home] = VILLAGE
    sites = _of(land, CASTLE)
    far = sorted(_spare(land, home, *sites), key=lambda cell: -distance(cell, home))
    sites += dice.shuffled(far[: max(SITES, len(far) // 3)])[: max(0, SITES - len(sites))]
    zelba = dice.pick(sites)
    land |= dict.fromkeys(_of(land, CASTLE), PLAIN)
    lairs: dict[str, Cell] = {}
    for key, terrain in _LAIRS.items():
        taken = [home, zelba, *lairs.values()]
        drawn = [cell for cell in _of(land, terrain) if cell not in taken]
        lairs[key] = _lair(drawn or _spare(land, *taken), taken, dice)
        land[lairs[key]] = terrain
    taken = [home, zelba, *lairs.values()]
    wards = [cell for cell in around(zelba) if land.get(cell, VILLAGE) != VILLAGE]
    land |= {cell: CASTLE for cell in wards if cell not in taken} | {zelba: CASTLE}
    wilds = [cell for cell in land if land[cell] != VILLAGE and cell not in taken]
    chests = dice.shuffled(wilds)[: min(_CHESTS, len(wilds) // 20)]
    keepers = {key: dice.pick(kinds) for key, kinds in KEEPERS.items()}
    return Realm(_rows(land), home, zelba, lairs, tuple(chests), ranked, keepers)


def with_landmarks(realm: Realm, dice: Dice) -> Realm:
    """One stands beside the way to each key, and one beside the way to the Castle."""
    last = dice.pick([each for each in DRAWN if not each.early])
    drawn = [*dice.shuffled(each for each in DRAWN if each is not last)[: len(KEYS)], last]
    for post, landmark in zip((*KEYS, "castle"), drawn, strict=True):
        realm = with_site(realm, landmark.id, dice, beside=post, guard=landmark.guard)
    for key in KEYS:
        if SECOND_WAYS[realm.keeper_of(key)].price.kind == "truffle":
            realm = with_site(realm, TRUFFLE_BED.id, dice, beside=key)
    return realm


def with_site(
    realm: Realm, landmark: str, dice: Dice, *, beside: str = "", guard: str | None = None
) -> Realm:
    """It goes on a free cell off every straight way from the Village, as far as there is room."""
    home, ends = realm.home, {**realm.lairs, "castle": realm.zelba}
    end = ends[beside] if beside else dice.pick(list(ends.values()))
    taken = [home, *ends.values(), *(site.cell for site in realm.sites)]

    def detour(cell: Cell, goal: Cell) -> int:
        return distance(home, cell) + distance(cell, goal) - distance(home, goal)

    def awkwardness(cell: Cell) -> int:
        on_a_way = max(0, _DETOUR - min(detour(cell, goal) for goal in ends.values()))
        crowding = sum(max(0, 4 - distance(cell, other)) for other in taken)
        crowding += max(0, _SITE_STEPS - distance(cell, home))
        return 8 * on_a_way + 2 * (detour(cell, end) + crowding) + dice.below(6)

    middle = (home[0] + end[0]) // 2, (home[1] + end[1]) // 2
    left, top, width, height = realm.area.window(middle, _SITE_WINDOW + distance(home, end) // 2)
    cells = [(x, y) for y in range(top, top + height) for x in range(left, left + width)]
    free = [cell for cell in cells if cell not in taken and cell not in realm.chests]
    near = [cell for cell in free if _DETOUR <= detour(cell, end) <= 2 * _DETOUR]
    x, y = cell = min(near or free, key=awkwardness)
    rows = list(realm.rows)
    if rows[y][x] == VILLAGE:  # No guard may stand in a Village.
        rows[y] = rows[y][:x] + PLAIN + rows[y][x + 1 :]
    return replace(
        realm, rows=tuple(rows), sites=(*realm.sites, Site(landmark, cell, beside, guard))
    )


def _lair(cells: list[Cell], taken: list[Cell], dice: Dice) -> Cell:
    """A lair is a fair walk from the Village, the first of `taken`, and apart from the rest."""

    def awkwardness(cell: Cell) -> int:
        crowding = sum(max(0, 6 - distance(cell, other)) for other in taken)
        return abs(distance(cell, taken[0]) - _LAIR_STEPS) + crowding + dice.below(5)

    return min(cells, key=awkwardness)


def _of(land: Land, terrain: str) -> list[Cell]:
    return [cell for cell, letter in land.items() if letter == terrain]


def _spare(land: Land, *taken: Cell) -> list[Cell]:
    """Things may be added here. What was drawn with a purpose is spared if it can be."""
    free = [cell for cell in land if cell not in taken]
    common = [cell for cell in free if land[cell] not in (VILLAGE, CASTLE, CAVE)]
    return common if len(common) >= SITES else free


def _rows(land: Land) -> tuple[str, ...]:
    right, bottom = max(land)
    return tuple("".join(land[x, y] for x in range(right + 1)) for y in range(bottom + 1))
