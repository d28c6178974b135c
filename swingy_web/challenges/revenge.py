"""A defender hears of each challenge, and may once fight the party that beat theirs."""

from sqlalchemy import select, update

from swingy_web.accounts import hooks as account_hooks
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
    """The challenge is about to be settled. A challenger's latest replaces their earlier ones."""
    assert challenge.challenger_id
    pair = {"defender_id": challenge.defender_id, "challenger_id": challenge.challenger_id}
    topic = BEATEN if won else HELD
    inbox.withdraw(topic, player_id=challenge.defender_id, other_id=challenge.challenger_id)
    inbox.post(challenge.defender_id, topic, other_id=challenge.challenger_id)
    if won:  # Revenge is against the party that won last.
        _drop_copies(**pair, won=1)
    else:
        _drop_copies(id=challenge.id)


def owed(player_id: int, by: int | None = None) -> list[Rated]:
    """These players have beaten this one's party. Each comes with the party that did it last."""
    beaten = select(ChallengeRow.challenger_id, ChallengeRow.party)
    beaten = beaten.filter_by(defender_id=player_id, won=1).where(ChallengeRow.party.is_not(None))
    beaten = beaten.filter_by(challenger_id=by) if by is not None else beaten
    found = []
    for other_id, party in db.session.execute(beaten.order_by(ChallengeRow.id.desc()).limit(_MOST)):
        if other_id and party and (other := ratings.rated(other_id)):
            found.append(other._replace(party=saves.load(party, Standing)))
    return found


def spend(player_id: int, other_id: int) -> None:
    """Both players must be locked."""
    _drop_copies(defender_id=player_id, challenger_id=other_id, won=1)
    inbox.withdraw(BEATEN, player_id=player_id, other_id=other_id)


@account_hooks.deleting.subscribe(order=45)
def _take_along(player_id: int) -> None:
    """Nobody can have revenge on one who has left for good."""
    _drop_copies(challenger_id=player_id)
    inbox.withdraw(BEATEN, other_id=player_id)


def _drop_copies(**matching: int) -> None:
    kept = update(ChallengeRow).filter_by(**matching).where(ChallengeRow.party.is_not(None))
    db.session.execute(kept.values(party=None))
