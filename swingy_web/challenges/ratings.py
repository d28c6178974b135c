"""A challenge moves ratings. The pages show how far, and the ending pays it, by the same rule."""

from typing import NamedTuple

from sqlalchemy import Select, select, update

from swingy_web.accounts import players
from swingy_web.accounts.models import PlayerRow
from swingy_web.challenges.models import ChallengeRow, RatingRow
from swingy_web.extensions import db
from swingy_web.game.core.heroes import Member
from swingy_web.game.rating import FIRST_RATING, Rival, stakes
from swingy_web.missions import saves

Standing = tuple[Member, ...]

_RATED = select(RatingRow, PlayerRow.name).join(PlayerRow).where(PlayerRow.banned == 0)


class Rated(NamedTuple):
    player_id: int
    player: str
    rating: int
    party: Standing


def rated(player_id: int) -> Rated | None:
    return next(iter(_rated(_RATED.where(RatingRow.player_id == player_id))), None)


def near(rating: int, but: int, most: int) -> list[Rated]:
    """These parties stand just above and just below a rating. The highest comes first."""
    others = _RATED.where(RatingRow.party.is_not(None), RatingRow.player_id != but).limit(most)
    above = _rated(others.where(RatingRow.rating >= rating).order_by(RatingRow.rating))
    below = _rated(others.where(RatingRow.rating < rating).order_by(RatingRow.rating.desc()))
    return above[::-1] + below


def best(offset: int, most: int) -> list[Rated]:
    order = RatingRow.rating.desc(), RatingRow.player_id.desc()
    # The ids come first, in the index's order: given a join, MariaDB may sort every rating.
    banned = select(PlayerRow.banned).where(PlayerRow.id == RatingRow.player_id).scalar_subquery()
    wanted = select(RatingRow.player_id).where(banned == 0).order_by(*order)
    ids = db.session.scalars(wanted.offset(offset).limit(most)).all()
    return _rated(_RATED.where(RatingRow.player_id.in_(ids)).order_by(*order))


def rival(player_id: int) -> Rival:
    rating = db.session.scalar(select(RatingRow.rating).filter_by(player_id=player_id))
    return Rival(FIRST_RATING if rating is None else rating, players.wins_of(player_id))


def points(challenge: ChallengeRow, won: bool) -> int:
    """This is what the challenger would gain, and the defender lose, if it ended now."""
    assert challenge.challenger_id, "A player who leaves gives up a challenge first."
    moved = stakes(challenge.stake, rival(challenge.challenger_id), rival(challenge.defender_id))
    return moved.gain if won else -moved.loss


def settle(challenge: ChallengeRow, won: bool) -> None:
    """A challenge that is called off has not locked its defender, so the database does the sums."""
    assert challenge.challenger_id
    gained = points(challenge, won)
    own = update(ChallengeRow).filter_by(id=challenge.id)
    sides = (challenge.challenger_id, gained), (challenge.defender_id, -gained)
    db.session.execute(own.values(won=int(won), points=gained))
    for player_id, gain in sorted(sides):
        moved = update(RatingRow).values(rating=RatingRow.rating + gain)
        db.session.execute(moved.filter_by(player_id=player_id))


def _rated(query: Select[RatingRow, str | None]) -> list[Rated]:
    return [
        Rated(row.player_id, name or "", row.rating, _standing(row))
        for row, name in db.session.execute(query)
    ]


def _standing(row: RatingRow) -> Standing:
    return saves.load(row.party, Standing) if row.party else ()
