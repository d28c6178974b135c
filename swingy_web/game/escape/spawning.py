"""This chooses the villains that stand in each belt.

Villains are chosen by their toll: the share of the hero's hit points, in percent, that beating
one would take. So each goes from deadly to easy as the hero grows, and then returns at a higher
rank. The toll is for a hero in typical gear, so that better gear makes a map easier. Only the
gates are measured against the hero's real gear.
"""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from swingy_web.game.battle import strength
from swingy_web.game.battle.blows import exchange, villain_opens
from swingy_web.game.battle.state import Enemy, line_up
from swingy_web.game.content.catalog import born_with
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.foes.hunter import HUNTER
from swingy_web.game.content.villains import LAST_LEVEL_OF_RANK_1, RANK_PERCENT, VILLAINS, Foe
from swingy_web.game.content.wardens import WARDENS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.stats import Stats
from swingy_web.game.effects.loadout import NOTHING

KINDS = ("demon", "ghost", "superbat")

# `swingy simulate` tuned these. The first two are shared among the belts, more to the outer.
_TOLL_OF_ALL_BELTS = 66
_BRUTE_PERCENT_OF_ALL_BELTS = 62
_BRUTE_TOLLS_FROM, _TYPICAL_BRUTE_TOLL = 70, 200
_HIGHEST_GATE_TOLL = 35
_SERGEANTS_PERCENT = 250
_HUNTERS_TOLL = 70
_KILLERS_TOLL = 45
_FIRST_WARDENS_TOLL, _WARDENS_TOLL_A_BELT = 62, 7
_WARDENS_HEALTH_PERCENT = 170  # Its battle must last long enough for its pattern to show.
_PERCENTS = range(20, 6000)  # A villain made to measure has one of these of its kind's stats.


class SpawnTable(NamedTuple):
    """These are the villains of one belt, weighted. The hero can surely beat the `gatekeeper`."""

    common: dict[Foe, int]
    brutes: dict[Foe, int]
    brute_percent: int
    gatekeeper: Foe

    def draw(self, dice: Dice) -> Foe:
        return dice.weighted(self.brutes if dice.chance(self.brute_percent) else self.common)

    def likeliest(self, kind: str) -> Foe:
        weights = self.brutes | self.common
        return max((foe for foe in weights if foe.kind == kind), key=weights.__getitem__)


def toll(hero: Stats, foe: Foe, stats: Stats | None = None) -> int:
    stats, its = stats or foe.stats, born_with(foe.kind).in_duel
    given, taken = exchange(hero, stats, NOTHING, its)
    # The hero strikes first, and their last blow is partly wasted: 0.4 blows fewer come back.
    hundredths_taken = max(1, stats.hit_points * (100 + its.rises) * 100 // given.mean_of(100) - 40)
    hundredths_taken += 100 * villain_opens(NOTHING, its)
    return max(1, taken.mean_of(hundredths_taken) // hero.hit_points)


def spawn_tables(hero: Member, belts: int, *, sergeants: bool = False) -> list[SpawnTable]:
    """Each belt has one, from the innermost out."""
    typical = _tolls(Member.typical(hero.hero_class, hero.level).stats, hero.level)
    shares = [number + 2 for number in range(belts)]
    own, gates = _tolls(hero.stats, hero.level), _SERGEANTS_PERCENT if sergeants else 100
    return [_table(typical, own, share, sum(shares), gates) for share in shares]


@lru_cache(maxsize=128)
def ranked(kind: str, hero: Stats, wanted: int) -> Foe:
    """This gives the villain of a kind whose toll is most like the one wanted."""
    foes = (Foe(kind, rank) for rank in RANK_PERCENT)
    return max(foes, key=lambda foe: _likeness(toll(hero, foe), wanted))


@lru_cache(maxsize=64)
def hunter(hero_class: str, level: int) -> Enemy:
    """He is made to measure: a hero at full health should win, and a tired one should not."""
    hero = Member.typical(hero_class, level).stats

    def its_toll(percent: int) -> int:
        return toll(hero, Foe(HUNTER.id), HUNTER.stats.scaled(percent, 100))

    return _made(HUNTER.id, _PERCENTS[bisect_left(_PERCENTS, _HUNTERS_TOLL, key=its_toll)])


@lru_cache(maxsize=512)
def warden(warden_id: str, hero_class: str, level: int, belt: int) -> Enemy:
    """It is made to measure, so that it is a real fight at every level."""
    kind, wanted = WARDENS[warden_id].kind, _FIRST_WARDENS_TOLL + _WARDENS_TOLL_A_BELT * belt
    return _made(kind, _percent_for(kind, hero_class, level, wanted), warden_id)


def killer(kind: str, hero_class: str, level: int) -> Enemy:
    """A grave's guard is made to measure too, whatever it was when it killed."""
    return _made(kind, _percent_for(kind, hero_class, level, _KILLERS_TOLL))


def _percent_for(kind: str, hero_class: str, level: int, wanted: int) -> int:
    hero = Member.typical(hero_class, level)

    def its_toll(percent: int) -> int:
        return strength.toll(line_up([hero], [_made(kind, percent)]).fighters)

    wanted = wanted * CLASSES[hero_class].prowess // 110
    return _PERCENTS[bisect_left(_PERCENTS, wanted, key=its_toll)]


def _made(kind: str, percent: int, guardian: str | None = None) -> Enemy:
    """It pays as the rank that it is most like."""
    rank = max(RANK_PERCENT, key=lambda rank: _likeness(RANK_PERCENT[rank], percent))
    stats = VILLAINS[kind].stats.scaled(percent, 100)
    if guardian:
        stats = stats._replace(hit_points=stats.hit_points * _WARDENS_HEALTH_PERCENT // 100)
    return Enemy(Foe(kind, rank), stats=stats, guardian=guardian)


@lru_cache(maxsize=32)
def _tolls(hero: Stats, level: int) -> dict[Foe, int]:
    ranks = [1] if level <= LAST_LEVEL_OF_RANK_1 else RANK_PERCENT
    return {foe: toll(hero, foe) for foe in (Foe(kind, rank) for kind in KINDS for rank in ranks)}


def _table(
    tolls: dict[Foe, int], own_tolls: dict[Foe, int], share: int, shares: int, gate_percent: int
) -> SpawnTable:
    target = _TOLL_OF_ALL_BELTS * share // shares
    common = {f: _likeness(t, target) ** 3 for f, t in tolls.items() if t < _BRUTE_TOLLS_FROM}
    brutes = {f: _likeness(t, _TYPICAL_BRUTE_TOLL) for f, t in tolls.items() if f not in common}
    gentle = [foe for foe in common if own_tolls[foe] <= _HIGHEST_GATE_TOLL]
    gatekeeper = max(gentle, key=lambda foe: _likeness(own_tolls[foe], target * 2 // 3))
    if gate_percent > 100:  # The gates are no longer the gentlest way, so neither is the rest.
        target = target * gate_percent // 100
        common = {f: _likeness(tolls[f], target) ** 5 for f in common}
        gatekeeper = max(common, key=lambda foe: _likeness(own_tolls[foe], target * 2 // 3))
    percent = _BRUTE_PERCENT_OF_ALL_BELTS * share // shares
    strongest = max(tolls, key=tolls.__getitem__)
    return SpawnTable(common, brutes or {strongest: 1}, percent, gatekeeper)


def _likeness(toll: int, target: int) -> int:
    """The likeness is 1000 for equal tolls, and 500 where one is twice the other."""
    return 1000 * min(toll, target) // max(toll, target)
