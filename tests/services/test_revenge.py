"""Everyone who has beaten a party can be fought back."""

import pytest

from swingy_web.accounts import players
from swingy_web.challenges import revenge
from swingy_web.challenges.models import ChallengeRow
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from tests.rows import sql
from tests.together import player, sqlite_only, stand, try_challenge

pytestmark = pytest.mark.usefixtures("quick_hashes")


@transaction
def beat_ada(challenger_id, party):
    row = ChallengeRow(challenger_id=challenger_id, defender_id=1, stake=0, created_at=0)
    row.party = party
    db.session.add(row)
    db.session.flush()
    revenge.tell(row, won=True)
    row.won, row.points = 1, 0


def test_one_who_wins_again_and_again_hides_nobody_and_leaves_one_copy(app):
    ada, *others = (player(app, name) for name in ("Ada", "Bob", "Cy"))
    for each in ada, *others:
        stand(each)
    party = sql(app, "SELECT party FROM swingy_ratings")[0].party
    with app.app_context():
        for challenger_id in 2, *[3] * 6:
            beat_ada(challenger_id, party)
    opponents = ada.get("/challenges")["opponents"]
    assert [each["player"] for each in opponents if each["revenge"]] == ["Cy", "Bob"]
    assert sql(app, "SELECT COUNT(party) FROM swingy_challenges") == [(2,)]


@sqlite_only
def test_two_challenges_against_each_other_end_under_the_same_locks(app, monkeypatch):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    stand(ada), stand(bob)
    fights = (ada, try_challenge(ada, "Bob").json), (bob, try_challenge(bob, "Ada").json)
    locks, lock_all = [], players.lock_all
    monkeypatch.setattr(players, "lock_all", lambda ids: locks.append(ids) or lock_all(ids))
    for api, fight in fights:
        api.play(fight, "abandon")
    assert locks == [{1, 2}, {1, 2}]
