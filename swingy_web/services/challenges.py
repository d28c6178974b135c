"""Leaving a party standing in the Arena, and challenging the parties of others."""

import secrets
from collections.abc import Sequence

from msgspec import Struct, field

from swingy_web.errors import AlreadyOnMission, BadInput, NotFound
from swingy_web.game import rating
from swingy_web.game.arena import challenge
from swingy_web.game.arena.rules import filled_up
from swingy_web.game.dice import Dice
from swingy_web.game.party.state import MOST_MEMBERS
from swingy_web.services import launch
from swingy_web.services.sign_ins import Player
from swingy_web.store import challenges, players
from swingy_web.store.challenges import Fought, Rated, Standing
from swingy_web.store.database import transaction

_NEAREST, _LATEST = 6, 15


class Champion(Struct, frozen=True):
    hero_class: str = field(name="class")
    level: int
    hireling: bool


class Opponent(Struct, frozen=True):
    """`stake` is the most rating that the next fight with this player can move."""

    id: int
    player: str
    rating: int
    party: list[Champion]
    stake: int


class Outcome(Struct, frozen=True):
    """From the player's own side. `mission` can be replayed, while it is kept."""

    opponent: str
    defended: bool
    won: bool
    points: int
    mission: str | None
    created_at: int


class Ladder(Struct, frozen=True):
    """`mission` is the player's challenge in progress."""

    rating: int
    party: list[Champion]
    opponents: list[Opponent]
    outcomes: list[Outcome]
    mission: str | None


def ladder(player: Player | None) -> Ladder:
    player_id = player.id if player else 0
    own = challenges.rated(player_id)
    points = own.rating if own else rating.FIRST_RATING
    opponents = [
        _opponent(player_id, each) for each in challenges.near(points, player_id, _NEAREST)
    ]
    fought = [each for each in challenges.of_player(player_id, _LATEST) if each.won is not None]
    outcomes = [_outcome(player_id, each) for each in fought]
    standing = _champions(own.party if own else ())
    return Ladder(points, standing, opponents, outcomes, challenges.unfinished(player_id))


@transaction
def stand(player: Player, hero_id: int, companions: Sequence[int] = ()) -> None:
    """A copy stands, so the heroes stay free and can lose nothing. Hirelings fill it up."""
    party = launch.own_party(player.id, hero_id, companions, MOST_MEMBERS)
    _enrol(player)
    filled = filled_up([launch.member(hero) for hero in party], Dice(secrets.token_hex(8)))
    challenges.leave_standing(player.id, filled.members)


@transaction
def stand_down(player: Player) -> None:
    challenges.leave_standing(player.id, ())


@transaction
def start(player: Player, opponent_id: int, hero_id: int, companions: Sequence[int] = ()) -> str:
    """One at a time, or a fight that goes badly could be left unfinished for good."""
    # Both, so that two who challenge each other at once do not both get the first stake.
    for player_id in sorted({player.id, opponent_id}):
        players.lock_if_there(player_id)
    party = launch.own_party(player.id, hero_id, companions, MOST_MEMBERS)
    _enrol(player)
    if unfinished := challenges.unfinished(player.id):
        raise AlreadyOnMission(unfinished, "Finish your last challenge first.")
    launch.check_free(party)
    opponent = challenges.rated(opponent_id)
    if opponent is None or not opponent.party or opponent_id == player.id:
        raise NotFound("No such party is standing in the Arena.")
    members = [launch.member(hero) for hero in party]
    places = [launch.Place(player.id, hero.id) for hero in party]
    stake = rating.stake(challenges.meetings(player.id, opponent_id))
    mission_id = launch.launch(
        "challenge",
        places,
        lambda dice: challenge.start(members, dice, opponent.party),
        "challenge",
    )
    challenges.add(mission_id, player.id, opponent_id, stake)
    return mission_id


def _enrol(player: Player) -> None:
    if players.lock(player.id).name is None:
        raise BadInput("Challenges are for signed-up players. Sign up, and your heroes come along.")
    challenges.enrol(player.id)


def _champions(party: Standing) -> list[Champion]:
    return [Champion(each.hero_class, each.level, bool(each.hireling)) for each in party]


def _opponent(player_id: int, other: Rated) -> Opponent:
    stake = rating.stake(challenges.meetings(player_id, other.player_id))
    return Opponent(other.player_id, other.player, other.rating, _champions(other.party), stake)


def _outcome(player_id: int, fought: Fought) -> Outcome:
    defended = fought.defender_id == player_id
    other = challenges.rated(fought.challenger_id if defended else fought.defender_id)
    points = (fought.points or 0) * (-1 if defended else 1)
    name = other.player if other else "A banned player"
    won = bool(fought.won) != defended
    return Outcome(name, defended, won, points, fought.mission_id, fought.created_at)
