"""Villains that move do so here. Only those near the hero exist, so a big map costs no more."""

from msgspec.structs import replace

from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.grid import Area, Cell, Direction, around, distance, neighbours
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.sight import SIGHT, in_sight, within
from swingy_web.game.escape.blessings import RED_HERRING, holds
from swingy_web.game.escape.board import NOTHING, Board
from swingy_web.game.escape.events import Pounced, Stirred
from swingy_web.game.escape.perils import LONG_STRIDE, SHALLOW_GRAVES
from swingy_web.game.escape.state import Escape, Roamer
from swingy_web.game.escape.view_types import Habit

CHASER, PATROL, RISER = "wolf", "goblin", "skeleton"
MOST_ROAMERS = 4  # The Hunter comes on top of these.
STEPS_A_FIGHT = 2
_HABITS: dict[str, Habit] = {CHASER: "chases", PATROL: "patrols"}
_LOST_BEYOND, _HUNTER_WITHIN = 10, 8
_BEAT = 5  # A patrol turns round after so many steps.
_BREATH = 12  # A chaser runs for so many steps, and then rests for as many.
_DAZED_FOR = 8
_RISES_PERCENT, _RISES_FROM_SHALLOW_PERCENT = 20, 50
_LEAP = 4


def pass_time(board: Board, escape: Escape, *, may_pounce: bool) -> Outcome[Escape]:
    """One step's time goes by. Nothing pounces on a hero who has something else to decide."""
    if not board.hunter:
        return Outcome(escape, [])
    outcome = Outcome(replace(escape, steps=escape.steps + 1), [])
    if escape.roamers:
        outcome = _move_all(board, outcome.state, may_pounce)
    outcome += _wake_lairs(board, outcome.state)
    return outcome + _wake_hunter(board, outcome.state)


def steps_until_the_hunt(board: Board, escape: Escape) -> int | None:
    """This is 0 while the Hunter is abroad, and None where there is none or he is beaten."""
    if escape.hunter_woke:
        return 0 if any(each.habit == "hunts" for each in escape.roamers) else None
    return max(1, board.hunter_wakes + escape.head_start - escape.steps) if board.hunter else None


def in_view(board: Board, escape: Escape) -> list[Roamer]:
    """Nobody remembers where a villain that moves is. It shows only in sight, and not in mist."""
    return [
        each
        for each in escape.roamers
        if each.engaged
        or (
            each.habit != "buried"
            and in_sight(escape.position, each.cell)
            and not is_veiled(board, escape, each.cell)
        )
    ]


def is_veiled(board: Board, escape: Escape, cell: Cell) -> bool:
    return board.is_misty(cell) and cell not in escape.trodden and cell not in escape.scried


def at(escape: Escape, cell: Cell) -> Roamer | None:
    return next((it for it in escape.roamers if it.cell == cell and it.habit != "buried"), None)


def engage(escape: Escape, roamer: Roamer) -> Escape:
    return _swapped(escape, roamer, replace(roamer, engaged=True))


def shake_off(escape: Escape, roamer: Roamer) -> Escape:
    """One that the hero has run from stands still for a while."""
    return _swapped(escape, roamer, replace(roamer, engaged=False, rests=_DAZED_FOR))


def throw_off(escape: Escape, steps: int) -> Escape:
    """All that follow the hero lose so many steps, even a Hunter who still sleeps."""
    followers = ("chases", "hunts")
    roamers = (replace(it, rests=steps) if it.habit in followers else it for it in escape.roamers)
    return replace(escape, roamers=tuple(roamers), head_start=escape.head_start + steps)


def bury(board: Board, escape: Escape, dice: Dice) -> Escape:
    """Where the hero has beaten a villain at its post, a Skeleton may wait for them to move on."""
    percent = _RISES_FROM_SHALLOW_PERCENT if escape.party.under(SHALLOW_GRAVES) else _RISES_PERCENT
    luck = dice.of("buried", board.index(escape.position))
    if not (board.riser and len(escape.roamers) < MOST_ROAMERS and luck.chance(percent)):
        return escape
    return replace(
        escape, roamers=(*escape.roamers, Roamer(board.riser, "buried", escape.position))
    )


def _swapped(escape: Escape, old: Roamer, new: Roamer) -> Escape:
    return replace(escape, roamers=tuple(new if it == old else it for it in escape.roamers))


def _move_all(board: Board, escape: Escape, may_pounce: bool) -> Outcome[Escape]:
    hero, events = escape.position, list[Event]()
    near = [
        each
        for each in escape.roamers
        if each.habit == "hunts" or distance(each.cell, hero) <= _LOST_BEYOND
    ]
    for number, before in enumerate(near):
        ground = _Ground(board, escape, {hero, *(it.cell for it in near)}, before.habit == "hunts")
        after, attacks = _move(ground, before)
        if before.habit == "buried" != after.habit:
            events.append(Stirred(after.foe, "risen"))
        if attacks and may_pounce:
            after, may_pounce = replace(after, engaged=True), False
            events.append(Pounced(after.foe))
        near[number] = after
    return Outcome(replace(escape, roamers=tuple(near)), events)


class _Ground:
    """This knows where a villain may go."""

    def __init__(self, board: Board, escape: Escape, taken: set[Cell], into_mist: bool) -> None:
        self.into_mist = into_mist
        self.board, self.escape, self.taken, self.hero = board, escape, taken, escape.position

    def is_open(self, cell: Cell) -> bool:
        board = self.board
        if cell in self.taken or not (min(cell) > 0 and max(cell) < board.side - 1):
            return False
        empty = board.things[board.index(cell)] == NOTHING or cell in self.escape.cleared
        return empty and (self.into_mist or not is_veiled(board, self.escape, cell))

    def nearer(self, cell: Cell, choices: list[Cell] | tuple[Cell, ...]) -> Cell:
        """This gives the open choice that is nearest to the hero, if any beats staying."""
        gap = _gap(cell, self.hero)
        better = sorted((each_gap, it) for it in choices if (each_gap := _gap(it, self.hero)) < gap)
        return next((it for _, it in better if self.is_open(it)), cell)


def _move(ground: _Ground, roamer: Roamer) -> tuple[Roamer, bool]:
    """This gives the villain after its turn, and whether it would attack."""
    escape, cell = ground.escape, roamer.cell
    if roamer.rests:
        return replace(roamer, rests=roamer.rests - 1), False
    match roamer.habit:
        case "buried" if cell != ground.hero:
            habit: Habit = "chases" if escape.party.under(SHALLOW_GRAVES) else "risen"
            return replace(roamer, habit=habit, rests=1), False
        case "patrols":
            return _patrol(ground, roamer)
        case "chases" if roamer.paces >= _BREATH:
            return replace(roamer, paces=0, rests=_BREATH), False
        case "chases":
            roamer = replace(roamer, paces=roamer.paces + 1)
            cell = ground.nearer(cell, neighbours(cell))
        case "hunts" if distance(cell, ground.hero) > _HUNTER_WITHIN + 1:
            cell = _behind(ground, cell) or cell
        case "hunts" if _hunter_moves(escape):
            cell = ground.nearer(cell, neighbours(cell))
            if cell == roamer.cell and distance(cell, ground.hero) > 1:  # Belts part for him.
                leaps = [each for each in around(cell, _LEAP) if distance(each, cell) <= _LEAP]
                leaps.sort(key=lambda each: distance(each, roamer.cell))
                cell = next((it for it in leaps if ground.nearer(cell, [it]) == it != cell), cell)
        case _:
            return roamer, False
    return replace(roamer, cell=cell), distance(cell, ground.hero) == 1


def _hunter_moves(escape: Escape) -> bool:
    if holds(escape, RED_HERRING):
        return escape.steps % 4 == 0
    return escape.steps % 3 > 0 if escape.party.under(LONG_STRIDE) else escape.steps % 2 == 0


def _patrol(ground: _Ground, roamer: Roamer) -> tuple[Roamer, bool]:
    """It attacks only a hero who stands in its way."""
    assert roamer.heading
    ahead = roamer.heading.step(roamer.cell)
    if ahead == ground.hero:
        return roamer, True
    if roamer.paces < _BEAT and ground.is_open(ahead):
        return replace(roamer, cell=ahead, paces=roamer.paces + 1), False
    return replace(roamer, heading=Direction.between(ahead, roamer.cell), paces=0), False


def _wake_lairs(board: Board, escape: Escape) -> Outcome[Escape]:
    (x, y), events = escape.position, list[Event]()
    left, top = max(0, x - SIGHT), max(0, y - SIGHT)
    near = Area(left, top, x + SIGHT + 1 - left, y + SIGHT + 1 - top)
    for cell in within(board.lairs.rows(near), near):
        if len(escape.roamers) >= MOST_ROAMERS or cell in escape.cleared:
            continue
        if in_sight(escape.position, cell) and not is_veiled(board, escape, cell):
            foe = board.foe_at(cell)
            assert foe
            habit = _HABITS[foe.kind]
            roamer = Roamer(foe, habit, cell, _along(board, cell) if habit == "patrols" else None)
            escape = replace(escape.clearing(cell), roamers=(*escape.roamers, roamer))
            events.append(Stirred(foe, habit))
    return Outcome(escape, events)


def _along(board: Board, cell: Cell) -> Direction:
    """A patrol's beat runs along its belt."""
    east, south = (abs(each - board.side // 2) for each in cell)
    return Direction.NORTH if east > south else Direction.EAST


def _wake_hunter(board: Board, escape: Escape) -> Outcome[Escape]:
    assert board.hunter
    if escape.hunter_woke or escape.steps < board.hunter_wakes + escape.head_start:
        return Outcome(escape, [])
    taken = {escape.position, *(each.cell for each in escape.roamers)}
    ground = _Ground(board, escape, taken, into_mist=True)
    centre = board.side // 2, board.side // 2
    far_from_it = distance(centre, escape.position) >= _HUNTER_WITHIN
    corner = max(((1, 1), (board.side - 2, board.side - 2)), key=lambda c: _gap(c, escape.position))
    if not (cell := _behind(ground, centre if far_from_it else corner)):
        return Outcome(escape, [])
    hunter = Roamer(board.hunter.foe, "hunts", cell)
    awake = replace(escape, roamers=(*escape.roamers, hunter), hunter_woke=True)
    return Outcome(awake, [Stirred(hunter.foe, "hunts")])


def _behind(ground: _Ground, towards: Cell) -> Cell | None:
    """The Hunter knows short cuts, so he is never far. This gives a place for him on that side."""
    (x, y), gap = ground.hero, max(_HUNTER_WITHIN, distance(ground.hero, towards))
    east, south = (
        round((a - b) * _HUNTER_WITHIN / gap) for a, b in zip(towards, (x, y), strict=True)
    )
    spot = x + east, y + south
    return next(filter(ground.is_open, sorted(around(spot), key=lambda c: _gap(c, spot))), None)


def _gap(a: Cell, b: Cell) -> int:
    return (a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2
