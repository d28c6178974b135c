"""The Siege's boons and Peril's rules are data, made of these parts. Each part writes its words.

A part `needs` something that the army must have for it to be of use, and may itself give one.
Its `worth` is roughly the share that it adds to a run, in percent.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterable
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, ClassVar, Literal, NamedTuple

from swingy_web.game.effects.scene import several
from swingy_web.game.effects.words import counted, listed, more
from swingy_web.game.siege.content import BOSSES
from swingy_web.game.siege.vectors import gap

if TYPE_CHECKING:
    from swingy_web.game.siege.state import Raider
    from swingy_web.game.siege.step import Tick

Need = Literal["", "shots", "sweep", "converts", "allies", "aura", "burning", "chilled"]
_NEAR, _FAR, _SOUND_WALL = 300, 500, 7


class Condition(NamedTuple):
    """It holds in about `often` percent of hits."""

    words: str
    holds: Callable[[Tick, Raider], bool]
    often: int
    needs: Need = ""


ALWAYS = Condition("", lambda tick, it: True, 100)
NEAR = Condition(
    " against a villain within three cells", lambda tick, it: gap(it, tick.leader) <= _NEAR, 40
)
FAR = Condition(
    " against a villain five cells away or more",
    lambda tick, it: gap(it, tick.leader) >= _FAR,
    45,
    "shots",
)
STILL = Condition(
    " while you stand still", lambda tick, it: not (tick.leader.dx or tick.leader.dy), 20
)
BOSS = Condition(" against a boss", lambda tick, it: it.kind in BOSSES, 25)
CHILLED = Condition(
    " against a villain with a chill", lambda tick, it: "chilled" in it.spells, 60, "chilled"
)
BURNING = Condition(" while it burns", lambda tick, it: "burning" in it.spells, 60, "burning")
SOUND_WALL = Condition(
    f" while {_SOUND_WALL} stones of the wall stand",
    lambda tick, it: tick.siege.stones >= _SOUND_WALL,
    70,
)


class Moment(NamedTuple):
    """It comes about `often` times in a wave. One with a `period` comes by the clock."""

    words: str
    often: float
    needs: Need = ""
    period: int = 0


HIT = Moment("when your main attack lands", 70)
KILL = Moment("when a villain falls", 10)
HURT = Moment("when you are hit", 2)
SECONDARY = Moment("when you use your secondary", 3)
PICK_UP = Moment("when you pick up a drop", 1.5)
CLEARED = Moment("when a wave is cleared", 1)
ALLY_FALLS = Moment("when an ally falls", 1.5, "allies")


def every(steps: int) -> Moment:
    return Moment(f"every {steps} steps", 180 / steps, period=steps)


@dataclass(frozen=True)
class Action:
    """It happens at the villain of its moment, or else at the leader."""

    gives: ClassVar[Need] = ""
    needs: ClassVar[Need] = ""

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        raise NotImplementedError

    @property
    def words(self) -> str:
        raise NotImplementedError

    @property
    def worth(self) -> float:
        """This is for each time that it happens."""
        raise NotImplementedError


@dataclass(frozen=True)
class On:
    moment: Moment
    then: Action | tuple[Action, ...]
    _: KW_ONLY
    if_: Condition = ALWAYS
    chance: int = 100

    @property
    def needs(self) -> set[Need]:
        return {self.moment.needs, self.if_.needs, *(each.needs for each in several(self.then))}

    @property
    def gives(self) -> set[Need]:
        return {each.gives for each in several(self.then)}

    @property
    def words(self) -> str:
        odds = f"there is a {self.chance}% chance that " if self.chance < 100 else ""
        deeds = listed(each.words for each in several(self.then))
        return f"{self.moment.words}{self.if_.words}, {odds}{deeds}"

    @property
    def worth(self) -> float:
        times = self.moment.often * self.chance * self.if_.often / 100**2
        return times * sum(each.worth for each in several(self.then))


@dataclass(frozen=True)
class Dial:
    """A dial bends one rule. The rules read the sum of the amounts of each sort."""

    amount: int = 1

    phrase: ClassVar[str]
    """It is a template that may use {amount}, {more} and {villains}."""
    rate: ClassVar[float] = 0
    """It is the worth of one unit of the amount."""
    need: ClassVar[Need] = ""
    gift: ClassVar[Need] = ""

    @property
    def needs(self) -> set[Need]:
        return {self.need}

    @property
    def gives(self) -> set[Need]:
        return {self.gift}

    @property
    def words(self) -> str:
        size = abs(self.amount)
        return self.phrase.format(
            amount=size, more=more(self.amount), villains=counted(size, "more villain")
        )

    @property
    def worth(self) -> float:
        return self.amount * self.rate


@dataclass(frozen=True)
class Force(Dial):
    if_: Condition = ALWAYS

    @property
    def needs(self) -> set[Need]:
        return {self.if_.needs}

    @property
    def words(self) -> str:
        return f"you hit with {more(self.amount)} force{self.if_.words}"

    @property
    def worth(self) -> float:
        return self.amount * self.if_.often / 100


class Pierces(Dial):
    phrase, rate, need = "your shots fly on through {villains}", 7, "shots"


class Bounces(Dial):
    phrase, rate, need = "a shot that lands leaps on to {villains}", 35, "shots"


class Splits(Dial):
    phrase = "you fire a shot to either side too, with {amount}% of the force"
    rate, need = 0.7, "shots"


class Seeks(Dial):
    phrase, rate, need = "your shots bend towards the nearest villain", 40, "shots"


class Reach(Dial):
    phrase, rate, need = "your sweep has {more} reach", 1.2, "sweep"


class Whirls(Dial):
    phrase, rate, need = "your sweep goes all the way round", 30, "sweep"


class Throws(Dial):
    phrase = "your sweep also throws a shot, with {amount}% of its force"
    rate, need, gift = 1.0, "sweep", "shots"


class Parries(Dial):
    phrase, rate, need = "your sweep knocks back {amount} more of the villains' shots", 35, "sweep"


class Charges(Dial):
    phrase, rate = "your secondary gains {more} charge", 0.45


class Lasts(Dial):
    phrase, rate, need = "your secondary lasts {amount}% longer", 0.5, "aura"


class Pace(Dial):
    phrase, rate = "you move {amount}% faster", 0.9


class Grasp(Dial):
    phrase, rate = "you pick up drops from {amount}% further away", 0.04


class Luck(Dial):
    phrase, rate = "villains drop things {amount}% more often", 0.15


class Posts(Dial):
    phrase, rate, need = "your army has {amount} more posts", 3, "converts"


class Drills(Dial):
    phrase, rate, need = "your allies fire twice as often", 20, "allies"


class Blues(Dial):
    phrase, rate, need = "a villain's chance to be blue is {amount} points more", 1.2, "converts"


class ShotSpeed(Dial):
    phrase = "villains' shots fly {amount}% faster"


class Crowds(Dial):
    phrase = "each wave has {villains}, and they come sooner"


class Heartless(Dial):
    phrase = "no hearts drop, and a boss renews no flasks"


class Crossfire(Dial):
    phrase = "a villain's shot comes with a second, aimed at where you are going"


class Breaches(Dial):
    phrase = "villains hit with {more} force for each stone that the wall lacks"


class LastWords(Dial):
    phrase = "a villain fires {amount} shots as it falls"


class Tireless(Dial):
    phrase = "villains pause {amount}% less between their moves and their shots"


class Veterans(Dial):
    phrase = "villains are as strong as those of {amount} waves later"


Part = Dial | On


def sentences(parts: Iterable[Part]) -> str:
    return " ".join(f"{each.words[0].upper()}{each.words[1:]}." for each in parts)


class Effects:
    """These are all the parts that hold in one Siege, sorted for a step to look up."""

    def __init__(self, parts: Iterable[Part]) -> None:
        self.dials: defaultdict[type[Dial], int] = defaultdict(int)
        self.forces: list[Force] = []
        self.triggers: dict[Moment, list[On]] = {}
        for part in parts:
            if isinstance(part, On):
                self.triggers.setdefault(part.moment, []).append(part)
            elif isinstance(part, Force):
                self.forces.append(part)
            else:
                self.dials[type(part)] += part.amount
        self.clocks = [moment for moment in self.triggers if moment.period]
