"""Whatever a host changes is written here, within the transaction of that change."""

from typing import NamedTuple

from sqlalchemy import select, update
from sqlalchemy.orm import aliased

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import naming, players
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.sign_ins import Player
from swingy_web.bidi import ISOLATE, isolated
from swingy_web.database import clock
from swingy_web.errors import NOTHING_HERE, NotFound
from swingy_web.extensions import db
from swingy_web.logbook.models import EntryRow

Actor = Player | None
"""This is a host at the pages, or `COMMAND_LINE`."""

COMMAND_LINE = None
PAGE = 50
RESENT_WITHIN = 10


class Entry(NamedTuple):
    id: int
    created_at: int
    actor: str
    deed: str
    player_id: int | None


class Page(NamedTuple):
    """`earlier` is the `before` of the next page, if there is one."""

    entries: list[Entry]
    earlier: int | None


def write(by: Actor, words: str, *, player_id: int | None = None, detail: str = "") -> None:
    """`words` are fixed, as in "renamed {player}: {detail}". What was typed goes in `detail`.

    The `detail` of an entry about a player goes with their account. If the host has been removed
    since the request began, this undoes the transaction.
    """
    if by and not db.session.scalar(select(PlayerRow.host).filter_by(id=by.id)):
        raise NotFound(NOTHING_HERE)
    row = EntryRow(words=words, player_id=player_id, detail=detail, created_at=clock.now())
    row.by_command, row.host_id = by is None, by.id if by else None
    db.session.add(row)


def write_once(by: Actor, words: str, *, player_id: int | None = None, detail: str = "") -> bool:
    """This is for a deed that can be done again, so that a request which comes twice counts once.

    The result is false, and nothing is written, if the latest entry has just said the same.
    """
    last = db.session.scalar(select(EntryRow).order_by(EntryRow.id.desc()).limit(1))
    if last and 0 <= clock.now() - last.created_at < RESENT_WITHIN:
        said = last.host_id, last.words, last.player_id, last.detail
        if said == (by.id if by else None, words, player_id, detail):
            return False
    write(by, words, player_id=player_id, detail=detail)
    return True


def from_to(was: str, name: str) -> str:
    """This is the `detail` of a renaming."""
    return f"from “{isolated(was)}” to “{isolated(name)}”"


def read(before: int = 0, player_id: int = 0, most: int = PAGE) -> Page:
    """The newest comes first. With `player_id`, these are only the entries about that player."""
    host, player = aliased(PlayerRow), aliased(PlayerRow)
    found = (
        select(EntryRow, host, player)
        .outerjoin(host, host.id == EntryRow.host_id)
        .outerjoin(player, player.id == EntryRow.player_id)
        .order_by(EntryRow.id.desc())
    )
    if before:
        found = found.where(EntryRow.id < before)
    if player_id:
        found = found.where(EntryRow.player_id == player_id)
    entries = [_told(*row) for row in db.session.execute(found.limit(most + 1))]
    return Page(entries[:most], entries[most - 1].id if entries[most:] else None)


def _told(row: EntryRow, host: PlayerRow | None, player: PlayerRow | None) -> Entry:
    actor = "The command line" if row.by_command else "A former host"
    deed = row.words.format(
        player=isolated(naming.handle(player)) if player else "a former player",
        detail=_isolated_once(row.detail) or "(names erased)",
    )
    actor = naming.handle(host) if host else actor
    return Entry(row.id, row.created_at, actor, deed, row.player_id)


def _isolated_once(detail: str) -> str:
    return detail if ISOLATE.search(detail) else isolated(detail)


@account_hooks.deleting.subscribe(order=7)
def _erase_details(player_id: int) -> None:
    db.session.execute(update(EntryRow).filter_by(player_id=player_id).values(detail=""))


@account_hooks.merging.subscribe(order=7)
def _hand_over(merger: account_hooks.Merger) -> None:
    """What was done to a guest was not done to a host who signs in at their browser."""
    own = update(EntryRow).filter_by(player_id=merger.guest_id)
    if players.get(merger.heir_id).host:
        _erase_details(merger.guest_id)
    else:
        db.session.execute(own.values(player_id=merger.heir_id))
