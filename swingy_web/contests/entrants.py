"""This keeps track of who is in a contest, as players come and go.

While it runs, a player who may no longer enter is out, until they may again. Once it is over, no
place moves.
"""

from sqlalchemy import ColumnElement, select

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import players
from swingy_web.contests import news
from swingy_web.contests.models import ContestRow, TryRow
from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.guilds import members
from swingy_web.guilds.models import GuildMemberRow


def open_to(player_id: int) -> ColumnElement[bool]:
    own = select(GuildMemberRow.guild_id).filter_by(player_id=player_id)
    return (ContestRow.for_everyone == 1) | ContestRow.guild_id.in_(own)


def unfinished() -> ColumnElement[bool]:
    return ContestRow.ends_at.is_(None) | (ContestRow.ends_at > clock.now())


def may_enter(contest: ContestRow, player_id: int) -> bool:
    is_open = select(ContestRow.id).filter_by(id=contest.id).where(open_to(player_id))
    return not players.get(player_id).banned and db.session.scalar(is_open) is not None


def try_of(contest_id: str, player_id: int) -> TryRow | None:
    return db.session.scalar(select(TryRow).filter_by(contest_id=contest_id, player_id=player_id))


@account_hooks.signed_up.subscribe(order=62)
@account_hooks.banned.subscribe(order=62)
@account_hooks.unbanned.subscribe(order=62)
def _look_again(player_id: int) -> None:
    """Their name may have changed too, so the scoreboards are told in any case."""
    for contest, tried in _tries_of(player_id):
        if contest.state == "running":
            tried.listed = int(may_enter(contest, player_id))
        news.tell_board(contest)


@members.moved.subscribe(order=10)
def _follow(guild_id: int, player_id: int) -> None:
    _look_again(player_id)
    _tell_lobbies(guild_id)


@account_hooks.renamed.subscribe(order=62)
def _show_anew(player_id: int) -> None:
    """A rude name leaves the projector at once, whether or not its player has begun."""
    for contest, _ in _tries_of(player_id):
        news.tell_board(contest)
    if guild_id := members.guild_of(player_id):
        _tell_lobbies(guild_id)


def _tell_lobbies(guild_id: int) -> None:
    theirs = select(ContestRow).filter_by(guild_id=guild_id).where(unfinished())
    for contest in db.session.scalars(theirs).all():
        news.tell_board(contest)


@account_hooks.deleting.subscribe(order=62)
def _withdraw(player_id: int) -> None:
    for contest, tried in _tries_of(player_id):
        if contest.state == "running":
            tried.listed = 0
        news.tell_board(contest)


@account_hooks.merging.subscribe(order=57)
def _hand_over(merger: account_hooks.Merger) -> None:
    """Of two tries, the one begun first goes on, so that scouting as a guest gains nothing.

    In a contest that is over, the account keeps its own, and the guest's keeps its place.
    """
    for contest, brought in _tries_of(merger.guest_id):
        if own := try_of(contest.id, merger.heir_id):
            if contest.state == "over":
                continue
            brought, later = sorted([brought, own], key=lambda each: each.id)
            later.player_id, later.listed = None, 0
            db.session.flush()  # A player has one try, at every moment.
        brought.player_id = merger.heir_id
    _look_again(merger.heir_id)


def _tries_of(player_id: int) -> list[tuple[ContestRow, TryRow]]:
    own = select(ContestRow, TryRow).join(TryRow).where(TryRow.player_id == player_id)
    return [(contest, tried) for contest, tried in db.session.execute(own)]
