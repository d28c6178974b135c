"""A hero's power is aimed and used here. It gets them past villains, and earns nothing."""

from collections.abc import Callable, Iterator
from typing import NamedTuple

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.map_powers import MAP_POWERS
from swingy_web.game.content.terrain import MIST, UNSEEN
from swingy_web.game.core.events.land import Walked
from swingy_web.game.core.grid import Cell, Direction, around, distance, neighbours
from swingy_web.game.core.mission import Outcome
from swingy_web.game.escape import roamers
from swingy_web.game.escape.blessings import KNACK, holds
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.commands import Wield
from swingy_web.game.escape.events import Wielded
from swingy_web.game.escape.perils import WARDED
from swingy_web.game.escape.sight import Known, look_around
from swingy_web.game.escape.state import Escape

_USES_OF_FULL_MANA = 3
_SNEAK_GAINS, _PENSIONER_KNOWS, _FUMES_REACH = 15, 8, 2


class Use(NamedTuple):
    """Aimed at `target`, the power takes the hero `over` some cells, and `removes` villains."""

    target: Cell
    over: tuple[Cell, ...] = ()
    removes: tuple[Cell, ...] = ()

    @property
    def moves(self) -> bool:
        return self.target not in self.removes


def cost(escape: Escape) -> int:
    return 0 if holds(escape, KNACK) else CLASSES[escape.hero.hero_class].mana // _USES_OF_FULL_MANA


def belts_allowed(board: Board, escape: Escape) -> int:
    """Mana can be drunk, so the limit is on the belts themselves."""
    half = len(board.belts) // 2
    return min(1, half) if escape.party.under(WARDED) else half


def uses(board: Board, escape: Escape, land: Known) -> list[Use]:
    """These are all that the power could do now, the likeliest first."""
    if not board.belts or escape.hero.mana < cost(escape):
        return []
    most = belts_allowed(board, escape)
    return [use for use in _in_reach(escape, land) if len(_breached(board, escape, use)) <= most]


def way_to(start: Cell, target: Cell) -> Direction:
    """This gives the direction that aims at a target. A diagonal counts as north or south."""
    east, south = target[0] - start[0], target[1] - start[1]
    if abs(east) > abs(south):
        return Direction.EAST if east > 0 else Direction.WEST
    return Direction.SOUTH if south > 0 else Direction.NORTH


def commands(escape: Escape, possible: list[Use]) -> list[Wield]:
    aimed = {way_to(escape.position, use.target) for use in possible}
    return [Wield(), *(Wield(way) for way in Direction if way in aimed)] if possible else []


def wield(board: Board, escape: Escape, land: Known, command: Wield) -> tuple[Outcome[Escape], Use]:
    """The caller has the hero enter the target, if the use `moves` them."""
    use, hero = _chosen(board, escape, land, command), escape.hero
    mana, power = cost(escape), MAP_POWERS[hero.hero_class]
    escape = replace(escape, breached=_breached(board, escape, use))
    escape = escape.with_hero(replace(hero, mana_spent=hero.mana_spent + mana))
    for cell in use.removes:
        roamer = roamers.at(escape, cell)
        escape = escape.without(roamer) if roamer else escape.clearing(cell)
    if power.id == "sneak":
        escape = roamers.throw_off(escape, _SNEAK_GAINS)
    elif power.id == "stink":
        escape = reveal(board, escape, use.target, _FUMES_REACH)
    elif power.id == "pension":
        escape = reveal(board, escape, escape.position, _PENSIONER_KNOWS)
    outcome = Outcome(escape, [Wielded(hero.hero_class, mana, len(use.removes))])
    if use.moves:
        here = escape.position
        leap = _line(land, here, way_to(here, use.target), distance(here, use.target))
        outcome.events.append(Walked((here, *leap)))
    return outcome, use


def reveal(board: Board, escape: Escape, centre: Cell, reach: int) -> Escape:
    """This shows the land around a cell, and what the mist there hides."""
    seen, scried = (look_around(board, it, centre, reach) for it in (escape.seen, escape.scried))
    return replace(escape, seen=seen, scried=scried)


def _chosen(board: Board, escape: Escape, land: Known, command: Wield) -> Use:
    if not board.belts:
        raise BadInput("Your power works on maps of level 3 and above.")
    power, aim = MAP_POWERS[escape.hero.hero_class], command.aim
    if escape.hero.mana < cost(escape):
        raise BadInput(f"{power.name} takes {cost(escape)} mana, and you have {escape.hero.mana}.")

    def is_meant(use: Use) -> bool:
        return aim in (None, use.target, way_to(escape.position, use.target))

    if use := next(filter(is_meant, uses(board, escape, land)), None):
        return use
    if any(map(is_meant, _in_reach(escape, land))):
        raise BadInput("This belt has heard about your power. It must be fought.")
    raise BadInput(f"{power.name} has no target there. {power.text}")


def _breached(board: Board, escape: Escape, use: Use) -> tuple[int, ...]:
    """A villain that moves is no part of a belt, even where it stands in a gap of one."""
    cells = [cell for cell in (*use.over, *use.removes) if cell not in escape.cleared]
    fresh = (
        number
        for number, belt in enumerate(board.belts)
        if number not in escape.breached and any(cell in belt for cell in cells)
    )
    return (*escape.breached, *fresh) if cells else escape.breached


def _in_reach(escape: Escape, land: Known) -> Iterator[Use]:
    power = MAP_POWERS[escape.hero.hero_class]
    return _AIMS[power.id](land, escape.position, power.reach)


def _line(land: Known, start: Cell, way: Direction, length: int) -> Iterator[Cell]:
    """The line stops at the edge of what is known."""
    for _ in range(length):
        start = way.step(start)
        if not land.area.holds(start) or land.terrain_at(start) == UNSEEN:
            return
        yield start


def _is_clear(land: Known, cell: Cell) -> bool:
    return not land.has_villain(cell) and land.terrain_at(cell) != MIST


def _blinks(land: Known, hero: Cell, reach: int) -> Iterator[Use]:
    """A direction means the longest leap. One over nothing must be of the full length."""
    leaps = []
    for way in Direction:
        over: tuple[Cell, ...] = ()
        for steps, cell in enumerate(_line(land, hero, way, reach), 1):
            if not _is_clear(land, cell):
                over += (cell,)
            elif over or steps == reach:
                leaps.append(Use(cell, over))
    return iter(sorted(leaps, key=lambda use: (not use.over, -distance(hero, use.target))))


def _passes(land: Known, hero: Cell, reach: int) -> Iterator[Use]:
    """The hero goes past a row of villains that begins beside them, to the first clear cell."""
    for way in Direction:
        row: tuple[Cell, ...] = ()
        for cell in _line(land, hero, way, reach + 1) if land.has_villain(way.step(hero)) else ():
            if not land.has_villain(cell):
                if _is_clear(land, cell):
                    yield Use(cell, row)
                break
            row += (cell,)


def _smashes(land: Known, hero: Cell, reach: int) -> Iterator[Use]:
    rows = (use for use in _passes(land, hero, reach) if all(map(land.is_common, use.over)))
    return (Use(use.target, removes=use.over) for use in rows)


def _shots(land: Known, hero: Cell, reach: int) -> Iterator[Use]:
    near = sorted((gap, cell) for cell in land.foes if (gap := distance(hero, cell)) <= reach)
    return (Use(cell, removes=(cell,)) for _, cell in near if land.is_common(cell))


def _flasks(land: Known, hero: Cell, reach: int) -> Iterator[Use]:
    for use in _shots(land, hero, reach):
        beside = filter(land.is_common, neighbours(use.target))
        yield Use(use.target, removes=(use.target, *beside))


def _routs(land: Known, hero: Cell, reach: int) -> Iterator[Use]:
    near = tuple(filter(land.is_common, around(hero, reach)))
    return (Use(cell, removes=near) for cell in near)


_AIMS: dict[str, Callable[[Known, Cell, int], Iterator[Use]]] = {
    "blink": _blinks, "smash": _smashes, "stink": _flasks, "rout": _routs, "sneak": _passes,
    "longshot": _shots, "pension": _shots,
}  # fmt: skip
