"""A view is what a player may see. Templates, the API, bots and the log get nothing else."""

from typing import Any, Literal, TypeVar

from msgspec import Struct
from msgspec.structs import asdict

from swingy_web.game.core.views.battle import BattleView
from swingy_web.game.core.views.land import Encounter, MapView
from swingy_web.game.core.views.party import Loot, MemberView, OfferedBoon, Tally

Status = Literal["playing", "won", "lost", "abandoned"]
Seen = TypeVar("Seen", bound="View")


class View(Struct, frozen=True, kw_only=True):
    """A kind of mission that shows more subclasses this, with one field named for the kind."""

    status: Status
    commands: tuple[str, ...]
    party: tuple[MemberView, ...]
    tally: Tally
    map: MapView | None = None
    encounter: Encounter | None = None
    loot: Loot | None = None
    battle: BattleView | None = None
    waiting_for: int | None = None
    boons: tuple[str, ...] = ()
    offer: tuple[OfferedBoon, ...] | None = None
    peril: int = 0
    hazards: tuple[str, ...] = ()

    def extended(self, shape: type[Seen], **fields: Any) -> Seen:
        """This gives the same view as a kind's own, with more fields or other values."""
        return shape(**asdict(self) | fields)
