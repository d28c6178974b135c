"""This module holds the things that carry effects. Their ids are stored, and no two entries share
one.
"""

from dataclasses import KW_ONLY, dataclass
from functools import cached_property
from typing import ClassVar, Literal

from swingy_web.game.effects.actions import Action
from swingy_web.game.effects.actions.statuses import Inflict
from swingy_web.game.effects.passives import Passive, SkipsTurns
from swingy_web.game.effects.scene import several
from swingy_web.game.effects.triggers import Deed, On, Order
from swingy_web.game.effects.who import ME
from swingy_web.game.effects.words import counted, listed, spoken

Effect = On | Passive | Order
Place = Literal["duel", "siege"]

_BLOWS = frozenset({"deals", "takes", "criticals", "pierces"})
# What the simpler engines can count, by the place and by whether a hero has it.
_COUNTED: dict[tuple[Place, bool], frozenset[str]] = {
    ("duel", True): _BLOWS | {"first"},
    ("duel", False): _BLOWS | {"first", "rises"},
    ("siege", True): _BLOWS,
    ("siege", False): _BLOWS | {"rises", "drains"},
}
_PLACES: dict[Place, str] = {"duel": "an Escape's fights", "siege": "the Siege"}


@dataclass(frozen=True, eq=False)
class Entry:
    """`flavour` is for wit. What the entry does is told by `text`, which its parts write."""

    id: str
    name: str
    _: KW_ONLY
    effect: Effect | tuple[Effect, ...] = ()
    icon: str = ""
    flavour: str = ""

    of_hero: ClassVar[bool] = True
    announced: ClassVar[bool] = True
    """It says whether the play-by-play names it when one of its triggers does something."""

    @cached_property
    def effects(self) -> tuple[Effect, ...]:
        return several(self.effect)

    @cached_property
    def order(self) -> Order | None:
        return next((each for each in self.effects if isinstance(each, Order)), None)

    @cached_property
    def worth(self) -> float:
        """It returns what it adds to its bearer, in plain blows a round."""
        return sum(each.worth for each in self.effects)

    @cached_property
    def gives(self) -> frozenset["Status"]:
        deeds = (each for each in self.effects if isinstance(each, Deed))
        actions = (action for deed in deeds for action in several(deed.then))
        given = (action for action in actions if isinstance(action, Inflict))
        # A harm that its bearer suffers is a price, which nothing can pay off.
        return frozenset(it.status for it in given if not (it.status.harmful and it.to is ME))

    def works_in(self, place: Place) -> bool:
        """All of it works or none, so that nobody has a gift without its price."""
        counted = _COUNTED[place, self.of_hero]
        return all(isinstance(it, Passive) and it.plain_field in counted for it in self.effects)

    @cached_property
    def rule(self) -> str:
        return " ".join(spoken(each.words, of_hero=self.of_hero) for each in self.effects)

    @cached_property
    def text(self) -> str:
        places = [words for place, words in _PLACES.items() if self.works_in(place)]
        where = listed(["battles", *places]) if places else "battles only"
        return f"{self.rule} Works in {where}."


@dataclass(frozen=True, eq=False)
class Status(Entry):
    """Given again, it adds its turns if it `stacks`. When it ends, it `leaves` another a while.

    One that lasts `until_hit` ends early, with the first blow that lands on its bearer.
    """

    adjective: str
    _: KW_ONLY
    harmful: bool = True
    stacks: bool = False
    until_hit: bool = False
    leaves: "Status | None" = None

    of_hero = announced = False

    @cached_property
    def skips_turns(self) -> bool:
        return any(isinstance(each, SkipsTurns) for each in self.effects)

    @cached_property
    def text(self) -> str:
        stacks = " More of it lasts longer." if self.stacks else ""
        after = f" Afterwards it is {self.leaves.adjective}." if self.leaves else ""
        ends = " It ends once a blow has landed." if self.until_hit else ""
        return f"On a fighter in a battle: {self.rule}{stacks}{ends}{after}"


@dataclass(frozen=True, eq=False)
class Talent(Entry):
    hero_class: str | None
    """It is None for a talent that every class may learn."""
    _: KW_ONLY
    needs: Status | tuple[Status, ...] = ()
    """It pays these off, so it is offered only to a hero who can give one of them."""


@dataclass(frozen=True, eq=False, kw_only=True)
class Boon(Entry):
    """The whole party has it for one mission. A kind with parts of its own overrides `text`."""

    family: str = ""
    """Offers lean to the families that are held."""
    needs: Status | tuple[Status, ...] = ()
    """It pays these off, so it is offered only to a party that can give one of them."""
    after: tuple[str, ...] = ()
    """It is offered only to a party that holds one of these boons."""
    classes: tuple[str, ...] = ()
    """It is offered only to a party with one of these classes."""
    company: bool = False
    """It is never offered to a hero who is alone."""

    @cached_property
    def orders(self) -> frozenset[str]:
        """Its triggers wait for these orders, so it is no use to a party that cannot give them."""
        moments = (each.moment for each in self.effects if isinstance(each, On))
        return frozenset(moment.by for moment in moments if moment.by)


class Relic(Entry):
    pass


class WeaponProperty(Entry):
    pass


class Power(Entry):
    """It is a villain's own trait."""

    of_hero = False


@dataclass(frozen=True, eq=False, kw_only=True)
class Technique(Entry):
    """A villain's own move. `line` tells of it, with {who} for the villain.

    It first spends `windup` turns, each told by `warning`. A stun or an interruption breaks the
    wind-up, and so does losing `breaks_at` percent of its health meanwhile.
    """

    then: Action | tuple[Action, ...]
    line: str
    windup: int = 0
    warning: str = "{who} winds up."
    breaks_at: int = 0

    of_hero = False

    @cached_property
    def deed(self) -> Deed:
        return Deed(self.then)

    @cached_property
    def text(self) -> str:
        wait = f"after winding up for {counted(self.windup, 'turn')}, " if self.windup else ""
        text = spoken(wait + self.deed.phrase, of_hero=False)
        if self.breaks_at:
            return f"{text} Taking {self.breaks_at}% of its health meanwhile breaks the wind-up."
        return text
