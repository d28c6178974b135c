"""Other features follow a mission through these hooks."""

from collections.abc import Collection
from typing import NamedTuple

from swingy_web.game.core.events.land import Avenged, Mourned
from swingy_web.game.core.graves import Grave
from swingy_web.game.core.party.state import Party
from swingy_web.game.kind import AnyKind
from swingy_web.hooks import Hook
from swingy_web.missions.saved import SavedMission
from swingy_web.missions.saves import Record


class Played(NamedTuple):
    """`mission` and `before` are from before the turn, but the seats are as the turn left them.

    All subscribers go by the one `moment`, so that midnight cannot fall between two of them.
    """

    mission: SavedMission
    before: Party
    record: Record
    moment: int
    feats: str
    """These are the mission's, with this turn's."""

    @property
    def ended(self) -> bool:
        return self.record.view.status != "playing"


class Setting(NamedTuple):
    """A party of that `level` is about to set out. Subscribers add hazards' ids, or a grave."""

    kind: AnyKind
    level: int
    player_ids: Collection[int]
    twists: list[str]
    graves: list[Grave]


class Inscription(NamedTuple):
    """A screen tells of a grave. Subscribers rewrite the `lines`. A watcher is no `reader`."""

    mission_id: str
    reader: int | None
    event: Mourned | Avenged
    lines: list[str]


class Recount(NamedTuple):
    """A player is looking at a mission's ending. Subscribers add sentences to `lines`."""

    mission_id: str
    player_id: int
    is_lost: bool
    is_first_lesson: bool
    lines: list[str]


setting_out = Hook[[Setting]]()
"""It precedes a ranked mission of the players' own heroes, alone or in co-op."""

inscribing = Hook[[Inscription]]()
recounting = Hook[[Recount]]()
"""Their subscribers only read."""

played = Hook[[Played]]()
"""It follows every ranked turn, so a subscriber must return quickly from one that it ignores.

The players of all seats are locked.
"""

vacated = Hook[[str, int]]()
"""It is given the mission's id and the seat, when a party goes on without a hero."""

deleting = Hook[[list[str]]]()
"""It is given the ids of missions that nobody may reach any longer."""
