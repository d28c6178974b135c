"""A player creates, renames and deletes the heroes of their roster."""

from collections.abc import Collection

from sqlalchemy import bindparam, select
from sqlalchemy.orm import aliased

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import kept_names, names, players
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.sign_ins import Player
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, NotFound
from swingy_web.extensions import db
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.heroes import Member, next_level_at
from swingy_web.game.core.training import Training, retraining_price
from swingy_web.heroes import hooks, perils
from swingy_web.heroes.models import HeroRow
from swingy_web.schemas.accounts import Renamed
from swingy_web.schemas.heroes import Hero

MOST_HEROES = 50

_ROSTER = select(HeroRow).filter_by(player_id=bindparam("player")).order_by(HeroRow.id)
_AT_HOME = _ROSTER.filter_by(mission_id=None).where(
    HeroRow.id.in_(bindparam("ids", expanding=True))
)
_own = aliased(HeroRow)
_LEADER = (
    select(_own.id)
    .where(_own.player_id == PlayerRow.id)
    .order_by(*(each.desc() for each in (_own.set_out_at, _own.experience, _own.id)))
    .limit(1)
    .scalar_subquery()
)
_LEADING = (
    select(HeroRow)
    .join_from(PlayerRow, HeroRow, HeroRow.id == _LEADER)
    .where(PlayerRow.id.in_(bindparam("players", expanding=True)))
)


def roster(player: Player) -> list[Hero]:
    return [_sheet(row) for row in of_player(player.id)]


def roster_and_hero(player: Player, hero_id: int = 0) -> tuple[list[Hero], Hero | None]:
    """Unless another is named, the hero is the one who set out last."""
    rows = of_player(player.id)
    chosen = owned(player.id, hero_id) if hero_id else max(rows, key=_lately, default=None)
    return [_sheet(row) for row in rows], _sheet(chosen) if chosen else None


def companions(player: Player, hero: Hero) -> list[Hero]:
    """These other heroes are free to come along."""
    return [each for each in roster(player) if each.id != hero.id and not each.mission]


def free_to_go(player: Player) -> list[Hero]:
    """These heroes are on no mission. The one who set out last comes first."""
    rows = sorted(of_player(player.id), key=_lately, reverse=True)
    return [_sheet(row) for row in rows if not row.mission_id]


def leading(player_ids: Collection[int]) -> dict[int, HeroRow]:
    """This gives each player's hero who set out last, or else their strongest."""
    rows = db.session.scalars(_LEADING, {"players": list(player_ids)})
    return {row.player_id: row for row in rows}


def last_home(player_id: int) -> HeroRow | None:
    """Of the heroes who are on no mission, this is the one who set out last."""
    return max((it for it in of_player(player_id) if not it.mission_id), key=_lately, default=None)


def a_guests(hero_class: str) -> str:
    """Strangers know a guest's hero by this, since no account answers for the hero's own name."""
    return f"A guest {CLASSES[hero_class].name}"


def have_set_out(player: Player) -> bool:
    return any(row.set_out_at or row.experience for row in of_player(player.id))


def _lately(hero: HeroRow) -> tuple[int, ...]:
    """`_LEADER` has the same order."""
    return hero.set_out_at, hero.experience, hero.id


def sheet(player: Player, hero_id: int) -> Hero:
    return _sheet(owned(player.id, hero_id))


def at_home(player_id: int, ids: Collection[int | None]) -> list[Hero]:
    """This gives those of the heroes who are the player's, and on no mission."""
    return [*map(_sheet, db.session.scalars(_AT_HOME, {"player": player_id, "ids": list(ids)}))]


def train(hero: HeroRow, training: Training) -> None:
    """The player must be locked."""
    hero.talents, hero.offered = " ".join(training.talents), " ".join(training.offered)
    hero.picks = training.picks
    hero.revision += 1


def of_player(player_id: int) -> list[HeroRow]:
    return list(db.session.scalars(_ROSTER, {"player": player_id}))


def owned(player_id: int, hero_id: int) -> HeroRow:
    hero = db.session.get(HeroRow, hero_id)
    if hero is None or hero.player_id != player_id:
        raise NotFound("You have no such hero.")
    return hero


def add(player_id: int, name: str, hero_class: str) -> HeroRow:
    """The player must be locked, and the name free."""
    hero = HeroRow(player_id=player_id, name=name, name_key=names.key(name), hero_class=hero_class)
    hero.experience, hero.gold, hero.created_at = 0, 0, clock.now()
    db.session.add(hero)
    db.session.flush()
    return hero


def checked(name: str, hero_class: str) -> tuple[str, str]:
    hero_class = hero_class.strip().casefold()
    if hero_class not in CLASSES:
        raise BadInput(f"Choose a class: {', '.join(CLASSES)}.")
    return names.checked(name), hero_class


@transaction
def create(player: Player, name: str, hero_class: str) -> Hero:
    name, hero_class = checked(name, hero_class)
    players.lock(player.id)
    return _create(player, name, hero_class)


@transaction
def create_once(player: Player, name: str, hero_class: str) -> Hero:
    """A form that also sets out may come twice, and then gets the same new hero again."""
    name, hero_class = checked(name, hero_class)
    players.lock(player.id)
    for newest in of_player(player.id)[-1:]:
        if (newest.name, newest.hero_class, newest.experience) == (name, hero_class, 0):
            return _sheet(newest)
    return _create(player, name, hero_class)


def _create(player: Player, name: str, hero_class: str) -> Hero:
    others = of_player(player.id)
    if len(others) >= MOST_HEROES:
        raise BadInput(f"A roster holds {MOST_HEROES} heroes. Delete one to make room.")
    _check_free(name, others)
    kept_names.check(player.id, name)
    return _sheet(add(player.id, name, hero_class))


@transaction
def rename(player: Player, hero_id: int, name: str) -> Hero:
    players.lock(player.id)
    hero = owned(player.id, hero_id)
    kept_names.check(player.id, name, hero_id)
    give_name(hero, name)
    return _sheet(hero)


def give_name(hero: HeroRow, name: str) -> None:
    """The hero's player must be locked."""
    name = names.checked(name)
    _check_free(name, [other for other in of_player(hero.player_id) if other is not hero])
    hero.name, hero.name_key = name, names.key(name)
    account_hooks.renamed.run(hero.player_id)


@transaction
def delete(player: Player, hero_id: int) -> None:
    players.lock(player.id)
    hero = owned(player.id, hero_id)
    hooks.deleting.run(hero_id)
    db.session.flush()
    db.session.delete(hero)


@account_hooks.merging.subscribe(order=10)
def _hand_over(merger: account_hooks.Merger) -> None:
    """Namesakes are renamed, and the roster may grow past its cap.

    A hero whose name the host has taken from the player gets the name of their class.
    """
    withdrawn, chosen = kept_names.old_keys(merger.heir_id), kept_names.of_player(merger.heir_id)
    own = names.keys_of(hero.name for hero in of_player(merger.heir_id))
    arrivals = of_player(merger.guest_id)
    taken = own | withdrawn | names.keys_of(hero.name for hero in arrivals)
    for hero in arrivals:
        is_withdrawn = hero.id not in chosen and names.is_taken(hero.name, withdrawn)
        if is_withdrawn or names.is_taken(hero.name, own):
            name = names.unlike(CLASSES[hero.hero_class].name if is_withdrawn else hero.name, taken)
            taken.update(names.keys(name))
            merger.renamed.append(Renamed(hero.id, hero.name, name))
            hero.name, hero.name_key = name, names.key(name)
        hero.player_id = merger.heir_id


def _check_free(name: str, others: list[HeroRow]) -> None:
    if names.is_taken(name, names.keys_of(other.name for other in others)):
        raise BadInput("You already have a hero of that name.")


def _sheet(row: HeroRow) -> Hero:
    member, hero_class = (
        Member(row.hero_class, row.experience, kit=row.kit),
        CLASSES[row.hero_class],
    )
    pupil = row.pupil
    talents = pupil.training.talents
    return Hero(
        row.id, row.name, row.hero_class, member.level, row.experience, next_level_at(member.level),
        *member.stats, hero_class.mana, hero_class.speed, row.gold, member.kit.worn,
        member.kit.pack, row.revision, row.mission_id, talents, pupil.offer, pupil.picks_waiting,
        pupil.training.is_retraining, retraining_price(member.level) if talents else None,
        perils.opened(row.perils),
    )  # fmt: skip
