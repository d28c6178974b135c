"""A player leaves a party standing, and challenges the parties of others."""

from collections.abc import Sequence

from sqlalchemy import func, select

from swingy_web import seeds
from swingy_web.accounts import players
from swingy_web.accounts.sign_ins import Player
from swingy_web.challenges import ratings, revenge
from swingy_web.challenges.mode import ChallengeMode
from swingy_web.challenges.models import ChallengeRow, RatingRow
from swingy_web.challenges.ratings import Rated, Standing
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.errors import AlreadyOnMission, BadInput, NotFound
from swingy_web.extensions import db
from swingy_web.game import rating
from swingy_web.game.arena import challenge
from swingy_web.game.arena.rules import filled_up
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.party.state import MOST_MEMBERS
from swingy_web.missions import launch, repeats, saves
from swingy_web.schemas.challenges import Champion, Ladder, Opponent, Outcome

_NEAREST, _LATEST = 6, 15


def ladder(player: Player | None) -> Ladder:
    player_id = player.id if player else 0
    own = ratings.rated(player_id)
    rival = ratings.rival(player_id)
    owed = {each.player_id: each for each in revenge.owed(player_id)}
    near = ratings.near(rival.rating, player_id, _NEAREST)
    listed = [*owed.values(), *(each for each in near if each.player_id not in owed)]
    opponents = [_opponent(player_id, rival, each, each.player_id in owed) for each in listed]
    fought = [each for each in _latest(player_id) if each.won is not None]
    outcomes = [_outcome(player_id, each) for each in fought]
    standing = _champions(own.party if own else ())
    unfinished = _unfinished(player_id)
    wins_to_go = max(0, rating.WINS_TO_GIVE - rival.wins)
    return Ladder(rival.rating, standing, opponents, outcomes, unfinished, wins_to_go)


@transaction
def stand(player: Player, hero_id: int, companions: Sequence[int] = ()) -> None:
    """A copy stands, so the heroes stay free and can lose nothing. Hirelings fill it up."""
    players.lock(player.id)
    party = launch.own_party(player.id, hero_id, companions, MOST_MEMBERS)
    _enrolled(player).party = _copy([launch.member(hero) for hero in party])


@transaction
def stand_down(player: Player) -> None:
    players.lock(player.id)
    if own := db.session.get(RatingRow, player.id):
        own.party = None


@transaction
def start(player: Player, opponent_id: int, hero_id: int, companions: Sequence[int] = ()) -> str:
    """A player fights one at a time, or one that goes badly could be left unfinished for good."""
    # Both are locked, so two who challenge each other at once do not both get the first stake.
    players.lock_all({player.id, opponent_id})
    party = launch.own_party(player.id, hero_id, companions, MOST_MEMBERS)
    _enrolled(player)
    order = repeats.order("challenge", party, opponent_id)
    repeats.check(party, order)
    if unfinished := _unfinished(player.id):
        raise AlreadyOnMission(unfinished, "Finish your last challenge first.")
    launch.check_free(party)
    opponent = next(iter(revenge.owed(player.id, opponent_id)), None) or ratings.rated(opponent_id)
    if opponent is None or not opponent.party or opponent_id == player.id:
        raise NotFound("No such party is standing in the Arena.")
    members = [launch.member(hero) for hero in party]
    places = [launch.Place(player.id, hero.id) for hero in party]
    stake = rating.stake(_meetings(player.id, opponent_id))
    mission_id = launch.launch(
        "challenge",
        places,
        lambda dice: challenge.start(members, dice, opponent.party),
        ChallengeMode.id,
        order,
    )
    revenge.spend(player.id, opponent_id)
    row = ChallengeRow(mission_id=mission_id, challenger_id=player.id, defender_id=opponent_id)
    row.stake, row.party, row.created_at = stake, _copy(members), clock.now()
    db.session.add(row)
    return mission_id


def _copy(members: Sequence[Member]) -> bytes:
    return saves.dump(filled_up(members, Dice(seeds.fresh())).members)


def _enrolled(player: Player) -> RatingRow:
    """The player must be locked."""
    if players.get(player.id).name is None:
        raise BadInput("Challenges are for signed-up players. Sign up, and your heroes come along.")
    if (own := db.session.get(RatingRow, player.id)) is None:
        db.session.add(own := RatingRow(player_id=player.id, rating=rating.FIRST_RATING))
    return own


def _meetings(one: int, other: int) -> int:
    """This counts their challenges, whoever challenged whom."""
    pair = one, other
    between = ChallengeRow.challenger_id.in_(pair), ChallengeRow.defender_id.in_(pair)
    return db.session.scalar(select(func.count(ChallengeRow.id)).where(*between)) or 0


def _unfinished(challenger_id: int) -> str | None:
    """This gives the mission of a challenge that is not over."""
    own = select(ChallengeRow.mission_id).filter_by(challenger_id=challenger_id, won=None)
    return db.session.scalar(own.where(ChallengeRow.mission_id.is_not(None)).limit(1))


def _latest(player_id: int) -> list[ChallengeRow]:
    """These are the player's challenges on either side. The newest comes first."""
    latest = select(ChallengeRow).order_by(ChallengeRow.id.desc()).limit(_LATEST)
    sides = ChallengeRow.challenger_id, ChallengeRow.defender_id
    rows = [row for side in sides for row in db.session.scalars(latest.where(side == player_id))]
    return sorted(rows, key=lambda row: -row.id)[:_LATEST]


def _champions(party: Standing) -> list[Champion]:
    return [Champion(each.hero_class, each.level, bool(each.hireling)) for each in party]


def _opponent(player_id: int, own: rating.Rival, other: Rated, owed: bool) -> Opponent:
    stake = rating.stake(_meetings(player_id, other.player_id))
    stakes = rating.stakes(stake, own, ratings.rival(other.player_id))
    party = _champions(other.party)
    return Opponent(other.player_id, other.player, other.rating, party, stake, *stakes, owed)


def _outcome(player_id: int, fought: ChallengeRow) -> Outcome:
    defended = fought.defender_id == player_id
    name = _name(fought.challenger_id if defended else fought.defender_id)
    points = (fought.points or 0) * (-1 if defended else 1)
    won = bool(fought.won) != defended
    return Outcome(name, defended, won, points, fought.mission_id, fought.created_at)


def _name(player_id: int | None) -> str:
    if player_id is None:
        return "A former player"
    other = ratings.rated(player_id)
    return other.player if other else "A banned player"
