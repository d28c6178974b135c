"""A mission's log keeps every turn, with enough to draw it again."""

from sqlalchemy import select

from swingy_web.errors import NotFound
from swingy_web.extensions import db
from swingy_web.game.core.views import View
from swingy_web.game.kinds import STORED
from swingy_web.missions import saves
from swingy_web.missions.models import MissionRow, TurnRow
from swingy_web.missions.saved import MISSING
from swingy_web.missions.saves import Entry, Record

_ENTRIES = select(TurnRow.turn, TurnRow.record, MissionRow.kind).join(MissionRow)


def packed(kind: str, turn: int, record: Record) -> bytes:
    view = record.view if STORED[kind].keeps_view(turn, record.view) else None
    is_empty = not (record.events or view or record.terms)  # Most steps against a clock are.
    return b"" if is_empty else saves.pack(Entry(record.events, view, record.terms))


def records(mission_id: str, first: int, last: int) -> dict[int, Record]:
    """A turn that was logged with no view gets the latest one before it."""
    wanted = _ENTRIES.where(TurnRow.mission_id == mission_id)
    wanted = wanted.where(TurnRow.turn.between(first, last)).order_by(TurnRow.turn)
    found, latest = {}, None
    for turn, save, kind in db.session.execute(wanted).all():
        entry = saves.entry(save, kind)
        latest = (turn, entry.view) if entry.view else latest or _view_before(mission_id, turn)
        found[turn] = Record(entry.events, latest[1], turn - latest[0], entry.terms)
    if not found:
        raise NotFound(MISSING)
    return found


def turns_of(mission_id: str, command: str, before: int) -> list[int]:
    """These are the earlier turns on which a command was played."""
    played = select(TurnRow.turn).filter_by(mission_id=mission_id, command=command)
    return list(db.session.scalars(played.where(TurnRow.turn < before).order_by(TurnRow.turn)))


def opening_of_unplayed(mission_id: str) -> str | None:
    """Turn 0 keeps the order that began a mission. The answer is None once a turn is played."""
    found = select(TurnRow.command).join(MissionRow)
    return db.session.scalar(found.where(MissionRow.id == mission_id, MissionRow.turn == 0))


def _view_before(mission_id: str, turn: int) -> tuple[int, View]:
    """The search ends, since turn 0 always has a view."""
    earlier = _ENTRIES.where(TurnRow.mission_id == mission_id)
    earlier = earlier.where(TurnRow.turn < turn).order_by(TurnRow.turn.desc()).limit(16)
    rows = db.session.execute(earlier).all()
    if not rows:
        raise NotFound(MISSING)
    for number, save, kind in rows:
        if view := saves.entry(save, kind).view:
            return number, view
    return _view_before(mission_id, rows[-1].turn)
