"""In the daily only the first try counts, and only on its own day."""

from sqlalchemy import delete

from swingy_web.daily.models import DailyRow
from swingy_web.database import clock
from swingy_web.errors import NotFound
from swingy_web.extensions import db
from swingy_web.game.content.missions import Billing
from swingy_web.game.core.views import View
from swingy_web.game.core.views.stakes import Terms, Unranked
from swingy_web.missions import hooks, modes, saved
from swingy_web.missions.saved import SavedMission


@modes.register
class DailyMode(modes.Mode):
    id = "daily"
    nameless = "The Wanderer"
    home = "daily.today", "Your result"

    def billing(self, of_the_kind: Billing) -> Billing:
        return of_the_kind._replace(title="The daily", wager="try")

    def terms(self, mission: SavedMission, turn: int, view: View) -> Terms:
        return Terms(unranked=why_unranked(mission.id, saved.ended_at(mission.id) or clock.now()))

    def counts(self, mission: SavedMission, moment: int) -> bool:
        return not why_unranked(mission.id, moment)

    def hall(self, mission: SavedMission) -> str:
        return self.id


def why_unranked(mission_id: str, moment: int) -> Unranked | None:
    """A day's standings are final at its midnight."""
    tried = _try_of(mission_id)
    if tried.attempt != 1:
        return "practice"
    return None if tried.day == moment // clock.DAY else "late"


def _try_of(mission_id: str) -> DailyRow:
    if (tried := db.session.get(DailyRow, mission_id)) is None:  # Its player has just left.
        raise NotFound(saved.MISSING)
    return tried


@hooks.played.subscribe(order=20)
def _note_ending(played: hooks.Played) -> None:
    if played.ended and played.mission.mode == DailyMode.id:
        saved.note_ending(played.mission.id, played.moment)


@hooks.deleting.subscribe(order=30)
def _remove_tries(mission_ids: list[str]) -> None:
    db.session.execute(delete(DailyRow).where(DailyRow.mission_id.in_(mission_ids)))
