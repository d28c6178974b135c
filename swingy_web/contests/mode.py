"""A contest's mission is played only while its clock runs, and counts for nothing else."""

from sqlalchemy import select

from swingy_web.contests import news, standings
from swingy_web.contests.models import ContestRow, TryRow
from swingy_web.database import clock
from swingy_web.errors import NotFound, StaleTurn
from swingy_web.extensions import db
from swingy_web.game.content.missions import Billing
from swingy_web.game.core.views import View
from swingy_web.game.core.views.stakes import Placing, Terms
from swingy_web.game.kinds import STORED
from swingy_web.missions import modes, saved
from swingy_web.missions.saved import SavedMission

OVER = "The contest is over, so that turn was not played."
OUT = "This try is out of the contest, so that turn was not played."
SEALED = "A contest's missions can be replayed and shared once it is over."


@modes.register
class ContestMode(modes.Mode):
    id = "contest"
    nameless = "Contender"
    home = "contests.home", "The standings"
    overlay = "contests/overlay.html"

    def billing(self, of_the_kind: Billing) -> Billing:
        return of_the_kind._replace(title="A contest", wager="place")

    def saving(self, mission: SavedMission, view: View) -> None:
        # The lock makes a host who ends the contest wait for this turn, or this turn for them.
        contest, tried = try_at(mission.id, held=True)
        if contest.state != "running":
            raise StaleTurn(OVER)
        if not tried.listed:
            raise StaleTurn(OUT)
        reach = max(tried.reach, STORED[mission.kind].reach(view))
        if (reach, view.tally.score, view.status) != (tried.reach, tried.score, tried.status):
            if (reach, view.tally.score) != (tried.reach, tried.score):
                tried.seconds = seconds_run(contest)
            tried.reach, tried.score, tried.status = reach, view.tally.score, view.status
            news.tell_board(contest)

    def terms(self, mission: SavedMission, turn: int, view: View) -> Terms:
        contest, tried = try_at(mission.id)
        left, is_playing = contest.seconds_left, view.status == "playing"
        stopped = is_playing and turn == mission.turn and not (left and tried.listed)
        if not tried.listed or (is_playing and not stopped):
            return Terms(seconds_left=left, stopped=stopped)
        place, entrants = standings.place_of(tried), standings.entrants(contest.id)
        placing = Placing(place, entrants, standings.summary(contest, tried))
        return Terms(seconds_left=left, stopped=stopped, placing=placing)

    def check_replay(self, mission: SavedMission) -> None:
        if try_at(mission.id)[0].state != "over":
            raise NotFound(SEALED)

    def counts(self, mission: SavedMission, moment: int) -> bool:
        return False


def seconds_run(contest: ContestRow) -> int:
    assert contest.started_at is not None
    return max(0, clock.now() - contest.started_at)


def try_at(mission_id: str, *, held: bool = False) -> tuple[ContestRow, TryRow]:
    """A contest that is `held` cannot change until the transaction ends."""
    both = select(ContestRow, TryRow).join(TryRow).where(TryRow.mission_id == mission_id)
    if not (found := db.session.execute(both.with_for_update(read=True) if held else both).first()):
        raise NotFound(saved.MISSING)  # The host has just deleted it.
    return found[0], found[1]
