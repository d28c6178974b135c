"""A defender hears of each challenge, and may once fight the party that beat theirs."""

from sqlalchemy import select, update

from swingy_web.challenges import ratings
from swingy_web.challenges.models import ChallengeRow
from swingy_web.challenges.ratings import Rated, Standing
from swingy_web.extensions import db
from swingy_web.inbox import service as inbox
from swingy_web.inbox import topics
from swingy_web.inbox.topics import Topic
from swingy_web.missions import saves

BEATEN = topics.register(
    Topic("beaten", "fight", "{who} beat your party.", "Revenge", "challenges.ladder")
)
HELD = topics.register(
    Topic("held", "defense", "Your party held against {who}.", "See it", "challenges.ladder")
)
_MOST = 6


def tell(challenge: ChallengeRow, won: bool) -> None:
    """The challenge has just ended. Each challenger has one line in the inbox, for their latest."""
    sides = {"player_id": challenge.defender_id, "other_id": challenge.challenger_id or 0}
    topic = BEATEN if won else HELD
    inbox.withdraw(topic, **sides)
    inbox.post(challenge.defender_id, topic, other_id=challenge.challenger_id)
    if not won:
        db.session.execute(update(ChallengeRow).filter_by(id=challenge.id).values(party=None))


def owed(player_id: int, by: int | None = None) -> list[Rated]:
    """These players have beaten this one's party. Each comes with the party that did it last."""
    beaten = select(ChallengeRow.challenger_id, ChallengeRow.party)
    beaten = beaten.filter_by(defender_id=player_id, won=1).where(ChallengeRow.party.is_not(None))
    beaten = beaten.filter_by(challenger_id=by) if by is not None else beaten
    found: dict[int, Rated] = {}
    for other_id, party in db.session.execute(beaten.order_by(ChallengeRow.id.desc()).limit(_MOST)):
        if other_id and party and other_id not in found and (other := ratings.rated(other_id)):
            found[other_id] = other._replace(party=saves.load(party, Standing))
    return list(found.values())


def spend(player_id: int, other_id: int) -> None:
    """Both players must be locked."""
    settled = update(ChallengeRow).filter_by(defender_id=player_id, challenger_id=other_id, won=1)
    db.session.execute(settled.values(party=None))
    inbox.withdraw(BEATEN, player_id=player_id, other_id=other_id)
