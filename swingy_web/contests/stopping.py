"""A mission that the clock stopped is marked as ended some time later.

No result waits for that. It only lets the mission's log be packed and let go like any other.
"""

from sqlalchemy import select, update

from swingy_web.accounts import cleanup
from swingy_web.contests import entrants
from swingy_web.contests.models import ContestRow, TryRow
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.missions.models import MissionRow

_AT_ONCE = 60


@cleanup.due.subscribe(order=57)
def _mark_stopped() -> None:
    over = select(TryRow.mission_id).join(ContestRow).where(~entrants.unfinished())
    stopped = over.join(MissionRow).where(
        TryRow.status == "playing", MissionRow.status == "playing"
    )
    if found := db.session.scalars(stopped.limit(_AT_ONCE)).all():
        ended = update(MissionRow).where(MissionRow.id.in_(found), MissionRow.status == "playing")
        transaction(db.session.execute)(ended.values(status="abandoned"))
