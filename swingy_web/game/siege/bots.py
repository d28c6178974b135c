"""These bots hold a Siege."""

from functools import cache
from math import dist

from swingy_web.game.bots.boons import best_boon
from swingy_web.game.core.dice import Dice
from swingy_web.game.siege.content import BODY, REACH_OF_A_SHOT
from swingy_web.game.siege.steps import WAYS, Fire, Step
from swingy_web.game.siege.vectors import Point, gap, sized
from swingy_web.game.siege.view_types import Figure, SiegeMissionView, SiegeView

_FORESIGHT = 6  # This counts steps.
_STRIDES = 3  # It means to keep to a way for this long.
_SHORT_REACH = 400


class Rush:
    """It stands and shoots."""

    def __init__(self, dice: Dice) -> None:
        pass

    def choose(self, view: SiegeMissionView) -> str:
        return "shoot"


class Careful:
    """It dodges, aims, converts, fetches drops and takes the best boon."""

    def __init__(self, dice: Dice) -> None:
        pass

    def choose(self, view: SiegeMissionView) -> str:
        return best_boon(view) or _best_step(view.siege)


class NoBoons(Careful):
    """It plays as well, but takes no boon."""

    def choose(self, view: SiegeMissionView) -> str:
        return _best_step(view.siege)


def _best_step(siege: SiegeView) -> str:
    target = _target(siege)
    way = _safest(siege, _drop_to_fetch(siege) or _station(siege, target))
    if not target:
        return str(Step(way))
    fire: Fire = "secondary" if _is_the_moment(siege, target) else "shoot"
    return str(Step(way, fire, _aim(siege, target)))


def _drop_to_fetch(siege: SiegeView) -> Point | None:
    """It goes for the nearest that it can reach in time, unless a villain stands by it."""
    leader = siege.army[0]
    for drop in sorted(siege.drops, key=lambda each: gap(each, leader)):
        in_time = gap(drop, leader) < siege.pace * drop.steps_left
        if in_time and all(gap(each, drop) > 200 for each in siege.villains):
            return drop.x, drop.y
    return None


def _target(siege: SiegeView) -> Figure | None:
    """It aims at the nearest that it can hurt.

    A King prefers a blue one, and a Ranger keeps it for the bag.
    """
    leader = siege.army[0]
    favour = {"king": -400, "ranger": 500}.get(leader.kind, 0)
    return min(
        siege.villains,
        key=lambda each: (
            gap(each, leader) + favour * ("blue" in each.marks) + 900 * ("misty" in each.states)
        ),
        default=None,
    )


def _aim(siege: SiegeView, target: Figure) -> Point | None:
    leader = siege.army[0]
    far = gap(target, leader)
    if all(far <= gap(each, leader) for each in siege.villains):
        return None
    steps = far // 120 if "jumped" not in target.states else 0
    return target.x + target.dx * steps, target.y + target.dy * steps


def _is_the_moment(siege: SiegeView, target: Figure) -> bool:
    leader = siege.army[0]
    if not siege.secondary.ready:
        return False
    blue = [gap(each, leader) for each in siege.villains if "blue" in each.marks]
    match leader.kind:
        case "ranger":
            return bool(blue)
        case "warrior":
            return gap(target, leader) < 500
        case "alchemist":
            return leader.hit_points < leader.max_hit_points or any(far < 350 for far in blue)
        case "knight":
            return gap(target, leader) < 300
    return len(siege.villains) > 1 or siege.boss is not None


def _station(siege: SiegeView, target: Figure | None) -> Point:
    """It would like to stand here: within reach of its target, and clear of the walls."""
    leader, middle = siege.army[0], siege.side // 2
    if not target:
        return middle, middle
    if siege.reach < _SHORT_REACH:
        dx, dy = sized(leader.x - target.x, leader.y - target.y, siege.reach - 40)
    else:
        dx, dy = sized(leader.x + middle - 2 * target.x, leader.y + middle - 2 * target.y, 560)
    low, high = 3 * BODY, siege.side - 3 * BODY
    return max(low, min(high, target.x + dx)), max(low, min(high, target.y + dy))


@cache
def _strides(pace: int) -> tuple[tuple[str | None, int, int], ...]:
    return (None, 0, 0), *((way, *sized(*WAYS[way], pace)) for way in WAYS)


def _safest(siege: SiegeView, station: Point) -> str | None:
    leader, low, high = siege.army[0], BODY, siege.side - BODY
    east, south = leader.x, leader.y
    # Allies widen the army, but a hit on one of them matters less than one on the leader.
    close, wide = (REACH_OF_A_SHOT + 14) ** 2, (REACH_OF_A_SHOT + 100) ** 2 * (len(siege.army) > 1)
    span = _STRIDES * siege.pace + (170 if wide else 80)
    dangers = [
        (step, min(step, _STRIDES) - 1, x, y)
        for shot in siege.shots
        if shot.hostile
        for step in range(shot.arming + 1, _FORESIGHT + 1)
        if -span < (x := shot.x + shot.dx * step) - east < span
        and -span < (y := shot.y + shot.dy * step) - south < span
    ]
    claws = [(it.x + it.dx, it.y + it.dy) for it in siege.villains if gap(it, leader) < 300]

    def cost(stride: tuple[str | None, int, int]) -> float:
        _, dx, dy = stride
        path = [(east + dx * n, south + dy * n) for n in range(1, _STRIDES + 1)]
        if not (low <= path[-1][0] <= high and low <= path[-1][1] <= high):
            path = [(max(low, min(high, x)), max(low, min(high, y))) for x, y in path]
        here = path[0]
        total = dist(here, station)
        for claw in claws:
            total += 12 * max(0, 170 - dist(claw, here))
        for zone in siege.zones:
            total += 10 * max(0, zone.radius + 30 - dist((zone.x, zone.y), here))
        for step, stride_number, shot_x, shot_y in dangers:
            x, y = path[stride_number]
            apart = (shot_x - x) ** 2 + (shot_y - y) ** 2
            if apart < close:
                total += 3000 // step
            elif apart < wide:
                total += 150 // step
        return total

    return min(_strides(siege.pace), key=cost)[0]
