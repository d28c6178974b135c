"""These events happen on a Quest. Terrain, keys and tales are named by their ids."""

from typing import Literal

from swingy_web.game.content.villains import Foe
from swingy_web.game.core.events.fact import Fact
from swingy_web.game.core.grid import Cell, Direction
from swingy_web.game.quest.view_types import Omen


class Summoned(Fact, frozen=True, tag="summoned"):
    """The Quest begins, with so much gold for the road."""

    gold: int
    plot: str = "rescue"


class Described(Fact, frozen=True, tag="described"):
    terrain: str
    number: int

    harmless = True


class Befell(Fact, frozen=True, tag="befell"):
    """A tale begins or, after its choice, ends."""

    tale: str
    ending: Literal["lucky", "unlucky", "declined"] | None = None
    answer: int = 1

    def tale_met(self) -> str | None:
        return None if self.ending else self.tale


class Foretold(Fact, frozen=True, tag="foretold"):
    omen: Omen


class Whisked(Fact, frozen=True, tag="whisked"):
    """A tale has moved the party, without a step."""

    start: Cell
    end: Cell


class Gave(Fact, frozen=True, tag="gave"):
    seat: int
    item: str

    repacks = True


class Thirsted(Fact, frozen=True, tag="thirsted"):
    """The limit on healing flasks starts afresh."""

    repacks = True


class Affected(Fact, frozen=True, tag="affected"):
    """A member's hit points or mana changed outside a battle. A loss is negative."""

    seat: int
    hit_points: int = 0
    mana: int = 0


class Paid(Fact, frozen=True, tag="paid"):
    seat: int
    gold: int


class Sighted(Fact, frozen=True, tag="sighted"):
    """A monster is met: walked into, come upon the party, sprung from hiding, or hunted down."""

    villain: Foe
    how: Literal["found", "came", "ambush", "hunted"]
    terrain: str

    harmless = True

    def villains_met(self) -> list[Foe]:
        return [self.villain]


class Confronted(Fact, frozen=True, tag="confronted"):
    """The party faces a key's guardian, or the Dragon."""

    villain: Foe
    guardian: str

    def villains_met(self) -> list[Foe]:
        return [self.villain]


class Searched(Fact, frozen=True, tag="searched"):
    """A hunt found nothing."""


class Scattered(Fact, frozen=True, tag="scattered"):
    """The party fled, and did not choose the way."""

    way: Direction


class Claimed(Fact, frozen=True, tag="claimed"):
    key: str
    held: int
    keeper: str | None = None
    spared: bool = False
    """It was taken by the guardian's second way."""

    repacks = True


class Signposted(Fact, frozen=True, tag="signposted"):
    """The party heard of a landmark."""

    landmark: str
    start: Cell
    cell: Cell


class Reached(Fact, frozen=True, tag="reached-landmark"):
    landmark: str

    harmless = True


class Visited(Fact, frozen=True, tag="visited-landmark"):
    """A landmark's deed was done."""

    landmark: str

    repacks = True


class Overheard(Fact, frozen=True, tag="overheard"):
    """The party learnt this guardian's second way."""

    keeper: str


class Stripped(Fact, frozen=True, tag="stripped"):
    """The rival got to this landmark first."""

    landmark: str


class Tolled(Fact, frozen=True, tag="tolled"):
    """The hour of the wedding has passed."""


class Barred(Fact, frozen=True, tag="barred"):
    """The party came to the gate with keys missing."""

    missing: int


class Rescued(Fact, frozen=True, tag="rescued"):
    score: int
    plot: str = "rescue"


class Rumoured(Fact, frozen=True, tag="rumoured"):
    key: str
    number: int
    village: Cell
    lair: Cell
    keeper: str | None = None

    lasting = True


class Rested(Fact, frozen=True, tag="rested"):
    gold: int


class Traded(Fact, frozen=True, tag="traded"):
    seat: int
    item: str
    how: Literal["buy", "sell", "undo"]
    gold: int

    repacks = True


class Promised(Fact, frozen=True, tag="promised"):
    """A hero earned experience that is paid only if the Quest is won."""

    seat: int
    experience: int


class Drew(Fact, frozen=True, tag="drew"):
    """A lottery ticket was drawn."""

    won: bool


class Guessed(Fact, frozen=True, tag="guessed"):
    number: int
    answer: Literal["right", "higher", "lower"]
    tries_left: int


Event = (
    Summoned | Described | Befell | Affected | Paid | Sighted | Confronted | Searched | Scattered
    | Claimed | Barred | Rescued | Rumoured | Rested | Traded | Promised | Drew | Guessed | Foretold
    | Whisked | Gave | Thirsted | Signposted | Reached | Visited | Overheard | Stripped | Tolled
)  # fmt: skip
