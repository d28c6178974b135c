"""The API reports a message or a name to the host."""

from swingy_web.accounts.sign_ins import Player
from swingy_web.reports import service as reports
from swingy_web.server.operations import operation


@operation("POST", "/messages/<number:id>/reports", 204)
def report_message(player: Player, id: int) -> None:
    """Report a message. The host sees it among the messages around it."""
    reports.report_message(player, id)


@operation("POST", "/players/<number:id>/reports", 204)
def report_player(player: Player, id: int) -> None:
    """Report the name of a player, or of one of their heroes."""
    reports.report_player(player, id)


@operation("POST", "/guilds/<number:id>/reports", 204)
def report_guild(player: Player, id: int) -> None:
    """Report the name of a guild."""
    reports.report_guild(player, id)
