"""These events happen only in an Escape."""

from swingy_web.game.content.villains import Foe
from swingy_web.game.core.events.fact import Fact
from swingy_web.game.escape.view_types import Habit, Price


class Began(Fact, frozen=True, tag="began"):
    side: int
    belts: int


class Surveyed(Fact, frozen=True, tag="surveyed"):
    theme: str


class Journeyed(Fact, frozen=True, tag="journeyed"):
    """The hero has followed a road. `number` counts the earlier journeys."""

    theme: str
    number: int

    harmless = True


class Stirred(Fact, frozen=True, tag="stirred"):
    """A villain has started to move, or has risen."""

    villain: Foe
    habit: Habit

    harmless = True


class Pounced(Fact, frozen=True, tag="pounced"):
    villain: Foe

    harmless = True

    def villains_met(self) -> list[Foe]:
        return [self.villain]


class Hailed(Fact, frozen=True, tag="hailed"):
    """The hero faces the guard of a site. `warden` is None for one that has no title."""

    villain: Foe
    warden: str | None

    harmless = True

    def villains_met(self) -> list[Foe]:
        return [self.villain]


class Rattled(Fact, frozen=True, tag="rattled"):
    """The hero has tried a site whose guard still stands."""

    site: str

    harmless = True


class Unsealed(Fact, frozen=True, tag="unsealed"):
    site: str
    ref: str = ""


class Knelt(Fact, frozen=True, tag="knelt"):
    """The hero is at an altar. If it offers nothing, `refusal` says why."""

    price: Price
    amount: int
    refusal: str = ""


class Sacrificed(Fact, frozen=True, tag="sacrificed"):
    price: Price
    amount: int


class Dared(Fact, frozen=True, tag="dared"):
    """The hero has won a fight that showed this chance, which is paid for."""

    win_chance: float


class Snacked(Fact, frozen=True, tag="snacked"):
    healed: int


class Wielded(Fact, frozen=True, tag="wielded"):
    """The hero has used the power of this class, and so many villains are gone."""

    hero_class: str
    mana: int
    villains: int


class Escaped(Fact, frozen=True, tag="escaped"):
    score: int
    theme: str = ""


Event = (
    Began | Surveyed | Journeyed | Stirred | Pounced | Hailed | Rattled | Unsealed | Knelt
    | Sacrificed | Dared | Snacked | Wielded | Escaped
)  # fmt: skip
