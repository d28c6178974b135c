"""The heroes of those who are online stand in the Town's square."""

from sqlalchemy import select

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import players
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.sign_ins import Player
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.game.core.heroes import level_of
from swingy_web.heroes import service as heroes
from swingy_web.heroes.models import HeroRow
from swingy_web.news import presence
from swingy_web.news import service as news
from swingy_web.schemas.town import Townsperson

MOST_IN_THE_SQUARE = 10


def people(viewer: Player) -> tuple[list[Townsperson], int]:
    """This gives some of those who are here, the viewer first, and how many there are in all."""
    others = presence.online() - {viewer.id}
    others -= set(db.session.scalars(select(PlayerRow.id).filter_by(unseen=1)))
    # Those who came to the server at about the same time are the likeliest to know each other.
    nearest = sorted(others, key=lambda each: (abs(each - viewer.id), each))
    shown = [viewer.id, *nearest[: MOST_IN_THE_SQUARE - 1]]
    rows = db.session.scalars(select(PlayerRow).where(PlayerRow.id.in_(shown)))
    found, leading = {row.id: row for row in rows}, heroes.leading(shown)
    standing = [each for each in shown if each in found and each in leading]
    return [_standing(found[each], leading[each], viewer) for each in standing], len(others) + 1


def is_here(player: PlayerRow) -> bool:
    return not player.unseen and player.id in presence.online()


def name_of(player: PlayerRow, hero: HeroRow | None) -> str:
    if player.name is None and hero:
        return heroes.a_guests(hero.hero_class)
    return players.public_name(player)


@transaction
def set_unseen(player: Player, unseen: bool) -> None:
    players.lock(player.id).unseen = int(unseen)
    news.square_changed()


def _standing(player: PlayerRow, hero: HeroRow, viewer: Player) -> Townsperson:
    yours = player.id == viewer.id
    hero_name = hero.name if yours or player.name else None
    about = hero.hero_class, level_of(hero.experience), bool(hero.mission_id)
    return Townsperson(player.id, name_of(player, hero), hero_name, *about, yours)


@account_hooks.merging.subscribe(order=70)
def _stay_unseen(merger: account_hooks.Merger) -> None:
    players.get(merger.heir_id).unseen |= players.get(merger.guest_id).unseen
