"""These replies list the kinds of mission, and show a mission at one turn."""

from typing import Any

from msgspec import UNSET, Struct, UnsetType, field

from swingy_web.game.core.views import View
from swingy_web.game.core.views.party import Loot, MemberView
from swingy_web.game.core.views.stakes import Stakes
from swingy_web.schemas.arena import Arena
from swingy_web.schemas.battle import Battle, Facing
from swingy_web.schemas.perils import Hazard, Peril
from swingy_web.schemas.quest import Quest
from swingy_web.schemas.siege import Siege
from swingy_web.schemas.things import Belonging

Event = dict[str, Any]
"""An event is untyped, so that one of a newer server needs nothing but its `text`."""


class MissionKind(Struct):
    """`begin` labels its button, `victory` heads a win, and `most_heroes` counts the leader.

    `opened_by` says what a hero must do at one Peril to open the next.
    """

    id: str
    description: str
    begin: str
    victory: str
    most_heroes: int
    perils: list[Peril] = field(default_factory=list)
    opened_by: str = ""


class MissionKinds(Struct):
    kinds: list[MissionKind]


class Member(MemberView, frozen=True, kw_only=True):
    """A hireling has no `id`. `belongings` tells each item in `worn` and `pack` once."""

    id: int | None
    name: str
    level_began_at: int
    belongings: tuple[Belonging, ...]


class Find(Loot, frozen=True, kw_only=True):
    """The `text` sets a find beside what is worn in its place."""

    text: str


class Signal(Struct, frozen=True):
    number: int
    seat: int
    phrase: str
    text: str


class Mission(View, frozen=True, kw_only=True):
    """The `commands` are those that take a turn now, without the ones that need coordinates.

    `mode` is empty, coop, daily, challenge or contest. `seat` is the viewer's place in the party.
    `view_turn` is the turn that all but the `events` show, which in a replay may be before `turn`.
    A kind with no field of its own has its figures in `part`, and may draw them in `picture`.
    At the end, `aftermath` tells of the bounties that it advanced and of its blow to the Warlord.
    Only a contest's mission has `seconds_left`. If they run out, it shows as abandoned.
    """

    party: tuple[Member, ...]
    loot: Find | None = None
    battle: Battle | None = None
    encounter: Facing | None = None  # type: ignore[assignment]
    hazards: tuple[Hazard, ...] = ()  # type: ignore[assignment]
    arena: Arena | None = None
    quest: Quest | None = None
    siege: Siege | None = None
    part: dict[str, Any] | None = None
    picture: list[str] | None = None
    id: str
    kind: str
    mode: str
    title: str
    seat: int
    turn: int
    view_turn: int = 0
    stakes: Stakes = Stakes("")
    signals: list[Signal]
    events: list[Event]
    aftermath: tuple[str, ...] = ()
    seconds_left: int | UnsetType = UNSET

    @property
    def own(self) -> Member:
        """This is the viewer's hero."""
        return self.party[self.seat]

    @property
    def is_coop(self) -> bool:
        return self.mode == "coop"
