"""Other features follow an account through these hooks. The players concerned are locked."""

from typing import NamedTuple

from swingy_web.hooks import Hook
from swingy_web.schemas.accounts import Renamed


class Merger(NamedTuple):
    """A guest's things go to their heir. The roster adds to `renamed`."""

    guest_id: int
    heir_id: int
    renamed: list[Renamed]


merging = Hook[[Merger]]()

blocking = Hook[[int, int]]()
"""It is given the id of a player, and then of the one whom they have blocked."""

# These are given the player's id.
signed_up = Hook[[int]]()
renamed = Hook[[int]]()  # The player, or one of their heroes, has a new name.
banned = Hook[[int]]()
unbanned = Hook[[int]]()
deleting = Hook[[int]]()
