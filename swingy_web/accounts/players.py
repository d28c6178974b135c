"""Whatever changes a player's things locks the player here first."""

from collections.abc import Collection
from typing import NamedTuple

from sqlalchemy import bindparam, select

from swingy_web.accounts import hooks, revisions  # noqa: F401 (`revisions` listens to the session.)
from swingy_web.accounts.models import PlayerRow
from swingy_web.database import clock
from swingy_web.database.transactions import locked
from swingy_web.errors import NotSignedIn
from swingy_web.extensions import db

SIGNED_OUT = "Your sign-in has ended. Sign in again to go on."
MISSING = "There is no such player."

_NAME = select(PlayerRow.name).filter_by(id=bindparam("player"))


class Account(NamedTuple):
    """This is a player's row as it was read, so that a transaction can tell if it has changed."""

    id: int
    name: str | None
    password_hash: str | None
    recovery_hash: str | None
    banned: bool = False
    unlocked_until: int = 0

    @classmethod
    def of(cls, row: PlayerRow) -> "Account":
        return cls._make(getattr(row, name) for name in cls._fields)


def add_guest() -> PlayerRow:
    guest = PlayerRow(pace=0, created_at=clock.now())
    db.session.add(guest)
    db.session.flush()
    return guest


def get(player_id: int) -> PlayerRow:
    if (player := db.session.get(PlayerRow, player_id)) is None:
        raise NotSignedIn(SIGNED_OUT)
    return player


def lock(player_id: int) -> PlayerRow:
    if not (found := locked(select(PlayerRow).where(PlayerRow.id == player_id))):
        raise NotSignedIn(SIGNED_OUT)
    return found[0]


def lock_all(player_ids: set[int]) -> bool:
    """The result says whether all of them are still there."""
    wanted = select(PlayerRow.id).where(PlayerRow.id.in_(player_ids)).order_by(PlayerRow.id)
    return len(locked(wanted)) == len(player_ids)


def public_name(player: PlayerRow | None) -> str:
    """Others know the player by this name. It takes None for one who has left for good."""
    if player is None:
        return "A former player"
    return "A banned player" if player.banned else player.name or "A guest"


def is_signed_up(player_id: int) -> bool:
    return db.session.scalar(_NAME, {"player": player_id}) is not None


def wins_of(player_id: int) -> int:
    return db.session.scalar(select(PlayerRow.wins).where(PlayerRow.id == player_id)) or 0


def count_win(player_ids: Collection[int]) -> None:
    """The players must be locked."""
    for player_id in player_ids:
        get(player_id).wins += 1


def remove(player_id: int) -> None:
    """The player must be locked. All that is theirs goes with them."""
    hooks.deleting.run(player_id)
    db.session.flush()
    db.session.delete(get(player_id))
    db.session.flush()
