"""The effects that bend a rule for as long as a fighter has them.

Each class is a dial that the battle reads with `Melee.dial`, which totals the amounts.
"""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, ClassVar

from swingy_web.game.effects.conditions import Conditional
from swingy_web.game.effects.scene import MEANS, Means, Scene
from swingy_web.game.effects.words import counted, more

if TYPE_CHECKING:
    from swingy_web.game.effects.entries import Status


@dataclass(frozen=True)
class Passive(Conditional):
    """`by` limits it to one order or kind of blow. The TARGET is the other fighter of a blow."""

    amount: int = 1
    _: KW_ONLY
    by: Means | None = None

    phrase: ClassVar[str]
    """It is a template that may use <amount>, <more>, <percent more> and <means>."""
    rate: ClassVar[float]
    """It is the worth of one unit of its amount, in plain blows a round."""
    plain: ClassVar[str | None] = None
    """It is the field of `Plain` that it adds to, where it has no condition."""

    @staticmethod
    def total(amounts: Iterable[int]) -> int:
        """It is what a fighter gets from several of one kind."""
        return sum(amounts)

    def reading(self, scene: Scene) -> int:
        return self.amount * self.times(scene) if self.by in (None, scene.by) else 0

    @property
    def plain_field(self) -> str | None:
        return self.plain if self.is_steady and not self.by else None

    @property
    def worth(self) -> float:
        return self.amount * self.rate * self.usual_times * (0.35 if self.by else 1)

    @property
    def words(self) -> str:
        means = MEANS[self.by] if self.by else "any blow"
        phrase = self.phrase.replace("<amount>", str(abs(self.amount))).replace("<means>", means)
        phrase = phrase.replace(" with any blow", "").replace(" against any blow", "")
        phrase = phrase.replace("<more>", "more" if self.amount > 0 else "less")
        return phrase.replace("<percent more>", more(self.amount)) + self.proviso


class Deals(Passive):
    phrase, rate, plain = "{you} put{s} <percent more> force into <means>", 0.012, "deals"


class Takes(Passive):
    phrase, rate, plain = "<means> hits {them} with <percent more> force", -0.01, "takes"


class Criticals(Passive):
    phrase = "{your} chance of a critical with <means> is <amount> points <more>"
    rate, plain = 0.01, "criticals"


class Pierces(Passive):
    phrase, rate, plain = "{you} bypass{es} defense with <means>", 0.25, "pierces"


class Defenseless(Passive):
    phrase, rate = "{your} defense counts for nothing against <means>", -0.25


class StrikesFirst(Passive):
    phrase, rate, plain = "{you} act{s} first in every round", 0.1, "first"


class Rises(Passive):
    phrase, rate, plain = "once a battle, {you} rise{s} again with <amount>% health", 0.008, "rises"

    @staticmethod
    def total(amounts: Iterable[int]) -> int:
        """A fighter rises only once, so the strongest counts."""
        return max(amounts)


class Lifesteal(Passive):
    phrase, rate, plain = "{you} heal{s} by <amount>% of what <means> deals", 0.007, "drains"


class Speed(Passive):
    phrase, rate = "{you} {have} <amount> <more> speed", 0.01


class Evades(Passive):
    phrase, rate = "<means> misses {them} <amount>% of the time", 0.01


class Covers(Passive):
    phrase, rate = "a foe who picks one target must pick {them}", 0.2


class Recovers(Passive):
    phrase, rate = "healing does <percent more> for {them}, flasks and Life share aside", 0.002


class Mends(Passive):
    phrase, rate = "the healing that {you} give{s} does <percent more>, Life share aside", 0.002


class Armor(Passive):
    phrase, rate = "{you} {have} <percent more> defense against <means>", 0.0025


class Lingers(Passive):
    rate = 0.1

    @property
    def words(self) -> str:
        change = f"{counted(abs(self.amount), 'turn')} {'more' if self.amount > 0 else 'less'}"
        return f"any status that {{you}} give{{s}}, but a stun, lasts {change}{self.proviso}"


class Persuades(Passive):
    phrase, rate = "{your} chance with a bribe is <amount> points <more>", 0.005


class SkipsTurns(Passive):
    phrase, rate = "{you} lose{s} {your} turn, and any wind-up", -1.2


class Sluggish(Passive):
    phrase, rate = "a heavy attack is never too slow to hit {them}", -0.3


class Unstoppable(Passive):
    phrase, rate = "nothing can make {them} lose a turn", 0.1


class Costs(Passive):
    """It needs a `by`. No order costs less than nothing."""

    phrase, rate = "<means> costs <amount> <more> mana", -0.05


class Forbids(Passive):
    """It needs a `by`. A light attack cannot be forbidden, so a hero always has an order."""

    phrase, rate = "{you} cannot use <means>", -0.4


class NeverFails(Passive):
    """A blow of that kind always hits. With `by="annoy"`, the annoyed always miss."""

    phrase, rate = "<means> never fails {them}", 1


@dataclass(frozen=True, kw_only=True)
class Immune(Passive):
    """It keeps off one status, or else every harmful one."""

    to: Status | None = None

    rate = 0.1

    def reading(self, scene: Scene) -> int:
        return self.times(scene) if self.to is None or self.to.id == scene.by else 0

    @property
    def words(self) -> str:
        what = f"be {self.to.adjective}" if self.to else "be given a harmful status"
        return f"{{you}} cannot {what}{self.proviso}"
