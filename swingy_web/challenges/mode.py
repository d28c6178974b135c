"""A challenge is fought against a copy of another player's party, for rating."""

from sqlalchemy import exists, select

from swingy_web.accounts import hooks as account_hooks
from swingy_web.challenges import ratings, revenge
from swingy_web.challenges.models import ChallengeRow
from swingy_web.extensions import db
from swingy_web.game.core.views import View
from swingy_web.game.core.views.stakes import Terms
from swingy_web.missions import erasing, hooks, log, modes
from swingy_web.missions.models import SeatRow
from swingy_web.missions.saved import SavedMission


@modes.register
class ChallengeMode(modes.Mode):
    id = "challenge"
    home = "challenges.ladder", "Your rating"

    def terms(self, mission: SavedMission, turn: int, view: View) -> Terms:
        challenge = _fought_in(mission.id)
        if view.status != "playing":
            return Terms(rating_moved=challenge.points if challenge else None)
        if turn < mission.turn and challenge and challenge.won is not None:
            last = log.records(mission.id, mission.kind, mission.turn, mission.turn)[mission.turn]
            return last.terms or modes.NO_TERMS
        return _offered(challenge)

    def closing_terms(self, mission: SavedMission) -> Terms:
        """Ratings move on, and the replay must not."""
        return _offered(_fought_in(mission.id))

    def rivals(self, mission: SavedMission) -> set[int]:
        challenge = _fought_in(mission.id)
        return {challenge.defender_id} if challenge else set()

    def hall(self, mission: SavedMission) -> None:
        """The challenges' hall ranks ratings, and takes no scores."""

    def defender(self, mission_id: str) -> int | None:
        challenge = _fought_in(mission_id)
        return challenge.defender_id if challenge and challenge.won is not None else None


def _fought_in(mission_id: str) -> ChallengeRow | None:
    """There is none once the defender has left for good."""
    return db.session.scalar(select(ChallengeRow).filter_by(mission_id=mission_id))


def _offered(challenge: ChallengeRow | None) -> Terms:
    if challenge is None:
        return Terms(rating_if_won=0, rating_if_lost=0)
    won, lost = (ratings.points(challenge, each) for each in (True, False))
    return Terms(rating_if_won=won, rating_if_lost=lost)


@hooks.played.subscribe(order=30)
def _settle(played: hooks.Played) -> None:
    """This comes before the win is counted, since the stakes that were shown go by the wins."""
    is_due = played.ended and played.mission.mode == ChallengeMode.id
    if is_due and (challenge := _fought_in(played.mission.id)):
        won = played.record.view.status == "won"
        revenge.tell(challenge, won)
        ratings.settle(challenge, won)


@account_hooks.deleting.subscribe(order=40)
def _remove_defended(player_id: int) -> None:
    """The missions that were kept only for this defender go with them."""
    fought = ChallengeRow.mission_id
    has_challenger = exists().where(SeatRow.mission_id == fought, SeatRow.hero_id.is_not(None))
    kept = select(fought).where(ChallengeRow.defender_id == player_id, ~has_challenger)
    erasing.remove([each for each in db.session.scalars(kept) if each])
