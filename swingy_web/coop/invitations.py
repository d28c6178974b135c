"""A player invites another to a party, by a notice in their inbox."""

from swingy_web.accounts import blocks, players, rate_limits
from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.sign_ins import Player
from swingy_web.coop import members
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, Conflict, NotFound
from swingy_web.extensions import db
from swingy_web.game.core.party.state import MOST_MEMBERS
from swingy_web.inbox import service as inbox


def check(player: Player, other_id: int) -> None:
    """A page asks this before it gathers a party for the invitation."""
    if player.name is None:
        raise BadInput("Sign up to invite players. A guest can pass on the party's link.")
    if other_id == player.id:
        raise BadInput("You cannot invite yourself.")
    other = db.session.get(PlayerRow, other_id)
    if other is None or other.banned:
        raise NotFound(players.MISSING)


def send(player: Player, party_id: str, other_id: int) -> None:
    """Any member may invite. Nothing tells them if the other player has blocked them."""
    rate_limits.spend(player.id, rate_limits.Work.INVITATION)
    _send(player, party_id, other_id)


@transaction
def _send(player: Player, party_id: str, other_id: int) -> None:
    players.lock_all({player.id, other_id})
    check(player, other_id)
    party, joined = members.load(party_id, lock=True)
    there = {each.player_id for each in joined}
    if player.id not in there:
        raise NotFound("You are in no such party.")
    if party.mission_id:
        raise Conflict("This party has already set out.")
    if other_id in there:
        raise Conflict("That player is in the party already.")
    if len(joined) >= MOST_MEMBERS:
        raise Conflict(f"The party is full: it takes {MOST_MEMBERS}.")
    # A player's newest invitation replaces their earlier one, so nobody can flood an inbox.
    _take_back(other_id, player.id)
    if player.id not in blocks.blocked_by(other_id):
        inbox.post(other_id, members.INVITED, other_id=player.id, about=party_id)


@account_hooks.blocking.subscribe(order=10)
def _take_back(player_id: int, sender_id: int) -> None:
    inbox.withdraw(members.INVITED, player_id=player_id, other_id=sender_id)
