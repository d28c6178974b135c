"""These parts of a reply tell a mission's rules, and the steps of Peril."""

from msgspec import Struct


class Hazard(Struct, frozen=True):
    """A hazard is a rule that holds for a whole mission."""

    id: str
    name: str
    text: str


class Peril(Hazard, frozen=True):
    """A Peril adds this rule to those below it, and pays `treasure` percent more than Peril 0."""

    peril: int
    treasure: int
