"""The bands for each bout are drawn here."""

from bisect import bisect_left
from functools import cache

from msgspec.structs import replace

from swingy_web.game.arena.bands import CHAMPIONS, COMPANIES
from swingy_web.game.arena.perils import HEADLINERS, HOUSE_RULES
from swingy_web.game.arena.state import Bout
from swingy_web.game.battle.state import Combatant, Enemy, line_up
from swingy_web.game.battle.strength import toll
from swingy_web.game.content.foes.shapes import Villain
from swingy_web.game.content.traits import Drains, Keen, Piercing, RisesOnce, Trait, find
from swingy_web.game.content.villains import VILLAINS, Foe, top_rank
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member, experience_to_reach
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.stats import Stats
from swingy_web.game.core.training import picks_by

# Tuned with `swingy simulate`: what a bout costs a middling party of three, in percent.
_FIRST_TOLL, _TOLL_PER_BOUT = 34, 13
_STEEPER_FROM_BOUT = 4
_PERCENT_MORE_FOR_A_FOURTH = 40
_PERCENT_MORE_FOR_A_TALENT, _TALENTS_THAT_COUNT = 4, 4  # Later, the villains grow wilier too.
_PERCENT_MORE_FOR_TWO_LEVELS, _LEVELS_THAT_COUNT = 3, range(12, 21, 2)  # As builds fill out.
_LUCK_OF_THE_DRAW = 55, 145  # In percent. So the rating is worth reading before each bout.
_PERCENT_FOR_THE_HARDER = 150
_DRAWS = 24
BOUTS_TO_A_CHAMPION, _ROUNDS_OF_A_CHAMPION = 5, 12
_PERCENT_FOR_A_CHAMPION = 120
_GIFTS_FROM_BOUT = 4
_GIFTS: tuple[Trait, ...] = (Keen(35), RisesOnce(50), Drains(50), Piercing())


def is_for_a_champion(bout: int) -> bool:
    return bout % BOUTS_TO_A_CHAMPION == 0


def draw(party: Party, number: int, dice: Dice, unlike: str = "") -> Bout:
    return draw_two(party, number, dice, unlike)[0]


def draw_two(party: Party, number: int, dice: Dice, unlike: str = "") -> tuple[Bout, Bout]:
    """This gives the random band nearest to the bout's toll, and a harder one. Or else it gives
    two champions made to those tolls.

    A band is measured against the leader's class in typical gear with two middling companions, all
    of the highest level. So good gear, good rolls and good choices all count.
    """
    level = party.level
    middling = [Member.typical(party.members[0].hero_class, level)]
    middling += [Member(each, experience_to_reach(level)) for each in ("king", "ranger")]
    wanted = _FIRST_TOLL + _TOLL_PER_BOUT * (number - 1) + max(0, number - _STEEPER_FROM_BOUT) ** 3
    percent = 100 + _PERCENT_MORE_FOR_A_FOURTH * (len(party.members) - len(middling))
    percent += _PERCENT_MORE_FOR_A_TALENT * min(_TALENTS_THAT_COUNT, picks_by(level))
    percent += _PERCENT_MORE_FOR_TWO_LEVELS * sum(each <= level for each in _LEVELS_THAT_COUNT)
    wanted = wanted * percent // 100
    allies = line_up(middling, ()).fighters
    if is_for_a_champion(number):
        billed = dice.shuffled(each for each in CHAMPIONS if VILLAINS[each].from_level <= level)
        one, other, *_ = sorted(billed, key=lambda each: each == unlike)
        wanted = wanted * _PERCENT_FOR_A_CHAMPION // 100
        more = wanted * _PERCENT_FOR_THE_HARDER // 100
        return (
            Bout(number, one, (_champion(one, party, allies, wanted),)),
            Bout(number, other, (_champion(other, party, allies, more),)),
        )
    wanted = wanted * dice.between(*_LUCK_OF_THE_DRAW) // 100
    names = {name: _newest(name).commonness(level) for name in COMPANIES if name != unlike}
    bouts = [_random_bout(number, dice.weighted(names), level, dice) for _ in range(_DRAWS)]
    # The house rule is left out here, so that the bands whose blows can be answered gain by it.
    first = min(bouts, key=lambda it: abs(_toll(allies, it.enemies) - wanted))
    house = tuple(each.id for each in HOUSE_RULES.values() if party.under(each))
    tolls = {bout: _toll(allies, bout.enemies, house) for bout in bouts}
    more = tolls[first] * _PERCENT_FOR_THE_HARDER // 100
    second = min(tolls, key=lambda it: (it.band == first.band, abs(tolls[it] - more)))
    # The ranks run out, so a band that falls short is made to hit harder.
    lift = max(100, 100 * wanted // max(1, _toll(allies, first.enemies)))
    lift = lift if number > BOUTS_TO_A_CHAMPION else 100
    short_by = max(100, 100 * more // max(1, tolls[second]))
    pair = [_lifted(first, lift), _lifted(second, lift * short_by // 100)]
    if party.under(HEADLINERS):  # The gift comes after the measuring, or it would cost nothing.
        pair = [_gifted(each, dice) for each in pair]
    return pair[0], pair[1]


def _toll(
    allies: tuple[Combatant, ...], enemies: tuple[Enemy, ...], hazards: tuple[str, ...] = ()
) -> int:
    return toll(allies + line_up((), enemies, hazards=hazards).fighters)


def _champion(kind: str, party: Party, allies: tuple[Combatant, ...], wanted: int) -> Enemy:
    """It lasts long enough to go round its pattern, and hits as hard as the toll allows."""
    foe = Foe(kind, max(1, top_rank(party.level) - _head_start(kind)))
    attack = sum(each.attack for each in allies) // len(allies)
    hit_points = attack * len(party.members) * _ROUNDS_OF_A_CHAMPION

    def champion(its_attack: int) -> Enemy:
        return Enemy(foe, stats=Stats(its_attack, attack // 5, hit_points))

    attacks = range(sum(each.max_hit_points for each in allies))
    return champion(bisect_left(attacks, wanted, lo=1, key=lambda n: _toll(allies, (champion(n),))))


def _random_bout(number: int, name: str, level: int, dice: Dice) -> Bout:
    band = COMPANIES[name]
    more = dice.below(1 + band.most - band.least)
    kinds = [*band.kinds[: band.least], *(dice.pick(band.kinds[1:]) for _ in range(more))]
    # Later bouts reach beyond the party's own level, so that they never stop growing harder.
    rank = top_rank(level + level * max(0, number - _STEEPER_FROM_BOUT) // 2) - dice.below(3)
    enemies = (Enemy(Foe(kind, max(1, rank - _head_start(kind)))) for kind in kinds)
    bout = Bout(number, name, tuple(enemies))
    return _gifted(bout, dice) if number >= _GIFTS_FROM_BOUT else bout


def _lifted(bout: Bout, percent: int) -> Bout:
    if percent <= 100:
        return bout
    enemies = []
    for enemy in bout.enemies:
        attack, defense, hit_points = enemy.foe.stats
        enemies.append(replace(enemy, stats=Stats(attack * percent // 100, defense, hit_points)))
    return replace(bout, enemies=tuple(enemies))


def _gifted(bout: Bout, dice: Dice) -> Bout:
    """The band's leader gains a trait that it lacks."""
    leader, *rest = bout.enemies
    held = (*VILLAINS[leader.foe.kind].traits, *leader.traits)
    gift = dice.pick([gift for gift in _GIFTS if not find(held, type(gift))])
    return replace(bout, enemies=(replace(leader, traits=(*leader.traits, gift)), *rest))


@cache
def _newest(band: str) -> Villain:
    """A band comes when the last of its kinds does."""
    return max((VILLAINS[kind] for kind in COMPANIES[band].kinds), key=lambda it: it.from_level)


def _head_start(kind: str) -> int:
    """This says how many ranks stronger than a Demon a kind is by birth."""
    return min(2, VILLAINS[kind].stats.hit_points // 75)
