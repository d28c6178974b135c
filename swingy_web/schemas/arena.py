"""This is the Arena's part of a mission."""

from swingy_web.game.core.views.battle import ArenaView, BandView
from swingy_web.schemas.battle import Combatant


class Band(BandView, frozen=True):
    villains: tuple[Combatant, ...]


class Arena(ArenaView, frozen=True):
    """This bout is being fought, or is next. While it is fought, `villains` is empty.

    While there are two `bands` to pick from, the other fields tell of the first.
    """

    villains: tuple[Combatant, ...]
    bands: tuple[Band, ...] = ()
