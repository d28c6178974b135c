"""The API shows the Town and its people."""

from swingy_web.accounts import blocks
from swingy_web.accounts.sign_ins import Player
from swingy_web.coop import invitations
from swingy_web.inbox import service as inbox
from swingy_web.schemas.town import Profile, Town
from swingy_web.server.operations import Body, Id, operation
from swingy_web.town import profiles, square
from swingy_web.town import service as town


class Visibility(Body):
    """An unseen player is not listed as online."""

    unseen: bool


class Clearing(Body):
    """`through` is the id of the newest notice that the player has seen."""

    through: Id


class Invitation(Body):
    player: Id


@operation("GET", "/town")
def show_town(player: Player) -> Town:
    """Show who is online, what happened while the player was away, and what there is to do."""
    return town.show(player)


@operation("PUT", "/town/visibility", 204)
def set_visibility(player: Player, body: Visibility) -> None:
    """Choose whether others see that the player is online."""
    square.set_unseen(player, body.unseen)


@operation("POST", "/town/inbox/clear", 204)
def clear_inbox(player: Player, body: Clearing) -> None:
    """Clear the notices that the player has seen."""
    inbox.clear(player.id, body.through)


@operation("GET", "/players/<number:id>")
def show_profile(player: Player, id: int) -> Profile:
    """Show a player's heroes, builds and deeds."""
    return profiles.show(player, id)


@operation("PUT", "/players/<number:id>/block", 204)
def block_player(player: Player, id: int) -> None:
    """Get no more messages or invitations from a player."""
    blocks.block(player.id, id)


@operation("DELETE", "/players/<number:id>/block", 204)
def unblock_player(player: Player, id: int) -> None:
    """Hear from a blocked player again."""
    blocks.unblock(player.id, id)


@operation("POST", "/parties/<mission:id>/invitations", 204, conflicts=True)
def invite_player(player: Player, id: str, body: Invitation) -> None:
    """As a member of a party, invite a player to it. They find it in their inbox."""
    invitations.send(player, id, body.player)
