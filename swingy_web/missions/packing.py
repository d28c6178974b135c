"""A log is packed into chapters as its mission goes on, ends or is left lying.

Before the log of an ended mission is packed, so are its board and its last state.

Each step is one small transaction that locks no player, so it can be interrupted anywhere, and any
number of workers can pack at once.
"""

import zlib
from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import delete, func, select, update

from swingy_web.database import clock
from swingy_web.database.clock import DatabaseNow
from swingy_web.database.transactions import release, transaction
from swingy_web.extensions import db
from swingy_web.missions import chapters, log, primer, saves
from swingy_web.missions.chapters import Line
from swingy_web.missions.models import FORGOTTEN, BoardRow, MissionRow, TurnRow

AFTER_THE_END, AFTER_A_PAUSE = clock.MINUTE, clock.DAY
"""All of a log is packed once its mission has been quiet for this long."""
_MISSIONS_AT_ONCE = 100
_MISSIONS = select(
    MissionRow.id, MissionRow.kind, MissionRow.status, MissionRow.turn, MissionRow.played_at,
    DatabaseNow(),
)  # fmt: skip


class _Due(NamedTuple):
    """`spans` has the first and the last turn of each chapter that can be packed now."""

    mission_id: str
    spans: list[tuple[int, int]]
    played_at: int
    is_over: bool


class _Overtaken(Exception):
    """Another worker has packed or erased these turns."""


def steps() -> Iterator[int]:
    """This goes once through all logs, and gives the number of turns that each step packed."""
    after = ""
    while loose := _loose(after):
        for mission_id, spans, played_at, is_over in _due(loose):
            with suppress(_Overtaken, zlib.error):  # A damaged log stays as it is.
                if is_over:
                    _pack_the_rest(mission_id)
                for span in spans:
                    yield _pack(mission_id, log.loose_lines(mission_id, *span), played_at)
        after = max(loose)
        release()


def _loose(after: str) -> dict[str, int]:
    """For the next few missions, this gives the first turn that still has a row of its own."""
    firsts = select(TurnRow.mission_id, func.min(TurnRow.turn)).where(TurnRow.mission_id > after)
    firsts = firsts.group_by(TurnRow.mission_id).order_by(TurnRow.mission_id)
    return dict(db.session.execute(firsts.limit(_MISSIONS_AT_ONCE)).all())


def _due(loose: dict[str, int]) -> list[_Due]:
    """A mission under way keeps its latest turns loose, since its screens read those."""
    due = []
    found = db.session.execute(_MISSIONS.where(MissionRow.id.in_(loose)))
    for mission_id, kind, status, last, played_at, now in found:
        size = chapters.length(kind)
        spans = [(at, min(last, at + size - 1)) for at in range(loose[mission_id], last + 1, size)]
        ended = status != "playing"
        quiet = now - played_at >= (AFTER_THE_END if ended else AFTER_A_PAUSE)
        due.append(_Due(mission_id, spans if quiet else spans[:-2], played_at, ended and quiet))
    return due


def _pack_the_rest(mission_id: str) -> None:
    """It is safe to do this again. A replay that is being erased stays erased."""
    kept = MissionRow.id == mission_id, MissionRow.state != FORGOTTEN
    found = db.session.execute(select(MissionRow.state, BoardRow.board).join(BoardRow).where(*kept))
    if (row := found.one_or_none()) is None:
        return
    state, board = (primer.compress(saves.plain(save)) for save in row)

    @transaction
    def exchange() -> None:
        db.session.execute(update(MissionRow).where(*kept).values(state=state))
        db.session.execute(update(BoardRow).filter_by(mission_id=mission_id).values(board=board))

    exchange()


def _pack(mission_id: str, lines: list[Line], played_at: int) -> int:
    if not lines:
        raise _Overtaken
    chapter = chapters.bound(mission_id, lines, played_at)  # No lock is held for the slow part.

    @transaction
    def exchange() -> None:
        own = TurnRow.mission_id == mission_id, TurnRow.turn.between(lines[0].turn, lines[-1].turn)
        if db.session.connection().execute(delete(TurnRow).where(*own)).rowcount != len(lines):
            raise _Overtaken
        db.session.add(chapter)

    exchange()
    return len(lines)
