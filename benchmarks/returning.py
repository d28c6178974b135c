"""Bots show whether bounties are within reach, twists are mild, and dealt maps score alike."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from statistics import fmean, pstdev
from typing import Any

import click
from msgspec.structs import replace

from swingy_web.daily.service import KIND, LEVEL
from swingy_web.game import bounties
from swingy_web.game.bots.simulation import BOTS, typical_talents
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.warlords import WARLORDS
from swingy_web.game.core.bounty import Candidate
from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.options import Options
from swingy_web.game.kinds import KINDS, parse

_CLASSES = list(CLASSES)


def play(
    kind: str, hero: Member, options: Options, seed: str, bot: str = "careful", land: str = ""
) -> tuple[Any, Counter[str]]:
    """This gives the last view and the feats. A `land` is a seed for the map alone."""
    rules, dice, feats = KINDS[kind], Dice(seed), Counter[str]()
    player = BOTS[kind][bot](dice.of("bot"))
    board, outcome = rules.start([hero], Dice(land or seed), rules.chosen(options))
    view = rules.view(board, outcome.state, 0)
    while view.status == "playing":
        command = parse(player.choose(view))
        assert not isinstance(command, FreeCommand)
        outcome = rules.play(board, outcome.state, 0, command, dice)
        view = rules.view(board, outcome.state, 0)
        feats.update(each.id for each in bounties.advanced_by(kind, outcome.events, view))
    return view, feats


def reach(runs: int, level: int) -> Iterator[str]:
    """The bots do not aim at any bounty, so a player needs fewer missions than they do."""
    shares: defaultdict[str, defaultdict[str, list[float]]] = defaultdict(lambda: defaultdict(list))
    for kind in KINDS.values():
        for run in range(runs):
            hero_class = _CLASSES[run % len(_CLASSES)]
            talents = typical_talents(hero_class, level, str(run))
            hero = replace(Member.typical(hero_class, level), talents=talents)
            view, feats = play(kind.id, hero, Options(), str(run))
            for each in (*kind.bounties, *bounties.BY_KIND[bounties.ANY_KIND]):
                if each.suits(Candidate(hero_class, level, talents)):
                    done = bounties.banked(each, 0, feats) / each.need * kind.pays_off(view)
                    shares[each.id][kind.id].append(int(done) if each.at_once else done)
    for id, by_kind in shares.items():
        yield f"{id}: {max(map(fmean, by_kind.values())):.0%} done by one mission"


def twists(runs: int, level: int) -> Iterator[str]:
    rules = [each.rule for each in WARLORDS.values()]
    for hazard in (None, *KINDS[KIND].twists, *rules):
        ids = (hazard.id,) if hazard else ()
        heroes = (Member.typical(_CLASSES[run % len(_CLASSES)], LEVEL) for run in range(runs))
        views = [
            play(KIND, hero, Options(twists=ids, hand=str(run)), str(run))[0]
            for run, hero in enumerate(heroes)
        ]
        won = fmean(each.status == "won" for each in views)
        yield f"{hazard.name if hazard else 'No twist'}: {won:.0%} won"


def scores(runs: int, level: int) -> Iterator[str]:
    """Each day is played on one map for all, on dealt maps, and on maps with nothing in common."""
    for way in "one map", "dealt maps", "any maps":
        spreads = []
        for day, hero_class in enumerate(_CLASSES):
            options = Options(hand="" if way == "any maps" else str(day))
            hero, land = Member.typical(hero_class, LEVEL), str(day) * (way == "one map")
            views = [
                play(KIND, hero, options, f"{day} {n}", "greedy", land)[0] for n in range(runs)
            ]
            if len(won := [each.tally.score for each in views if each.status == "won"]) > 1:
                spreads.append(pstdev(won) / fmean(won))
        yield f"On {way}, a day's winning scores deviate by {fmean(spreads):.0%} of their mean"


_PARTS = {"reach": reach, "twists": twists, "scores": scores}


@click.command(help=__doc__, context_settings={"show_default": True})
@click.argument("part", type=click.Choice(list(_PARTS)))
@click.option("--runs", type=click.IntRange(2, 10_000), default=14)
@click.option("--level", type=click.IntRange(1, 50), default=6, help="Of the heroes, for reach.")
def main(part: str, runs: int, level: int) -> None:
    for line in _PARTS[part](runs, level):
        print(line)


if __name__ == "__main__":
    main()
