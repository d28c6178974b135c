"""A host settles what has been reported. What is done to a player is in `service.py`."""

from swingy_web.accounts import players
from swingy_web.chat import messages
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput
from swingy_web.guilds import members
from swingy_web.guilds import service as guilds
from swingy_web.host import notices
from swingy_web.inbox import service as inbox
from swingy_web.logbook import service as logbook
from swingy_web.logbook.service import COMMAND_LINE, Actor
from swingy_web.reports import service as reports


@transaction
def dismiss(report_id: int, *, by: Actor = COMMAND_LINE) -> None:
    report = _still_waiting(report_id)
    if report.player_id:
        logbook.write(by, "dismissed a report about {player}", player_id=report.player_id)
    else:
        logbook.write(by, "dismissed a report about a guild's name")
    reports.dismiss(report_id)


@transaction
def remove_message(report_id: int, *, by: Actor = COMMAND_LINE) -> None:
    """Every report of that message goes with it."""
    report = _still_waiting(report_id)
    if not (report.message_id and report.player_id):
        raise BadInput("That report is about a name, and has no message.")
    messages.remove(report.message_id)
    logbook.write(by, "removed a message of {player}", player_id=report.player_id)
    inbox.post(report.player_id, notices.MESSAGE_REMOVED)


@transaction
def rename_guild(guild_id: int, name: str, *, by: Actor = COMMAND_LINE) -> None:
    """Only a host can rename a guild, so it stays renamed.

    The log leaves out the old name, since a player's words must go with their account.
    """
    players.lock_all(told := set(members.player_ids(guild_id)))
    was, name = guilds.get(guild_id).name, name.strip()
    guilds.rename(guild_id, name)
    if name != was:
        logbook.write(by, "renamed a guild to “{detail}”", detail=name)
        for player_id in told:
            inbox.post(player_id, notices.GUILD_RENAMED, detail=name)


def _still_waiting(report_id: int) -> reports.Report:
    """Its player is locked, and it is then read again, since another host may have been quicker."""
    if player_id := reports.get(report_id).player_id:
        players.lock_all({player_id})
    return reports.get(report_id)
