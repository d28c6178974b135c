"""A player who blocks another gets none of their messages or invitations. The other is not told."""

from sqlalchemy import delete, select

from swingy_web.accounts import hooks, players
from swingy_web.accounts.models import BlockRow, PlayerRow
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, NotFound
from swingy_web.extensions import db

MOST_BLOCKS = 500


def blocked_by(player_id: int) -> set[int]:
    return set(db.session.scalars(select(BlockRow.other_id).filter_by(player_id=player_id)))


def blockers_of(player_id: int) -> set[int]:
    return set(db.session.scalars(select(BlockRow.player_id).filter_by(other_id=player_id)))


@transaction
def block(player_id: int, other_id: int) -> None:
    if other_id == player_id:
        raise BadInput("You cannot block yourself.")
    players.lock_all({player_id, other_id})
    players.get(player_id)
    if db.session.get(PlayerRow, other_id) is None:
        raise NotFound(players.MISSING)
    if other_id in (blocked := blocked_by(player_id)):
        return
    if len(blocked) >= MOST_BLOCKS:
        raise BadInput(f"You can block {MOST_BLOCKS} players. Unblock one to make room.")
    db.session.add(BlockRow(player_id=player_id, other_id=other_id))
    hooks.blocking.run(player_id, other_id)


@transaction
def unblock(player_id: int, other_id: int) -> None:
    db.session.execute(delete(BlockRow).filter_by(player_id=player_id, other_id=other_id))


@hooks.merging.subscribe(order=65)
def _hand_over(merger: hooks.Merger) -> None:
    """Signing in is no way out of a block, so those against the guest go along too."""
    guest, heir = merger.guest_id, merger.heir_id
    pairs = [(each, heir) for each in blockers_of(guest)]
    pairs += [(heir, each) for each in blocked_by(guest)]
    for player_id, other_id in pairs:
        if player_id != other_id:
            db.session.merge(BlockRow(player_id=player_id, other_id=other_id))
