"""The API shares a mission by a link, and shows it to whoever has that link."""

from swingy_web.accounts.sign_ins import Player
from swingy_web.missions.replies import mission
from swingy_web.schemas.missions import Mission
from swingy_web.schemas.watching import Share
from swingy_web.server.operations import Body, operation
from swingy_web.watching import links
from swingy_web.watching import service as watching


class Seen(Body):
    turn: int = -1


@operation("GET", "/missions/<mission:id>/share")
def show_share(player: Player, id: str) -> Share:
    """Say whether the player has shared a mission."""
    return Share(links.link_of(player, id))


@operation("PUT", "/missions/<mission:id>/share")
def share(player: Player, id: str) -> Share:
    """Let others watch and replay a mission."""
    return Share(links.share(player, id))


@operation("DELETE", "/missions/<mission:id>/share", 204)
def withdraw_share(player: Player, id: str) -> None:
    """Withdraw the link. Sharing again makes a new one."""
    links.withdraw(player, id)


@operation("GET", "/watch/<mission:link>")
def watch(link: str, query: Seen) -> Mission | None:
    """Show what a shared mission's player sees, or answer 204 if it is still at `turn`."""
    if (window := watching.moved_on(link, query.turn)) is None:
        return None
    return mission(window.at())


@operation("GET", "/watch/<mission:link>/turns/<number:turn>")
def watch_turn(link: str, turn: int) -> Mission:
    """Show a shared mission as it stood at a turn."""
    return mission(watching.by_link(link).at(turn))
