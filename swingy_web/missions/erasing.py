"""This deletes missions, whose logs may be too long for one transaction.

A deleted mission is cut off from everyone at once, and listed as an erasure. Its log then goes a
part at a time, so that others can write in between. After a crash, the list says what is left.
"""

from collections.abc import Iterator

from sqlalchemy import delete, exists, func, select

from swingy_web.accounts import cleanup
from swingy_web.database.pacing import paced
from swingy_web.database.transactions import after_commit, release, transaction
from swingy_web.errors import Unavailable
from swingy_web.extensions import db
from swingy_web.missions import hooks
from swingy_web.missions.chapters import MOST_VIEWS
from swingy_web.missions.models import ChapterRow, ErasureRow, MissionRow, SeatRow, TurnRow

TURNS_AT_ONCE = 2000
_MISSIONS_AT_ONCE = 50
_IDS_IN_A_STATEMENT = 500


def remove(mission_ids: list[str]) -> None:
    """This is a part of the caller's transaction, and the erasing follows its commit."""
    for start in range(0, len(mission_ids), _IDS_IN_A_STATEMENT):
        some = mission_ids[start : start + _IDS_IN_A_STATEMENT]
        db.session.add_all(ErasureRow(mission_id=each) for each in some)
        hooks.deleting.run(some)
        for seat in db.session.scalars(select(SeatRow).where(SeatRow.mission_id.in_(some))):
            db.session.delete(seat)
    if mission_ids:
        after_commit(erase_all)


def erase_all() -> None:
    """If the database fails meanwhile, the rest stays listed for the next time."""
    try:
        sum(paced(_parts()))
    except Unavailable:
        release()


def _parts() -> Iterator[int]:
    while _erase_a_part():
        yield 1


@cleanup.due.subscribe(order=30)
def _go_on_erasing() -> None:
    _erase_a_part()


def _erase_a_part() -> bool:
    """The result says whether more is left. With nothing listed, this only reads."""
    if listed := _listed(_MISSIONS_AT_ONCE):
        _erase(listed)
    return bool(listed and _listed(1))


def _listed(most: int) -> list[str]:
    found = select(ErasureRow.mission_id).order_by(ErasureRow.mission_id).limit(most)
    return list(db.session.scalars(found))


@transaction
def _erase(mission_ids: list[str]) -> None:
    room = TURNS_AT_ONCE
    for mission_id in mission_ids:
        if not (room := erase_log(mission_id, room)):
            return
        db.session.execute(delete(MissionRow).filter_by(id=mission_id))


def erase_log(mission_id: str, room: int) -> int:
    """This erases up to about `room` turns. If any room is left, the whole log is gone."""
    for turn, size in (TurnRow.turn, 1), (ChapterRow.first_turn, MOST_VIEWS):
        model = turn.class_
        own = model.mission_id == mission_id
        first = db.session.scalar(select(func.min(turn)).where(own)) or 0
        part = delete(model).where(own, turn < first + room)
        erased = db.session.connection().execute(part).rowcount
        if db.session.scalar(select(exists().where(own))):
            return 0
        room = max(1, room - erased * size)
    return room
