"""A player reports a message or a name, and the host reads and dismisses the reports."""

from typing import NamedTuple

from sqlalchemy import Select, delete, func, select, update

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import naming, players
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.sign_ins import Player
from swingy_web.bidi import isolated
from swingy_web.chat import messages
from swingy_web.chat import service as chat
from swingy_web.chat.models import MessageRow
from swingy_web.database import clock
from swingy_web.database.transactions import locked, transaction
from swingy_web.errors import BadInput, NotFound, TooFast
from swingy_web.extensions import db
from swingy_web.guilds import members as guild_members
from swingy_web.guilds import service as guilds
from swingy_web.heroes import service as heroes
from swingy_web.reports.models import ReportRow
from swingy_web.schemas.chat import Message

MOST_A_DAY, MOST_LISTED, AROUND = 20, 50, 5


class Report(NamedTuple):
    """`around` has the reported message among its neighbours. It is empty for a name.

    `reporter` and `player` are the names that the host's commands take.
    """

    id: int
    reporter: str
    created_at: int
    player_id: int | None
    player: str | None
    guild_id: int | None
    guild: str | None
    names: str | None
    message_id: int | None
    room: str | None
    around: list[Message]


@transaction
def report_message(player: Player, message_id: int) -> None:
    players.lock(player.id)
    locked(select(MessageRow.id).filter_by(id=message_id))
    if chat.heard(player, message_id).player == player.id:
        raise BadInput("You cannot report yourself.")
    _add(player, message_id=message_id)


@transaction
def report_player(player: Player, other_id: int) -> None:
    """The report covers their own name and their heroes'."""
    if other_id == player.id:
        raise BadInput("You cannot report yourself.")
    players.lock_all({player.id, other_id})
    players.get(player.id)
    other = db.session.get(PlayerRow, other_id)
    if other is None or other.banned:
        raise NotFound(players.MISSING)
    seen = [players.public_name(other), *(hero.name for hero in heroes.of_player(other_id))]
    _add(player, ", ".join(map(isolated, seen)), player_id=other_id)


@transaction
def report_guild(player: Player, guild_id: int) -> None:
    players.lock(player.id)
    guild_members.lock(guild_id)
    _add(player, guilds.get(guild_id).name, guild_id=guild_id)


def _add(player: Player, names: str | None = None, **subject: int) -> None:
    """The same report counts once."""
    own, now = select(ReportRow.created_at).filter_by(reporter_id=player.id), clock.now()
    if db.session.scalar(own.filter_by(names=names, **subject)):
        return
    today = db.session.scalars(own.where(ReportRow.created_at > now - clock.DAY)).all()
    if len(today) >= MOST_A_DAY:
        complaint = f"You have sent {MOST_A_DAY} reports in a day. The host has them."
        raise TooFast(complaint, min(today) + clock.DAY - now)
    db.session.add(ReportRow(reporter_id=player.id, names=names, created_at=now, **subject))


def listed() -> list[Report]:
    """These have waited longest."""
    rows = db.session.execute(_waiting().order_by(ReportRow.id).limit(MOST_LISTED)).all()
    return [_report(*row) for row in rows]


def count() -> int:
    return db.session.scalar(_waiting().with_only_columns(func.count(ReportRow.id))) or 0


def get(report_id: int) -> Report:
    if not (found := db.session.execute(_waiting().where(ReportRow.id == report_id)).first()):
        raise NotFound("There is no such report. It may have been settled already.")
    return _report(*found)


def dismiss(report_id: int) -> None:
    db.session.execute(delete(ReportRow).filter_by(id=report_id))


def _waiting() -> Select[ReportRow, PlayerRow, MessageRow]:
    return (
        select(ReportRow, PlayerRow, MessageRow)
        .outerjoin_from(ReportRow, PlayerRow, PlayerRow.id == ReportRow.reporter_id)
        .outerjoin(MessageRow, MessageRow.id == ReportRow.message_id)
        .where(ReportRow.message_id.is_(None) | messages.is_kept())
    )


def _report(row: ReportRow, reporter: PlayerRow | None, message: MessageRow | None) -> Report:
    player_id = message.author_id if message else row.player_id
    player = db.session.get(PlayerRow, player_id) if player_id else None
    return Report(
        id=row.id,
        reporter=naming.handle(reporter) if reporter else players.public_name(None),
        created_at=row.created_at,
        player_id=player_id,
        player=naming.handle(player) if player else None,
        guild_id=row.guild_id,
        guild=guilds.get(row.guild_id).name if row.guild_id else None,
        names=row.names,
        message_id=row.message_id,
        room=message.room if message else None,
        around=_around(message) if message else [],
    )


def _around(message: MessageRow) -> list[Message]:
    there = select(MessageRow.id).filter_by(room=message.room)
    up_to = there.where(MessageRow.id <= message.id).order_by(MessageRow.id.desc())
    after = there.where(MessageRow.id > message.id).order_by(MessageRow.id)
    return messages.shown(up_to.limit(AROUND + 1)) + messages.shown(after.limit(AROUND))


@account_hooks.merging.subscribe(order=77)
def _hand_over(merger: account_hooks.Merger) -> None:
    for column in ReportRow.reporter_id, ReportRow.player_id:
        handed = update(ReportRow).where(column == merger.guest_id)
        db.session.execute(handed.values({column: merger.heir_id}))
