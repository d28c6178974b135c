"""These events happen to the party and its things. `seat` counts into the party."""

from typing import Literal

from swingy_web.game.content.villains import Foe
from swingy_web.game.core.events.fact import Fact

Reason = Literal["battle", "victory", "event"]


class Beaten(Fact, frozen=True, tag="beaten"):
    villain: Foe

    def villains_met(self) -> list[Foe]:
        return [self.villain]


class Died(Fact, frozen=True, tag="died"):
    seat: int

    repacks = True


class Gained(Fact, frozen=True, tag="gained"):
    seat: int
    experience: int
    reason: Reason


class Levelled(Fact, frozen=True, tag="levelled"):
    seat: int
    level: int

    repacks = True


class Revived(Fact, frozen=True, tag="revived"):
    """A fallen member rose with 1 hit point, after a battle that the others survived."""

    seat: int


class Looted(Fact, frozen=True, tag="looted"):
    """The party found this gold, which is then split among the heroes."""

    gold: int


class Found(Fact, frozen=True, tag="found"):
    seat: int
    item: str


class Handled(Fact, frozen=True, tag="handled"):
    seat: int
    item: str
    how: Literal["wear", "keep", "leave", "drop"]

    repacks = True


class Used(Fact, frozen=True, tag="used"):
    """`amount` is the hit points or mana that it gave to `seat`."""

    seat: int
    item: str
    amount: int = 0

    repacks = True


class Hired(Fact, frozen=True, tag="hired"):
    """A hireling was rolled, or rolled again."""

    seat: int


class BoonsOffered(Fact, frozen=True, tag="boons_offered"):
    boons: tuple[str, ...]

    quiet = True


class BoonTaken(Fact, frozen=True, tag="boon_taken"):
    boon: str

    repacks = True


class BoonsDeclined(Fact, frozen=True, tag="boons_declined"):
    pass


class Stalled(Fact, frozen=True, tag="stalled"):
    """This hero's player is away from a co-op party, so the hero acts alone."""

    seat: int


class Returned(Fact, frozen=True, tag="returned"):
    seat: int


class Departed(Fact, frozen=True, tag="departed"):
    """This hero's player has left a co-op party, and the others go on."""

    seat: int


class Introduced(Fact, frozen=True, tag="introduced"):
    """A hero meets something for the first time, and this `line` explains it."""

    topic: str
    line: str

    harmless = lasting = True


class PerilOpened(Fact, frozen=True, tag="peril_opened"):
    """This hero may now choose this Peril, which adds the rule `hazard`."""

    seat: int
    peril: int
    hazard: str


class Abandoned(Fact, frozen=True, tag="abandoned"):
    repacks = True


Event = (
    Beaten | Died | Gained | Levelled | Revived | Looted | Found | Handled | Used | Hired
    | Stalled | Returned | Departed | Abandoned
    | Introduced | PerilOpened | BoonsOffered | BoonTaken | BoonsDeclined
)  # fmt: skip
