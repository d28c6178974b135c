"""Which villains stand in each belt.

Villains are chosen by their toll: the share of the hero's hit points, in percent, that beating
one would take. So each goes from deadly to easy as he grows, and then returns at a higher rank.
"""

from functools import lru_cache
from typing import NamedTuple

from swingy_web.game.battle.blows import exchange
from swingy_web.game.content.villains import DEMON, GHOST, RANK_PERCENT, SUPERBAT, Foe
from swingy_web.game.dice import Dice
from swingy_web.game.heroes import stats_of
from swingy_web.game.stats import Stats

KINDS = (DEMON.id, GHOST.id, SUPERBAT.id)
LAST_LEVEL_OF_RANK_1 = 3

# Tuned with `swingy simulate`. The first two are shared out among the belts, more to the outer.
_TOLL_OF_ALL_BELTS = 66
_BRUTE_PERCENT_OF_ALL_BELTS = 54
_BRUTE_TOLLS_FROM, _TYPICAL_BRUTE_TOLL = 70, 200
_HIGHEST_GATE_TOLL = 35


class Muster(NamedTuple):
    """The villains of one belt, weighted. `gatekeeper` is one that the hero can surely beat."""

    common: dict[Foe, int]
    brutes: dict[Foe, int]
    brute_percent: int
    gatekeeper: Foe

    def draw(self, dice: Dice) -> Foe:
        return dice.weighted(self.brutes if dice.chance(self.brute_percent) else self.common)

    def likeliest(self, kind: str) -> Foe:
        weights = self.brutes | self.common
        return max((foe for foe in weights if foe.kind == kind), key=weights.__getitem__)


def toll(hero: Stats, foe: Foe) -> int:
    given, taken = exchange(hero, foe.stats)
    # The hero strikes first, and his last blow is partly wasted: 0.4 blows fewer come back.
    hundredths_taken = max(1, foe.stats.hit_points * 100 * 100 // given.mean_of(100) - 40)
    return max(1, taken.mean_of(hundredths_taken) // hero.hit_points)


@lru_cache(maxsize=256)
def musters(hero_class: str, level: int, belts: int) -> list[Muster]:
    """One for each belt, from the innermost out."""
    ranks = [1] if level <= LAST_LEVEL_OF_RANK_1 else RANK_PERCENT
    hero = stats_of(hero_class, level)
    tolls = {foe: toll(hero, foe) for foe in (Foe(kind, rank) for kind in KINDS for rank in ranks)}
    shares = [number + 2 for number in range(belts)]
    return [_muster(tolls, share, sum(shares)) for share in shares]


def _muster(tolls: dict[Foe, int], share: int, shares: int) -> Muster:
    target = _TOLL_OF_ALL_BELTS * share // shares
    common = {f: _likeness(t, target) ** 3 for f, t in tolls.items() if t < _BRUTE_TOLLS_FROM}
    brutes = {f: _likeness(t, _TYPICAL_BRUTE_TOLL) for f, t in tolls.items() if f not in common}
    gentle = [foe for foe in common if tolls[foe] <= _HIGHEST_GATE_TOLL]
    gatekeeper = max(gentle, key=lambda foe: _likeness(tolls[foe], target * 2 // 3))
    percent = _BRUTE_PERCENT_OF_ALL_BELTS * share // shares
    return Muster(common, brutes or common, percent, gatekeeper)


def _likeness(toll: int, target: int) -> int:
    """1000 for equal tolls, 500 where one is twice the other."""
    return 1000 * min(toll, target) // max(toll, target)
