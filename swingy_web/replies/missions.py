"""What a mission can be begun with: its kind, and a Quest's map."""

from msgspec import Struct


class MissionKind(Struct):
    """`begin` invites to it, and `victory` heads a win. `most_heroes` counts the leader."""

    id: str
    description: str
    begin: str
    victory: str
    most_heroes: int


class MissionKinds(Struct):
    kinds: list[MissionKind]


class ShippedMap(Struct):
    id: str
    title: str
    description: str


class Maps(Struct):
    maps: list[ShippedMap]


class CheckedMap(Struct):
    """`rows` is its clean form, and `added` what the game will add to it."""

    width: int
    height: int
    rows: tuple[str, ...]
    added: list[str]
