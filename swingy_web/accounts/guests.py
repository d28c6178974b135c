"""A guest who signs in brings all that they have to the account."""

from contextlib import suppress

from swingy_web.accounts import hooks, players, sign_ins
from swingy_web.accounts.sign_ins import Player
from swingy_web.database.transactions import transaction
from swingy_web.errors import NotFound, NotSignedIn
from swingy_web.extensions import db
from swingy_web.schemas.accounts import Renamed


def lock(current: Player | None) -> int | None:
    """This gives their id if they are still a guest. A copy of the request may have merged them."""
    with suppress(NotSignedIn):
        if current and players.lock(current.id).name is None:
            return current.id
    return None


def merge(guest_id: int, heir_id: int) -> list[Renamed]:
    """Both must be locked. The result names the heroes who had to be renamed."""
    merger, guest = hooks.Merger(guest_id, heir_id, []), players.get(guest_id)
    heir = players.get(heir_id)
    heir.wins, heir.pace = heir.wins + guest.wins, max(heir.pace, guest.pace)
    hooks.merging.run(merger)
    db.session.flush()  # What still belonged to the guest would be deleted with them.
    db.session.delete(guest)
    return merger.renamed


def reunite(player: Player, token: str) -> list[Renamed]:
    """The guest who holds this token joins the player, who went on while it was not found."""
    try:
        earlier = sign_ins.player_with(token)
    except NotSignedIn:
        raise NotFound("No guest has that token just now. Keep it, and try again later.") from None
    return [] if earlier.id == player.id or earlier.name is not None else _take_in(player, earlier)


@transaction
def _take_in(player: Player, earlier: Player) -> list[Renamed]:
    guest_id = lock(earlier)
    players.lock(player.id)
    return merge(guest_id, player.id) if guest_id else []
