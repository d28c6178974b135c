"""This module says how hard a band of villains is for a party, without rolling anything."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from swingy_web.game.battle.blows import forced
from swingy_web.game.battle.intents import MEANS
from swingy_web.game.battle.state import Combatant, Enemy, line_up
from swingy_web.game.content.foes.shapes import PlainMove
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views.land import Rating
from swingy_web.game.effects import FOES, Deals, Technique
from swingy_web.game.effects.loadout import Loadout, Plain
from swingy_web.game.effects.scene import several

# The highest toll for each. Good tactics win many fights that plain blows would lose.
_RATINGS: dict[Rating, int] = {"easy": 35, "fair": 75, "hard": 130}
USUAL_FORCE = 120
_FORCES = {"strike": 100, "heavy": 200, "sweep": 70, "guard": 30}
_LEAST_MIGHT, _LEAST_FORCE = 30, 70

Leanings = tuple[tuple[str, int], ...]
"""A villain puts so many percent more force into each of these kinds of blow."""


class _Build(NamedTuple):
    """It says what a loadout makes of plain blows. The first four are percentages."""

    deals: int
    takes: int
    defense_met: int
    might: int
    plain: Plain
    leanings: Leanings


def toll(fighters: Sequence[Combatant]) -> int:
    """The share of the party's hit points, in percent, that plain blows alone would cost.

    The party takes the villains one by one, the frailest first, and each hits back until it falls.
    """
    allies, villains, health = [], [], 0
    for each in fighters:
        if each.hit_points and each.is_ally:
            mine = _build(each.loadout)
            attack = each.stats.attack * (125 + mine.plain.criticals) * mine.deals // 100
            allies.append((attack, each.stats.defense, (mine.plain.first > 0, each.speed), mine))
            health += _lives(each, mine.plain) * (100 + mine.plain.drains) // 100
        elif each.hit_points:
            villains.append(each)
    rounds = wounds = 0  # Both in hundredths, as are the blows.
    for villain in sorted(villains, key=lambda each: each.hit_points):
        its, dealt, taken, ahead = _build(villain.loadout, bool(villain.rank)), 0, 0, 0
        force = (
            usual_force(villain.kind, len(allies), its.leanings) if villain.rank else USUAL_FORCE
        )
        its_attack = (
            villain.stats.attack * force * (100 + its.plain.criticals) * its.deals // 10_000
        )
        its_defense, its_pace = villain.stats.defense, (its.plain.first > 0, villain.speed)
        for attack, defense, pace, mine in allies:
            given = attack * its.takes // 100 - its_defense * mine.defense_met
            dealt += max(100, given) * mine.might // 100
            taken += max(100, its_attack * mine.takes // 100 - defense * its.defense_met * 9 // 10)
            ahead += pace >= its_pace
        guile = VILLAINS[villain.kind].guile if villain.rank else 100
        taken = taken * its.might * guile // (10_000 * len(allies))
        dealt = max(dealt // 4, dealt - taken * its.plain.drains // 100)
        # The last blow is partly wasted.
        rounds += _lives(villain, its.plain) * 10_000 // dealt + 50 // len(allies)
        wounds += max(0, rounds - (ahead * 100 // len(allies) - 50)) * taken // 100
    return wounds // health


def rating(fighters: Sequence[Combatant]) -> Rating:
    cost = toll(fighters)
    return next((name for name, most in _RATINGS.items() if cost <= most), "deadly")


def rating_for(party: Party, band: tuple[Enemy, ...]) -> Rating:
    """A map asks this at every step, and the answer seldom changes, so it is kept."""
    return _rating_for(party.members, band, party.boons, party.hazards)


@lru_cache(maxsize=512)
def _rating_for(
    members: tuple[Member, ...],
    band: tuple[Enemy, ...],
    boons: tuple[str, ...],
    hazards: tuple[str, ...],
) -> Rating:
    if not any(member.hit_points for member in members):
        return "deadly"
    return rating(line_up(members, band, boons, hazards).fighters)


@lru_cache(maxsize=1024)
def usual_force(kind: str, foes: int = 2, leanings: Leanings = ()) -> int:
    """It returns a villain's mean turn against so many, over all its phases, in percent of its
    attack.
    """
    villain, force, turns = VILLAINS[kind], 0.0, 0
    for phase in range(1 + len(villain.phases)):
        for move in villain.pattern_in(phase):
            by = "special" if isinstance(move, Technique) else MEANS.get(move)
            more = sum(amount for means, amount in leanings if means == by)
            force += _force(move, foes) * forced(100, more) / 100
            turns += 1 + (move.windup if isinstance(move, Technique) else 0)
    if not turns:
        return USUAL_FORCE
    openings = sum(_force(each.opening, foes) for each in villain.phases)
    return max(_LEAST_FORCE, round(force + openings) // turns)


def _force(move: PlainMove | Technique, foes: int) -> float:
    if not isinstance(move, Technique):
        return _FORCES[move] * (foes if move == "sweep" else 1)
    actions = several(move.then)
    return 100 * sum(it.worth * (foes / FOES.usually if it.to is FOES else 1) for it in actions)


@lru_cache(maxsize=2048)
def _build(loadout: Loadout, has_pattern: bool = False) -> _Build:
    """A pattern tells how often each kind of blow comes, so its leanings need no guess."""
    passives = (each for _, each in loadout.dials.get(Deals, ()) if has_pattern)
    leaning = [each for each in passives if each.by and each.is_steady]
    edge = loadout.edge - sum(each.worth for each in leaning)
    plain, might = loadout.plain, max(_LEAST_MIGHT, 100 + round(100 * edge))
    leanings = tuple((str(each.by), each.amount) for each in leaning)
    deals, takes = forced(100, plain.deals), forced(100, plain.takes)
    return _Build(deals, takes, 0 if plain.pierces else 100, might, plain, leanings)


def _lives(fighter: Combatant, its: Plain) -> int:
    return (
        fighter.hit_points + fighter.stats.hit_points * (0 if fighter.risen else its.rises) // 100
    )
