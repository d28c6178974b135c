"""Places and speeds are whole numbers, finer than cells. x grows east and y south."""

from functools import cache
from math import cos, isqrt, sin, tau
from typing import NamedTuple, Protocol

Point = tuple[int, int]


class Placed(Protocol):
    @property
    def x(self) -> int: ...

    @property
    def y(self) -> int: ...


class Spot(NamedTuple):
    x: int
    y: int


def gap(a: Placed, b: Placed) -> int:
    return isqrt((a.x - b.x) ** 2 + (a.y - b.y) ** 2)


def sized(dx: int, dy: int, length: int) -> Point:
    """This gives the same direction at another length. No direction counts as north."""
    if not (dx or dy):
        return 0, -length
    was = isqrt((dx * dx + dy * dy) << 16)
    return (dx * length * 512 + was) // (2 * was), (dy * length * 512 + was) // (2 * was)


def capped(dx: int, dy: int, length: int) -> Point:
    return (dx, dy) if dx * dx + dy * dy <= length * length else sized(dx, dy, length)


def veered(dx: int, dy: int, percent: int, length: int) -> Point:
    """This turns aside by so much for every hundred ahead: clockwise, or the other way below 0."""
    return sized(dx * 100 - dy * percent, dy * 100 + dx * percent, length)


@cache
def around(count: int) -> tuple[Point, ...]:
    """These directions are spread evenly round a circle. The first is south."""
    angles = (tau * number / count for number in range(count))
    return tuple((round(1000 * sin(angle)), round(1000 * cos(angle))) for angle in angles)
