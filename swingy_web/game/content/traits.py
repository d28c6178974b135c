"""Traits are parts: any villain can be given any of them."""

from collections.abc import Iterable
from typing import TypeVar

from msgspec import Struct


class _Trait(Struct, frozen=True, tag_field="type"):
    pass


class Keen(_Trait, frozen=True, tag="keen"):
    """So many of its blows are critical."""

    percent: int


class RisesOnce(_Trait, frozen=True, tag="rises"):
    """Once in a battle it gets up again, with so much of its hit points."""

    percent: int


class Drains(_Trait, frozen=True, tag="drains"):
    """It heals by so much of the damage that it deals."""

    percent: int


class Piercing(_Trait, frozen=True, tag="piercing"):
    """Its blows bypass defense."""


class Timid(_Trait, frozen=True, tag="timid"):
    """Below so much of its hit points, it runs from the battle on so many of its turns."""

    below_percent: int
    percent: int


Trait = Keen | RisesOnce | Drains | Piercing | Timid
T = TypeVar("T", bound=Trait)


def find(traits: Iterable[Trait], kind: type[T]) -> T | None:
    return next((trait for trait in traits if isinstance(trait, kind)), None)
