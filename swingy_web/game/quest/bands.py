"""The strength of a Quest's villains follows the party's level and its size."""

from bisect import bisect_left
from functools import lru_cache
from typing import NamedTuple

from msgspec.structs import replace

from swingy_web.game.battle import strength
from swingy_web.game.battle.state import Combatant, Enemy, line_up
from swingy_web.game.content.catalog import born_with
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.guardians import GUARDIANS
from swingy_web.game.content.items import best_up_to, typical_gear
from swingy_web.game.content.traits import Timid
from swingy_web.game.content.villains import VILLAINS, Foe, top_rank
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import Cell
from swingy_web.game.core.heroes import stats_of
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.stats import Stats
from swingy_web.game.core.training import picks_by
from swingy_web.game.quest.perils import PAGE, PURSUIT
from swingy_web.game.quest.plots import (
    FOREWARNED_PERCENT,
    JILTED_PERCENT,
    LETTERS,
    SLIMMING_PERCENT,
)
from swingy_web.game.quest.regions import REGIONS
from swingy_web.game.quest.second_ways import SECOND_WAYS
from swingy_web.game.quest.state import Quest, Realm


class Might(NamedTuple):
    """Plain blows would take so many rounds, and so much of a hero's hit points."""

    rounds: int
    toll: int


class _Model(NamedTuple):
    """A chief is measured against this hero, whose talents add so many percent."""

    hero_class: str
    level: int
    stats: Stats
    talented: int


# `swingy simulate` tuned these. A guardian is stronger for each key that the party holds.
_BY_KEYS_HELD = (Might(6, 78), Might(7, 95), Might(8, 115))
_POSTED, _DRAGON = Might(4, 40), Might(12, 305)
_PERCENT_WITHOUT_LANDMARKS = 70  # Of a guardian's health, which allows for what landmarks give.
_LEVELS_THAT_GEAR_LAGS = 1
_PERCENT_MORE_FOR_A_COMPANION = 45
_PERCENT_MORE_FOR_A_TALENT = 6  # Of a guardian's toll, and of its hit points.
_TIMID = (Timid(below_percent=25, percent=30),)


def native(terrain: str, level: int, dice: Dice) -> str:
    """This picks one of a terrain's villains, leaving out those far beyond the party."""
    first, *others = REGIONS[terrain].villains
    kinds = [first, *(kind for kind in others if Foe(kind).level <= level)]
    return dice.weighted({kind: VILLAINS[kind].commonness(level) for kind in kinds})


@lru_cache(maxsize=1024)
def ranked(kind: str, level: int) -> Foe:
    foes = [Foe(kind, rank) for rank in range(1, top_rank(level) + 1)]
    return max((foe for foe in foes if foe.level * 5 <= level * 4), default=foes[0])


def facing(realm: Realm, quest: Quest) -> tuple[Enemy, ...]:
    return at(realm, quest, quest.position)


def at(realm: Realm, quest: Quest, cell: Cell) -> tuple[Enemy, ...]:
    """This gives the band on a cell, if there is one."""
    if post := quest.guardians(realm).get(cell):
        chief, *escort = guard(realm.keeper_of(post), quest.party, len(quest.keys))
        return _altered(chief, *_fortunes(realm, quest, post)), *escort
    monster = quest.monster_at(cell)
    if monster and monster.posted:
        followers = pack(REGIONS[realm.terrain_at(cell)].villains[0], quest.party)[1:]
        return _chief(monster.kind, _models(quest.party), _POSTED), *followers
    return pack(monster.kind, quest.party) if monster else ()


def pack(kind: str, party: Party) -> tuple[Enemy, ...]:
    """A pack has one for each member. Against a lone hero, an escorted pair is a rank lower."""
    foe, escort, size = ranked(kind, party.level), VILLAINS[kind].escort, len(party.members)
    traits = () if party.under(PURSUIT) else _TIMID
    if escort is None:
        return (Enemy(foe, traits),) * size
    foes = [foe, *[ranked(escort, party.level)] * max(1, size - 1)]
    if size == 1:
        foes = [Foe(each.kind, max(1, each.rank - 1)) for each in foes]
    return tuple(Enemy(each, traits) for each in foes)


def guard(kind: str, party: Party, keys_held: int) -> tuple[Enemy, ...]:
    """The guardian has a follower for each companion."""
    post = GUARDIANS[kind].post
    might = _DRAGON if post == "castle" else _BY_KEYS_HELD[keys_held]
    chief = replace(_chief(kind, _models(party), might), guardian=post)
    page = [Enemy(ranked("goblin", party.level))] if post == "castle" and party.under(PAGE) else []
    return chief, *pack(REGIONS[post].villains[0], party)[1:], *page


def _fortunes(realm: Realm, quest: Quest, post: str) -> tuple[int, int]:
    """The plot and the party's deeds make this of a guardian's attack and health, in percent."""
    health = 100 if realm.sites else _PERCENT_WITHOUT_LANDMARKS
    if post != "castle":
        forewarned = FOREWARNED_PERCENT if realm.plot == LETTERS.id else 0
        return 100 + forewarned, health - sum(quest.gifts("wake"))
    prices = (SECOND_WAYS[realm.keeper_of(key)].price for key in quest.spared)
    attack = 100 + sum(price.amount for price in prices if price.kind == "promise")
    if hour := realm.wedding_at:
        attack += JILTED_PERCENT if quest.moves >= hour else -SLIMMING_PERCENT
    return attack - sum(quest.gifts("sicken")), health - sum(quest.gifts("wound"))


def _altered(chief: Enemy, attack: int, health: int) -> Enemy:
    assert chief.stats
    its_attack, defense, hit_points = chief.stats
    return replace(
        chief, stats=Stats(its_attack * attack // 100, defense, hit_points * health // 100)
    )


def _models(party: Party) -> tuple[_Model, ...]:
    level = party.level
    return tuple(
        _model(it.hero_class, level, None if it.hireling else it.fighting_gear, len(it.talents))
        for it in party.members
    )


@lru_cache(maxsize=256)
def _model(hero_class: str, level: int, worn: tuple[str, ...] | None, talents: int) -> _Model:
    """A hero is taken to have typical gear and talents, less two thirds of what they lack of them.

    So a poor hero has a chance, and nobody gains by going without. A hireling lacks nothing.
    """
    # A young hero gains levels on a Quest faster than they can find gear for them.
    bare, picks = stats_of(hero_class, level), picks_by(level)
    usual = Kit(worn=typical_gear(max(1, level - _LEVELS_THAT_GEAR_LAGS))).improve(bare)
    if worn is None:
        return _Model(hero_class, level, usual, _PERCENT_MORE_FOR_A_TALENT * picks)
    pairs = zip(usual, Kit(worn=worn).improve(bare), strict=True)
    stats = Stats(*(it - max(0, it - own) * 2 // 3 for it, own in pairs))
    return _Model(hero_class, level, stats, _PERCENT_MORE_FOR_A_TALENT * (picks + 2 * talents) // 3)


@lru_cache(maxsize=256)
def _chief(kind: str, models: tuple[_Model, ...], might: Might) -> Enemy:
    """A chief is measured against the party's models, so that better gear and flasks count."""
    level, size = models[0].level, len(models)
    foe, attack = ranked(kind, level), sum(model.stats.attack for model in models) // size
    defense = attack // 5
    hit_points = (attack * 125 // 100 - defense) * might.rounds
    hit_points = hit_points * 100 // (100 + born_with(kind).plain.rises)
    heroes = [
        Combatant(it.hero_class, 1, it.stats, it.stats.hit_points, CLASSES[it.hero_class].speed, 0)
        for it in models
    ]

    def toll(its_attack: int) -> int:
        (villain,) = line_up(
            (), [Enemy(foe, stats=Stats(its_attack, defense, hit_points))]
        ).fighters
        return sum(strength.toll([hero, villain]) for hero in heroes) // size

    most = max(model.stats.hit_points for model in models)
    wanted = might.toll * sum(CLASSES[model.hero_class].prowess for model in models) // (100 * size)
    talented = 100 + sum(model.talented for model in models) // size
    wanted = wanted * _percent_for_flasks(level) * talented // 10_000
    its_attack = bisect_left(range(most), wanted, lo=1, key=toll)
    percent = 100 + _PERCENT_MORE_FOR_A_COMPANION * (size - 1)
    return Enemy(foe, stats=Stats(its_attack, defense, hit_points * percent * talented // 10_000))


def _percent_for_flasks(level: int) -> int:
    """A flask heals less of a hero with each level, until a better one comes on sale."""
    healed = 100 * best_up_to(level, "heal")[0].amount // stats_of("alchemist", level).hit_points
    return min(105, 75 + healed // 2)
