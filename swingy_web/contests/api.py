"""The API shows a player's contests, and begins their try."""

from swingy_web.accounts.sign_ins import Player
from swingy_web.contests import service as contests
from swingy_web.missions import service as missions
from swingy_web.missions.replies import mission
from swingy_web.schemas.contests import Contests, Standings
from swingy_web.schemas.missions import Mission
from swingy_web.server.operations import operation


@operation("GET", "/contests")
def list_contests(player: Player) -> Contests:
    """List the player's latest contests, those that are running first."""
    return Contests(contests.of_player(player))


@operation("GET", "/contests/<mission:id>")
def show_contest(player: Player, id: str) -> Standings:
    """Show a contest with its standings."""
    return contests.show(player, id)


@operation("POST", "/contests/<mission:id>/mission", 201, conflicts=True)
def begin_contest(player: Player, id: str) -> Mission:
    """Begin the player's one try at a contest, or return the one that they have begun."""
    return mission(missions.show(player, contests.begin(player, id)))
