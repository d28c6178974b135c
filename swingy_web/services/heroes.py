"""A player's roster."""

from msgspec import Struct, field

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.heroes import level_of, next_level_at, stats_of
from swingy_web.services import names
from swingy_web.services.sign_ins import Player
from swingy_web.store import heroes, missions, players
from swingy_web.store.database import transaction
from swingy_web.store.heroes import HeroRow

MOST_HEROES = 50


class Hero(Struct, frozen=True):
    """`mission` is the id of the mission that he is on."""

    id: int
    name: str
    hero_class: str = field(name="class")
    level: int
    experience: int
    next_level_at: int | None
    attack: int
    defense: int
    hit_points: int
    gold: int
    mission: str | None


def roster(player: Player) -> list[Hero]:
    return [_sheet(row) for row in heroes.of_player(player.id)]


def sheet(player: Player, hero_id: int) -> Hero:
    return _sheet(heroes.owned(player.id, hero_id))


def standing(hero: Hero) -> missions.Standing:
    return missions.standing(hero.id)


def checked(name: str, hero_class: str) -> tuple[str, str]:
    hero_class = hero_class.strip().casefold()
    if hero_class not in CLASSES:
        raise BadInput(f"Choose a class: {', '.join(CLASSES)}.")
    return names.checked(name), hero_class


@transaction
def create(player: Player, name: str, hero_class: str) -> Hero:
    name, hero_class = checked(name, hero_class)
    players.lock(player.id)
    others = heroes.of_player(player.id)
    if len(others) >= MOST_HEROES:
        raise BadInput(f"A roster holds {MOST_HEROES} heroes. Delete one to make room.")
    hero_id = heroes.add(player.id, name, _free_key(name, others), hero_class)
    return sheet(player, hero_id)


@transaction
def rename(player: Player, hero_id: int, name: str) -> Hero:
    players.lock(player.id)
    hero = heroes.owned(player.id, hero_id)
    name = names.checked(name)
    others = [other for other in heroes.of_player(player.id) if other.id != hero.id]
    heroes.change(hero.id, name=name, name_key=_free_key(name, others))
    return _sheet(hero._replace(name=name))


@transaction
def delete(player: Player, hero_id: int) -> None:
    """His missions go with him."""
    players.lock(player.id)
    hero = heroes.owned(player.id, hero_id)
    missions.remove_of_hero(hero.id)
    heroes.remove(hero.id)


def _free_key(name: str, others: list[HeroRow]) -> str:
    key = names.key(name)
    if any(other.name_key == key for other in others):
        raise BadInput("You already have a hero of that name.")
    return key


def _sheet(row: HeroRow) -> Hero:
    level = level_of(row.experience)
    return Hero(
        row.id, row.name, row.hero_class, level, row.experience, next_level_at(level),
        *stats_of(row.hero_class, level), row.gold, row.mission_id,
    )  # fmt: skip
