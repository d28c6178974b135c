"""How a duel will go, worked out from the damage distributions. No dice are touched."""

import sys
from array import array
from functools import lru_cache
from itertools import repeat
from operator import floordiv, mul
from typing import NamedTuple

from swingy_web.game.battle.blows import HIGHEST_ROLL, Blow, exchange, villain_opens
from swingy_web.game.core.stats import Stats
from swingy_web.game.effects.loadout import NOTHING, Plain

_SURE = 1 << 32  # Chances are whole numbers out of this.
_NEGLIGIBLE = _SURE >> 13
# Damage is counted in units of this fraction of a mean blow, so that a forecast costs the same
# at level 50 as at level 1. Blows of under twice this many points are counted exactly.
_UNITS_PER_BLOW = 24


class Forecast(NamedTuple):
    win_per_mille: int
    wounds: int
    """The mean of the fights that are won, or everything if none is."""


class _Dealt(NamedTuple):
    """The damage of some blows together. Entry i sums the totals of under i units."""

    unit: int
    chances: "array[int]"

    def survived(self, hit_points: int) -> tuple[int, int]:
        """The chance that the total is less, and those totals weighted by their chances."""
        whole, part = divmod(2 * hit_points - 1 + self.unit, 2 * self.unit)
        last = len(self.chances) - 1
        if whole >= last:
            whole, part = last - 1, 2 * self.unit
        under, step = self.chances[whole], self.chances[whole + 1] - self.chances[whole]
        chance = under + step * part // (2 * self.unit)
        # Summed by parts, which spares the cache a second array for each entry.
        damage = (whole - 1) * under - sum(self.chances[:whole])
        damage += whole * step * part // (2 * self.unit)
        return chance, damage * self.unit


@lru_cache(maxsize=512)
def _in_units(blow: Blow) -> tuple[int, "array[int]"]:
    """The unit, and a weight for each count of them.

    Damage between two counts is shared out to both, which keeps the mean.
    """
    spread = blow.spread()
    unit = max(1, sum(map(mul, spread, spread.values())) // spread.total() // _UNITS_PER_BLOW)
    weights = array("q", [0]) * (max(spread) // unit + 2)
    for damage, weight in spread.items():
        whole, part = divmod(damage, unit)
        weights[whole] += weight * (unit - part)
        weights[whole + 1] += weight * part
    return unit, weights


@lru_cache(maxsize=1500)
def _dealt(blow: Blow, blows: int) -> _Dealt:
    if blows == 0:
        return _Dealt(1, array("q", [0, _SURE]))
    unit, weights = _in_units(blow)
    before, total = _dealt(blow, blows - 1).chances, repeat(sum(weights))
    # Sums spread as their parts do, as long as they are carried on at their last value.
    sums = _convolved(before + array("q", [_SURE]) * len(weights), weights)
    chances = array("q", map(floordiv, sums[: len(before) + len(weights) - 1], total))
    return _Dealt(unit, chances[: chances.index(_SURE) + 1])


def _convolved(a: "array[int]", b: "array[int]") -> "array[int]":
    """As the product of two long numbers with 64 bits a digit, which Python does in C."""
    product = int.from_bytes(a, sys.byteorder) * int.from_bytes(b, sys.byteorder)
    return array("q", product.to_bytes(8 * (len(a) + len(b) - 1), sys.byteorder))


@lru_cache(maxsize=3000)
def _standing(blow: Blow, blows: int, hit_points: int) -> int:
    """A villain's chance to outlast so many blows. The hero's wounds do not change it."""
    if blows * blow.damage(HIGHEST_ROLL, critical=True) < hit_points:
        return _SURE
    return _dealt(blow, blows).survived(hit_points)[0]


def _standing_twice(blow: Blow, blows: int, hit_points: int, second_life: int) -> int:
    """The same for one who rises. What is left over of the blow that fells it is lost."""
    chance, standing = 0, _SURE
    for felled_by in range(1, blows + 1):
        still_standing = _standing(blow, felled_by, hit_points)
        if felled := standing - still_standing:
            chance += felled * _standing(blow, blows - felled_by, second_life) // _SURE
        if not (standing := still_standing):
            break
    return standing + chance


def forecast(hero: Stats, villain: Stats, mine: Plain = NOTHING, its: Plain = NOTHING) -> Forecast:
    """A hero who needs n blows, and strikes first, wins by outliving n - 1 of the villain's.

    Distributions are worked out only for the counts of blows whose outcome is in doubt.
    """
    given, taken = exchange(hero, villain, mine, its)
    least, most = taken.span()[0], taken.damage(HIGHEST_ROLL, taken.critical_percent > 0)
    head_start = int(villain_opens(mine, its))
    second_life = villain.hit_points * min(100, its.rises) // 100
    most_blows = sum(-(-life // given.span()[0]) for life in (villain.hit_points, second_life))
    cannot_lose = (most_blows - 1 + head_start) * most < hero.hit_points
    wins = wounds = 0
    standing = _SURE
    for blows_taken in range(head_start, (hero.hit_points - 1) // least + 1):
        blows = blows_taken + 1 - head_start
        if second_life:
            still_standing = _standing_twice(given, blows, villain.hit_points, second_life)
        else:
            still_standing = _standing(given, blows, villain.hit_points)
        if felled := standing - still_standing:
            if blows_taken * most < hero.hit_points:
                alive, damage = _SURE, blows_taken * taken.mean_of(_SURE)
            else:
                alive, damage = _dealt(taken, blows_taken).survived(hero.hit_points)
            wins, wounds = wins + felled * alive, wounds + felled * damage
        if (standing := still_standing) < _NEGLIGIBLE:
            break
    # Rounded down, so that only a fight that cannot be lost shows as certain.
    per_mille = 1000 if cannot_lose else min(999, wins * 1000 // _SURE**2)
    if not per_mille:
        return Forecast(0, hero.hit_points)
    return Forecast(per_mille, min(hero.hit_points - 1, (wounds + wins // 2) // wins))
