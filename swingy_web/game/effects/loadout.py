"""This module holds all of one fighter's effects, sorted once so that a moment finds its own at a
glance.
"""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from swingy_web.game.effects.entries import Entry, Place
from swingy_web.game.effects.moments import Moment
from swingy_web.game.effects.passives import Passive
from swingy_web.game.effects.triggers import On, Order


class Plain(NamedTuple):
    """The effects that come down to a number, which a forecast, a Siege and a rating can use."""

    deals: int = 0
    takes: int = 0
    criticals: int = 0
    pierces: int = 0
    first: int = 0
    rises: int = 0
    drains: int = 0


NOTHING = Plain()


class Loadout:
    def __init__(self, entries: Iterable[Entry]) -> None:
        self.entries = tuple(entries)
        self.triggers: dict[type[Moment], list[tuple[Entry, int, On]]] = {}
        self.dials: dict[type[Passive], list[tuple[str, Passive]]] = {}
        self.orders: dict[str, Order] = {}
        self.edge = 0.0
        """It is the worth of all that `plain` leaves out, in plain blows a round."""
        for entry in self.entries:
            for number, effect in enumerate(entry.effects):
                if isinstance(effect, On):
                    hooked = self.triggers.setdefault(type(effect.moment), [])
                    hooked.append((entry, number, effect))
                elif isinstance(effect, Order):
                    self.orders[entry.id] = effect
                else:
                    self.dials.setdefault(type(effect), []).append((entry.id, effect))
                if not (isinstance(effect, Passive) and effect.plain_field):
                    self.edge += effect.worth
        self.edge = round(self.edge, 3)  # So that every Python version rates a band alike.
        self.plain = _plain(self.entries)
        self.in_duel, self.in_siege = self._plain_in("duel"), self._plain_in("siege")

    def _plain_in(self, place: Place) -> Plain:
        return _plain(entry for entry in self.entries if entry.works_in(place))


def _plain(entries: Iterable[Entry]) -> Plain:
    sums: Counter[str] = Counter()
    for entry in entries:
        for effect in entry.effects:
            if isinstance(effect, Passive) and (field := effect.plain_field):
                sums[field] = effect.total([sums[field], effect.amount])
    return Plain(**sums)
