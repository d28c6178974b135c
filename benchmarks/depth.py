"""This times a turn deep in an Escape at level 50 beside one at level 1, on MariaDB."""

import asyncio
from collections import defaultdict
from collections.abc import AsyncIterator
from copy import deepcopy
from itertools import count, islice, takewhile

import click
from msgspec.structs import replace

from benchmarks.costs import Costs, compare, play
from benchmarks.explorer import Explorer
from benchmarks.game import Game, Turn, on_mariadb
from benchmarks.report import conclude
from benchmarks.wire import Line
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.core.dice import Dice
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.kind import ESCAPE
from swingy_web.game.escape.state import Escape
from swingy_web.game.kinds import parse
from swingy_web.missions import saved, saves

MOST_RATIO = 1.5
LEVEL, SEEN, BEATEN = 50, 5000, 100
_HUNTER_SLEEPS_ON = 10_000  # This counts steps.
_MOST_TURNS_A_STRETCH = 40


def _is_deep(state: Escape) -> bool:
    return state.party.beaten >= BEATEN and len(state.seen) >= SEEN


def _has_villains(turn: Turn) -> bool:
    return bool(turn.view.map and turn.view.map.villains())


def _descend(board: Board, state: Escape, bot: Explorer, dice: Dice) -> Escape:
    """The way down is not timed, so it is played with no server, no wounds and no Hunter."""
    state = replace(state, head_start=_HUNTER_SLEEPS_ON)
    while not _is_deep(state):
        if state.status != "playing":
            raise click.ClickException("The bot did not get deep enough.")
        command = parse(bot.choose(ESCAPE.view(board, state, 0)))
        assert not isinstance(command, FreeCommand)
        state = ESCAPE.play(board, state, 0, command, dice).state
        if not state.battle:
            state = state.with_hero(replace(state.hero, wounds=0))
    return replace(state, head_start=0)


async def _deep_turns(game: Game, line: Line, hero_class: str) -> AsyncIterator[Turn]:
    """Each stretch of turns begins from the deep state, where the Hunter wakes at once."""
    async with line:
        mission_id = await game.set_out(line, "escape", hero_class, LEVEL, "Veteran")
    with game.backstage():
        mission, board = saved.load(mission_id), saved.board(mission_id, ESCAPE.id)
    dice, start = Dice(mission.seed), saves.load(mission.state, Escape)
    guide = Explorer(dice.of("bot"))
    deep = _descend(board, start, guide, dice)
    # The hero's row must still agree with the state, so the hero is as they set out.
    deep = deep.with_hero(start.hero)
    deep = replace(deep, party=replace(deep.party, offers=()))
    print(f"{hero_class}: {len(deep.seen):,} cells seen, {deep.party.beaten} villains beaten")

    def resumed(dice: Dice) -> Explorer:
        bot = deepcopy(guide)
        bot.dice = dice.of("stretch", next(stretches))
        return bot

    stretches = count()
    while True:
        game.rewrite(mission_id, deep)
        # The last turn might end the mission, so it is left out.
        for turn in list(islice(game.foresee(mission_id, resumed), _MOST_TURNS_A_STRETCH))[:-1]:
            yield turn


async def first_turns(game: Game, line: Line, hero_class: str) -> AsyncIterator[Turn]:
    """This plays mission after mission, each for as long as its hero is of level 1."""
    while True:
        line.cookie = ""  # A roster is capped, so a new guest takes over.
        mission_id = await game.set_out(line, "escape", hero_class, 1, "Novice")
        plan = game.foresee(mission_id, Explorer)
        for turn in list(takewhile(lambda turn: turn.view.party[0].level == 1, plan)):
            yield turn


async def _measure(game: Game, classes: list[str], turns: int) -> tuple[Costs, Costs]:
    deep_costs: Costs = defaultdict(list)
    first_costs: Costs = defaultdict(list)
    for hero_class in classes:
        deep_line, first_line = Line(game.server.port), Line(game.server.port)
        deeps = _deep_turns(game, deep_line, hero_class)
        deep = await anext(deeps)
        firsts = first_turns(game, first_line, hero_class)
        async with deep_line, first_line:
            for _ in range(turns):
                first = await anext(firsts)
                first_costs[first.sort].append(await play(first_line, first))
                cost = await play(deep_line, deep)
                if _has_villains(deep):
                    deep_costs[deep.sort].append(cost)
                deep = await anext(deeps)
    return deep_costs, first_costs


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--class", "classes", type=click.Choice(list(CLASSES)), multiple=True)
@click.option("--turns", type=click.IntRange(50, 2000), default=400, help="For each class.")
def main(classes: tuple[str, ...], turns: int) -> None:
    # With one worker, opening a mission's page caches its board before any turn is timed.
    with on_mariadb(workers=1) as game:
        costs = asyncio.run(_measure(game, list(dict.fromkeys(classes or CLASSES)), turns))
    print()
    conclude(list(compare(*costs, MOST_RATIO)))


if __name__ == "__main__":
    main()
