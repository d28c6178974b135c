"""These replies list the talents, the statuses and the boons."""

from msgspec import Struct, field


class Talent(Struct):
    """`class` is null for a talent that every class may learn."""

    id: str
    name: str
    text: str
    flavour: str
    hero_class: str | None = field(name="class")


class Talents(Struct):
    talents: list[Talent]


class Status(Struct):
    id: str
    name: str
    text: str
    harmful: bool


class Statuses(Struct):
    statuses: list[Status]


class Boon(Struct):
    """`kind` is the one kind of mission that offers it, or null for a boon for any battle."""

    id: str
    name: str
    text: str
    flavour: str
    family: str
    kind: str | None


class Boons(Struct):
    boons: list[Boon]
