"""Buttons, keys, the command box, the API and bots all send these words."""

from collections.abc import Callable, Collection
from enum import StrEnum
from typing import NamedTuple

from msgspec import Struct

from swingy_web.game.core.grid import Direction


class Action(StrEnum):
    """These commands take nothing after their word."""

    FIGHT = "fight"
    RUN = "run"
    AUTO = "auto"
    FLEE = "flee"
    KEEP = "keep"
    LEAVE = "leave"
    HIRE = "hire"
    HUNT = "hunt"
    YES = "yes"
    NO = "no"
    RUMOUR = "rumour"
    REST = "rest"
    LOTTERY = "lottery"
    UNDO = "undo"
    RETRAIN = "retrain"
    CASH_OUT = "cash out"
    NUDGE = "nudge"
    RESUME = "resume"
    ABANDON = "abandon"


class Tactic(StrEnum):
    LIGHT = "light"
    HEAVY = "heavy"
    DEFEND = "defend"
    HEAL = "heal"
    SPECIAL = "special"
    ANNOY = "annoy"


class Handling(StrEnum):
    USE = "use"
    WEAR = "wear"
    DROP = "drop"
    REMOVE = "remove"
    BUY = "buy"
    SELL = "sell"
    TEMPER = "temper"
    REFORGE = "reforge"


class FreeCommand(StrEnum):
    """These commands cost no turn."""

    LOOK = "look"
    MAP = "map"
    INVENTORY = "inventory"
    WARES = "wares"
    HELP = "help"
    EXIT = "exit"


def _joined(*parts: object) -> str:
    return " ".join(str(part) for part in parts if part is not None)


class Travel(Struct, frozen=True):
    x: int
    y: int

    def __str__(self) -> str:
        return _joined("travel", self.x, self.y)


class Move(Struct, frozen=True):
    """A hero makes this move in battle. With no target, the likeliest is taken."""

    tactic: Tactic
    target: int | None = None

    def __str__(self) -> str:
        return str(self.tactic) if self.target is None else f"{self.tactic} {self.target}"


class Invoke(Struct, frozen=True):
    """A talent's order, by the talent's id."""

    order: str
    target: int | None = None

    def __str__(self) -> str:
        return _joined(self.order, self.target)


class Handle(Struct, frozen=True):
    """`member` is a number in the party. With no item, `wear` means what was just found."""

    how: Handling
    item: str | None = None
    member: int | None = None

    def __str__(self) -> str:
        return _joined(self.how, self.item, self.member)


class Learn(Struct, frozen=True):
    talent: str

    def __str__(self) -> str:
        return _joined("learn", self.talent)


class Reroll(Struct, frozen=True):
    member: int | None = None

    def __str__(self) -> str:
        return _joined("reroll", self.member)


class Take(Struct, frozen=True):
    """This takes one of the boons on offer, counted from 1."""

    number: int

    def __str__(self) -> str:
        return _joined("take", self.number)


class OwnCommand(Struct, frozen=True):
    """A kind of mission derives its own commands from this. `str` must give their words."""


Command = Direction | Action | Travel | Move | Invoke | Handle | Learn | Reroll | Take | OwnCommand


class Vocabulary(NamedTuple):
    """A kind's own commands begin with these `words`. `read` gives None for any others."""

    words: Collection[str]
    read: Callable[[list[str]], OwnCommand | None]


class Situation(NamedTuple):
    """This settles what a person means by words that could mean two things."""

    carried: Collection[str] = ()
    at_risk: bool = False
