"""What the console reads of a Quest and its maps."""

from msgspec import Struct


class Goal(Struct):
    task: str
    cell: tuple[int, int]


class Guessing(Struct):
    low: int
    high: int
    tries_left: int


class Village(Struct):
    rest: int
    hire: int
    stake: int
    ticket: int
    prizes: int
    guessing: Guessing


class Ware(Struct):
    id: str
    name: str
    text: str
    price: int


class Quest(Struct):
    terrain: str
    keys: list[str]
    goal: Goal
    home: tuple[int, int]
    next: str
    asks: list[str]
    wares: list[Ware]
    village: Village | None = None


class ShippedMap(Struct):
    id: str
    title: str
    description: str


class Maps(Struct):
    maps: list[ShippedMap]


class CheckedMap(Struct):
    rows: list[str]
    added: list[str]
