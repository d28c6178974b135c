"""These events happen in a Siege. Shots and hits are too many to tell, so the view shows them."""

from swingy_web.game.content.villains import Foe
from swingy_web.game.core.events.fact import Fact
from swingy_web.game.siege.content import STONES, Mark


class Stormed(Fact, frozen=True, tag="stormed"):
    """A wave begins."""

    wave: int
    villains: int


class Repelled(Fact, frozen=True, tag="repelled"):
    """A wave is cleared. Its pay is handed over when the Siege ends."""

    wave: int
    experience: int
    gold: int
    stones: int = STONES
    """So many stones of the wall stood."""


class Arrived(Fact, frozen=True, tag="arrived"):
    kind: str
    marks: tuple[Mark, ...]
    name: str | None

    quiet = True

    def villains_met(self) -> list[Foe]:
        return [Foe(self.kind)]


class Slipped(Fact, frozen=True, tag="slipped"):
    """A villain has left the field."""

    kind: str
    returns: bool
    stones: int = 0
    """It cost the wall so many."""


class Warned(Fact, frozen=True, tag="boss_warned"):
    """A boss is about to enter."""

    kind: str


class Toppled(Fact, frozen=True, tag="boss_toppled"):
    kind: str

    quiet = True


class Impatient(Fact, frozen=True, tag="impatient"):
    """The wave has lasted too long."""


class PickedUp(Fact, frozen=True, tag="picked_up"):
    look: str


class Converted(Fact, frozen=True, tag="converted"):
    kind: str
    name: str | None


class Unleashed(Fact, frozen=True, tag="unleashed"):
    """A secondary of this name was used."""

    secondary: str

    quiet = True


class Charged(Fact, frozen=True, tag="charged"):
    secondary: str

    quiet = True


class Wounded(Fact, frozen=True, tag="wounded"):
    """The leader was hit."""

    damage: int
    left: int

    quiet = True


class Downed(Fact, frozen=True, tag="downed"):
    """An ally of this `kind` has fallen, or else the hero."""

    kind: str | None
    survivors: int


class Overrun(Fact, frozen=True, tag="overrun"):
    wave: int
    beaten: int


Event = (
    Stormed | Repelled | Arrived | Slipped | Converted | Unleashed | Charged | Wounded | Downed
    | Overrun | Warned | Toppled | Impatient | PickedUp
)  # fmt: skip
