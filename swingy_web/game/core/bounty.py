"""A bounty is a small task for one day, which the events of a mission advance."""

from collections.abc import Callable, Sequence
from typing import Any, NamedTuple

from swingy_web.game.core.events import Event
from swingy_web.game.core.events.battle import Fighter


class Deed(NamedTuple):
    """This is one event, with its turn's view and the fighters that its numbers count into."""

    event: Any
    view: Any
    fighters: Sequence[Fighter] = ()
    later: Sequence[Event] = ()
    """These events follow it in the turn."""

    def is_ally(self, fighter: int) -> bool:
        return self.fighters[fighter].is_ally


class Candidate(NamedTuple):
    """This is a hero who might be set a bounty. They have opened that `peril` in its kind."""

    hero_class: str
    level: int
    talents: tuple[str, ...] = ()
    peril: int = 0


class Bounty(NamedTuple):
    id: str
    """It is stored, and has at most 16 characters."""
    task: str
    """It is an order, in which {n} stands for the `need`."""
    icon: str
    need: int
    on: type[Event]
    """Only an event of this type can advance it, so other turns spend no time on it."""
    counts: Callable[[Deed], object] = lambda deed: True
    suits: Callable[[Candidate], object] = lambda hero: True
    """It is dealt only to a player who has such a hero."""
    at_once: bool = False
    """It must be done within one mission. This is for what a fresh start would make easy."""

    @property
    def text(self) -> str:
        return self.task.format(n=self.need)


def from_level(level: int) -> Callable[[Candidate], bool]:
    return lambda hero: hero.level >= level


def from_peril(peril: int) -> Callable[[Candidate], bool]:
    return lambda hero: hero.peril >= peril
