"""These figures of a bot's career are judged by the targets for pace and novelty."""

from collections.abc import Callable, Collection, Mapping
from functools import partial
from itertools import pairwise

from benchmarks.targets import Between
from swingy_web.game.bots.career import Career, First
from swingy_web.game.content.relics import RELICS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.heroes import TOP_LEVEL, experience_to_reach
from swingy_web.game.quest.tales import TALES

FIRST_HOUR = 1200
LAST_LEVEL_OF_NEWCOMERS = 40
FEWEST_TURNS = 2500
NO_SHORTCUT = Between(FEWEST_TURNS)

SIGHTS: dict[str, tuple[Callable[[Career], Mapping[str, First]], Collection[str]]] = {
    "villains": (lambda career: career.villains, VILLAINS),
    "relics": (lambda career: career.relics, RELICS),
    "events": (lambda career: career.tales, TALES),
}


def turns_to_the_top(career: Career) -> float:
    """A career that was cut short is taken to go on at the same rate."""
    if TOP_LEVEL in career.turns_to_level:
        return career.turns_to_level[TOP_LEVEL]
    return career.turns * experience_to_reach(TOP_LEVEL) / max(1, career.experience)


def levels_with_no_new_villain(career: Career) -> float:
    """This gives the most such levels in a row."""
    met = {min(each.level, LAST_LEVEL_OF_NEWCOMERS + 1) for each in career.villains.values()}
    levels = sorted({0, *met, LAST_LEVEL_OF_NEWCOMERS + 1})
    return max(later - earlier - 1 for earlier, later in pairwise(levels))


def percent_seen(what: str, career: Career, turns: float = FIRST_HOUR) -> float:
    firsts, every = SIGHTS[what]
    return 100 * sum(each.turn <= turns for each in firsts(career).values()) / len(every)


def levels_with_nothing_to_buy(career: Career) -> float:
    """At such a level, no mission left the hero wishing for more gold."""
    wishful = {each.level for each in career.missions if each.wishes}
    return len({each.level for each in career.missions} - wishful)


CAREER_TARGETS: dict[str, tuple[Callable[[Career], float], Between]] = {
    "turns to level 50": (turns_to_the_top, Between(6000, 15_000)),
    "levels in a row with no new villain": (levels_with_no_new_villain, Between(most=2)),
    **{
        f"% of {what} seen in {FIRST_HOUR:,} turns": (partial(percent_seen, what), Between(most=50))
        for what in SIGHTS
    },
    "levels with nothing to buy": (levels_with_nothing_to_buy, Between(most=0)),
}
