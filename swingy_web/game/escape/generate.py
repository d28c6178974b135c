"""This decides what an Escape's map holds, by the hero's level and the Peril."""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.content.wardens import WARDENS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.party.state import Party
from swingy_web.game.escape import board as boards
from swingy_web.game.escape import dealing, perils, roamers, spawning
from swingy_web.game.escape.belts import lay_belts
from swingy_web.game.escape.board import VAULT, Board
from swingy_web.game.escape.layout import Guarded, Layout, NoRoom, packed
from swingy_web.game.escape.themes import CLASSIC_SCENERY, THEMES

_CHASERS_TOLL, _PATROLS_TOLL, _RISERS_TOLL = 8, 35, 6
_GODLESS_KEEP_ONE_IN = 3
_HUNTER_SLEEPS, _HUNTER_SLEEPS_A_BELT = 30, 25


def generate(party: Party, dice: Dice, guarded: Sequence[Guarded] = (), hand: str = "") -> Board:
    """Under any Peril, a young hero's map has all that a map of its size can hold.

    A `hand` decides what the map holds, and the dice then decide only where. It needs a map that is
    large enough for roads.
    """
    assert not hand or party.level >= boards.ROADS_FROM
    try:
        return _lay_out(party, dice, guarded, hand)
    except NoRoom:
        return generate(party, dice.of("again"), guarded, hand)


def _lay_out(party: Party, dice: Dice, guarded: Sequence[Guarded], hand: str) -> Board:
    shared = Dice(hand) if hand else dice
    (hero,), side = party.members, boards.side_for(party.level)
    stage = max(hero.level, boards.ROAMERS_FROM) if party.peril else hero.level
    theme = shared.of("theme").pick(list(THEMES)) if stage >= boards.WARDENS_FROM else ""
    belts = lay_belts(side, shared)
    tables = spawning.spawn_tables(hero, len(belts), sergeants=party.under(perils.SERGEANTS))
    land = Layout(side, belts, tables, dice)
    wanted = [[vault] for vault in _vaults(hero, len(belts), shared.of("wardens"))]
    wanted[0] += guarded
    for belt, table, sites in zip(belts, tables, wanted, strict=True):
        land.man(belt, table, sites if hero.level >= boards.WARDENS_FROM else [])
    if hero.level >= boards.WARDENS_FROM and not party.under(perils.GODLESS):
        land.raise_altars()
    if hero.level >= boards.ROADS_FROM:
        land.lay_roads()
    land.hide_chests(by_the_gates=hero.level >= boards.ROADS_FROM)
    typical = Member.typical(hero.hero_class, hero.level).stats
    if stage >= boards.ROAMERS_FROM:
        chaser = spawning.ranked(roamers.CHASER, hero.stats, _CHASERS_TOLL)
        land.dig_lairs([chaser, spawning.ranked(roamers.PATROL, typical, _PATROLS_TOLL)])
        if party.under(perils.HARD_WINTER):
            land.dig_lairs([chaser])
    land.scatter_strays()
    hoards = dealing.deal(land, shared.of("deal")) if hand else ()
    if hoards is None:
        raise NoRoom
    land.plant_scenery(THEMES[theme].scenery if theme else CLASSIC_SCENERY)
    for number in range(len(belts)):
        land.spread_mist(number)
        for _ in range(2 * party.under(perils.PEA_SOUP)):
            land.spread_mist(number, with_shrines=False)
    if party.under(perils.GODLESS):
        land.shrines = set(sorted(land.shrines)[::_GODLESS_KEEP_ONE_IN])
    board = replace(land.board(), theme=theme, hoards=hoards)
    if hero.level >= boards.POWERS_FROM:
        board = replace(board, belts=tuple(map(packed, land.belted)))
    if stage >= boards.HUNTER_FROM:
        hunter = spawning.hunter(hero.hero_class, hero.level)
        board = replace(board, hunter=hunter, hunter_wakes=_hunter_wakes(party, len(belts)))
    if stage >= boards.ROAMERS_FROM:
        board = replace(board, riser=spawning.ranked(roamers.RISER, hero.stats, _RISERS_TOLL))
    return board


def _vaults(hero: Member, belts: int, dice: Dice) -> list[Guarded]:
    known = (id for id, it in WARDENS.items() if VILLAINS[it.kind].from_level <= hero.level)
    return [
        Guarded(VAULT, spawning.warden(id, hero.hero_class, hero.level, belt))
        for belt, id in enumerate(dice.shuffled(known)[:belts])
    ]


def _hunter_wakes(party: Party, belts: int) -> int:
    if party.under(perils.LONG_STRIDE):
        return 0
    steps = _HUNTER_SLEEPS + _HUNTER_SLEEPS_A_BELT * belts
    return steps // 2 if party.under(perils.LIGHT_SLEEPER) else steps
