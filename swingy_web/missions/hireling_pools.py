"""Hirelings wait for each hero between missions."""

from swingy_web import seeds
from swingy_web.game.core.heroes import HirelingPool
from swingy_web.heroes.models import HeroRow
from swingy_web.missions import saves


def waiting_for(hero: HeroRow) -> HirelingPool:
    """The hero's player must be locked. New ones are drawn once the hero has gained experience."""
    pool = saves.load(hero.muster, HirelingPool) if hero.muster else None
    if pool is None or pool.experience != hero.experience:
        pool = HirelingPool(hero.experience, seeds.fresh())
        hero.muster = saves.dump(pool)
    return pool.carried_over()
