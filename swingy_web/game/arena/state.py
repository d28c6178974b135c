"""The state holds what changes in the Arena."""

from msgspec import Struct

from swingy_web.game.battle.state import Battle, Enemy
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views import Status
from swingy_web.game.core.views.battle import Award


class Sand(Struct, frozen=True):
    """The Arena's board is empty, since nothing is laid out beforehand."""


class Bout(Struct, frozen=True, omit_defaults=True):
    number: int
    band: str
    enemies: tuple[Enemy, ...]
    award: Award | None = None
    gold: int | None = None
    """It was billed at this gold, in place of what its villains are worth."""


class Arena(Struct, frozen=True):
    party: Party
    bout: Bout
    battle: Battle | None = None
    status: Status = "playing"
    clashes: int = 0
    """This counts the turns that rolled dice."""
    other: Bout | None = None
    """Until the party has picked, this band can be fought in place of the bout's."""
    boons_owed: int = 0
    """So many more offers follow the one that waits."""
