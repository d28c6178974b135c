"""This module shows a villain as the player sizes it up."""

from functools import lru_cache

from swingy_web.game.battle.forecast import Forecast, forecast
from swingy_web.game.builds import NO_BUILD, Build
from swingy_web.game.content.catalog import loadout
from swingy_web.game.content.hazards import on_heroes, villain_under
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.heroes import experience_for
from swingy_web.game.core.stats import Stats
from swingy_web.game.core.views.land import Rating, Threat


@lru_cache(maxsize=2048)
def size_up(
    foe: Foe,
    hero: Stats,
    level: int,
    build: Build = NO_BUILD,
    hazards: tuple[str, ...] = (),
    stats: Stats | None = None,
) -> Threat:
    stats = stats or foe.stats
    mine, its = loadout(build.perks + on_heroes(hazards)), villain_under(hazards, foe.kind)
    odds = forecast(hero, stats, mine.in_duel, its.in_duel)
    return Threat(
        foe.kind, foe.rank, *stats, odds.win_per_mille / 1000, odds.wounds,
        experience_for(foe, level), _rating(odds, hero),
    )  # fmt: skip


def _rating(odds: Forecast, hero: Stats) -> Rating:
    if odds.win_per_mille < 500:
        return "deadly"
    if odds.win_per_mille < 950:
        return "hard"
    return "easy" if odds.win_per_mille >= 990 and odds.wounds * 3 <= hero.hit_points else "fair"
