"""A mission's log keeps every turn, with enough to draw it again.

The latest turns have a row each, and the earlier ones are in chapters. One statement reads both, so
a turn that is packed meanwhile is found exactly once.
"""

import zlib
from operator import itemgetter

from sqlalchemy import CompoundSelect, bindparam, exists, func, null, select, union_all

from swingy_web.errors import NotFound
from swingy_web.extensions import db
from swingy_web.game.core.events import Event
from swingy_web.game.core.views import View
from swingy_web.game.kinds import STORED
from swingy_web.missions import chapters, saves
from swingy_web.missions.chapters import Line
from swingy_web.missions.models import ChapterRow, TurnRow
from swingy_web.missions.saved import MISSING
from swingy_web.missions.saves import Entry, Record

_LOOKED_BACK = 16

_OWN_ROW = TurnRow.mission_id == bindparam("mission")
_LOOSE = select(TurnRow.turn, TurnRow.seat, TurnRow.command, TurnRow.record).where(
    _OWN_ROW, TurnRow.turn.between(bindparam("first"), bindparam("last"))
)
_OWN, _OPENS = ChapterRow.mission_id == bindparam("mission"), ChapterRow.first_turn
_EARLIEST = select(func.max(_OPENS)).where(_OWN, bindparam("first") >= _OPENS).scalar_subquery()
_CHAPTERS = (
    select(_OPENS, null(), null(), ChapterRow.entries, ChapterRow.commands)
    .where(_OWN, _OPENS.between(func.coalesce(_EARLIEST, 0), bindparam("last")))
    .where(~exists().where(_OWN_ROW, TurnRow.turn == bindparam("first")))
)
_BOTH: CompoundSelect[int, int, str, bytes, bytes | None] = union_all(
    _LOOSE.add_columns(null()), _CHAPTERS
)


def packed(kind: str, turn: int, record: Record) -> bytes:
    view = record.view if STORED[kind].keeps_view(turn, record.view) else None
    is_empty = not (record.events or view or record.terms)  # Most steps against a clock are.
    return b"" if is_empty else saves.pack(Entry(record.events, view, record.terms))


def records(mission_id: str, kind: str, first: int, last: int) -> dict[int, Record]:
    """A turn that was logged with no view gets the latest one before it."""
    found, latest = {}, None
    for line in lines(mission_id, first, last):
        turn, entry = line.turn, saves.entry(line.entry, kind)
        latest = (
            (turn, entry.view) if entry.view else latest or _view_before(mission_id, kind, turn)
        )
        found[turn] = Record(entry.events, latest[1], turn - latest[0], entry.terms)
    if not found:
        raise NotFound(MISSING)
    return found


def events(mission_id: str, kind: str, turn: int) -> list[Event]:
    """Unlike `records`, this does not look back for a view."""
    if not (found := lines(mission_id, turn, turn)):
        raise NotFound(MISSING)
    return saves.entry(found[0].entry, kind).events


def lines(mission_id: str, first: int, last: int) -> list[Line]:
    found = []
    rows = db.session.execute(_BOTH, {"mission": mission_id, "first": first, "last": last})
    for turn, seat, command, save, commands in sorted(rows, key=itemgetter(0)):
        if commands is None:
            found.append(_loose_line(turn, seat, command, save))
        else:
            found += chapters.lines_in(turn, commands, save, first, last)
    return found


def loose_lines(mission_id: str, first: int, last: int) -> list[Line]:
    """These turns still have a row each."""
    rows = db.session.execute(_LOOSE, {"mission": mission_id, "first": first, "last": last})
    return sorted(_loose_line(*row) for row in rows)


def _loose_line(turn: int, seat: int, command: str, record: bytes) -> Line:
    return Line(turn, seat, command, record and zlib.decompress(record))


def turns_of(mission_id: str, command: str, before: int) -> list[int]:
    """These are the earlier turns on which a command was played."""
    loose = select(TurnRow.turn).filter_by(mission_id=mission_id, command=command)
    found = set(db.session.scalars(loose))
    bound = select(ChapterRow.first_turn, ChapterRow.commands).filter_by(mission_id=mission_id)
    for first, commands in db.session.execute(bound):
        played = enumerate(chapters.commands_in(commands), first)
        found.update(turn for turn, (_, each) in played if each == command)
    return sorted(turn for turn in found if turn < before)


def opening_of_unplayed(mission_id: str) -> str | None:
    """Turn 0 keeps the order that began a mission. The answer is None once a turn is played."""
    opening = lines(mission_id, 0, 1)
    return opening[0].command if len(opening) == 1 else None


def _view_before(mission_id: str, kind: str, turn: int) -> tuple[int, View]:
    """The search ends, since turn 0 always has a view."""
    while earlier := lines(mission_id, turn - _LOOKED_BACK, turn - 1):
        for line in reversed(earlier):
            if view := saves.entry(line.entry, kind).view:
                return line.turn, view
        turn = earlier[0].turn
    raise NotFound(MISSING)
