"""A profile shows a player's heroes, builds and deeds to the other players."""

from sqlalchemy import select

from swingy_web.accounts import blocks, players
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.sign_ins import Player
from swingy_web.challenges import ratings
from swingy_web.errors import NotFound
from swingy_web.extensions import db
from swingy_web.fame import achievements, news
from swingy_web.fame.narration import sentence
from swingy_web.game.core.heroes import level_of
from swingy_web.guilds import standing
from swingy_web.heroes import service as heroes
from swingy_web.heroes.models import HeroRow
from swingy_web.schemas.town import Blocked, Profile, ShownHero
from swingy_web.town import square


def name_of(player_id: int) -> str:
    return _name(_found(player_id))


def show(viewer: Player, player_id: int) -> Profile:
    player = _found(player_id)
    yours, rated = player.id == viewer.id, ratings.rated(player.id)
    blocked = blocks.blocked_by(viewer.id)
    roster = sorted(heroes.of_player(player.id), key=lambda hero: -hero.experience)
    return Profile(
        id=player.id,
        name=_name(player),
        guest=player.name is None,
        yours=yours,
        online=square.is_here(player),
        unseen=yours and bool(player.unseen),
        blocked=player.id in blocked,
        created_at=player.created_at,
        wins=player.wins,
        rating=rated.rating if rated else None,
        heroes=[_shown(hero, named=yours or player.name is not None) for hero in roster],
        achievements=list(achievements.earned(player.id)),
        deeds=[sentence(each) for each in news.of_player(player.id)],
        guild=standing.banner_of(player.id),
        blocks=_named(blocked) if yours and blocked else [],
    )


def _found(player_id: int) -> PlayerRow:
    """A banned player looks like one who never was."""
    player = db.session.get(PlayerRow, player_id)
    if player is None or player.banned:
        raise NotFound(players.MISSING)
    return player


def _name(player: PlayerRow) -> str:
    """Only a guest goes by a hero."""
    leader = None if player.name else heroes.leading([player.id]).get(player.id)
    return square.name_of(player, leader)


def _named(player_ids: set[int]) -> list[Blocked]:
    rows = db.session.scalars(select(PlayerRow).where(PlayerRow.id.in_(player_ids))).all()
    leading = heroes.leading([row.id for row in rows if not (row.name or row.banned)])
    named = (Blocked(row.id, square.name_of(row, leading.get(row.id))) for row in rows)
    return sorted(named, key=lambda each: (each.name.casefold(), each.id))


def _shown(hero: HeroRow, *, named: bool) -> ShownHero:
    name, level = hero.name if named else None, level_of(hero.experience)
    return ShownHero(name, hero.hero_class, level, hero.training.talents, hero.kit.worn)
