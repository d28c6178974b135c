"""A host may let replays go after some days. The mission's row stays, for histories and scores."""

from collections.abc import Iterator

from sqlalchemy import delete, select, update

from swingy_web.database import clock
from swingy_web.database.clock import DatabaseNow
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.missions import erasing
from swingy_web.missions.models import FORGOTTEN, BoardRow, ChapterRow, MissionRow


def steps(days: int) -> Iterator[int]:
    """Each step erases a part of one log. It gives 1 if that log is gone, and else 0."""
    cutoff = DatabaseNow() - days * clock.DAY
    ended = MissionRow.status != "playing", MissionRow.played_at < cutoff
    old = (
        select(ChapterRow.mission_id).join(MissionRow).where(ChapterRow.played_at < cutoff, *ended)
    )
    while mission_id := db.session.scalar(old.limit(1)):
        yield _forget_a_part(mission_id)


@transaction
def _forget_a_part(mission_id: str) -> bool:
    """The mission stops opening at the first step, so nobody meets half a replay."""
    db.session.execute(update(MissionRow).filter_by(id=mission_id).values(state=FORGOTTEN))
    db.session.execute(delete(BoardRow).filter_by(mission_id=mission_id))
    return erasing.erase_log(mission_id, erasing.TURNS_AT_ONCE) > 0
