"""This measures turns a second from many players, beside the least that a turn can cost."""

import asyncio
import os
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from statistics import median

import click

from benchmarks import baseline
from benchmarks.game import DATABASES
from benchmarks.load import Ready, Round, Sender, run_round
from benchmarks.player import Player
from benchmarks.report import Finding, conclude, percentile
from benchmarks.wire import Line
from swingy_web.game.bots.simulation import BOTS

LEAST_RATIO, MOST_P99_RATIO = 0.6, 2
"""This holds for Escapes on MariaDB. The other kinds, and SQLite, are only reported."""
_IN_HAND = 120  # Each player has this many turns ready when a round begins.


def _bare_sender(line: Line, turn: int) -> Sender:
    numbers = range(turn, turn + 3 * _IN_HAND)
    return Sender(line, deque(Ready(line.turn("bare", n, "north"), n + 1, "") for n in numbers))


async def _alternate(
    players: Sequence[Player], lines: Sequence[Line], rounds: int, seconds: float
) -> list[tuple[Round, Round]]:
    pairs, reached = [], [0] * len(lines)
    for number in range(rounds + 1):
        for player in players:
            await player.prepare(_IN_HAND)
        ours = [player.sender for player in players]
        bare = list(map(_bare_sender, lines, reached))
        # Taking turns to go first, neither side always follows the other's writes.
        if number % 2:
            game, least = await run_round(ours, seconds), await run_round(bare, seconds)
        else:
            least, game = await run_round(bare, seconds), await run_round(ours, seconds)
        reached = [
            turn + 3 * _IN_HAND - len(sender.turns)
            for turn, sender in zip(reached, bare, strict=True)
        ]
        name = f"Round {number}" if number else "Warm-up"
        print(f"{name}: {game.turns_per_second:.0f} against {least.turns_per_second:.0f} a second")
        pairs.append((game, least))
    return pairs[1:]


def _findings(pairs: Sequence[tuple[Round, Round]]) -> Iterator[Finding]:
    p99s = []
    for name, rounds in zip(("Swingy", "Baseline"), zip(*pairs, strict=True), strict=True):
        waits = [wait * 1000 for each in rounds for wait in each.waits]
        p99s.append(percentile(waits, 99))
        client = sum(each.own_cpu_seconds for each in rounds) * 1000 / len(waits)
        yield Finding(
            name,
            f"{median(each.turns_per_second for each in rounds):.0f} turns/s, "
            f"p50 {percentile(waits, 50):.0f} ms, p99 {p99s[-1]:.0f} ms, "
            f"client {client:.2f} ms a turn",
        )
    sorts = Counter(sort for game, _ in pairs for sort in game.sorts)
    mix = ", ".join(f"{sort} {n / sorts.total():.0%}" for sort, n in sorts.most_common())
    yield Finding("Mix", f"{sorts.total():,} turns: {mix}")
    ratios = [game.turns_per_second / least.turns_per_second for game, least in pairs]
    figure = f"{median(ratios):.1%} (rounds from {min(ratios):.0%} to {max(ratios):.0%})"
    yield Finding("Ratio", figure, f"at least {LEAST_RATIO:.0%}", median(ratios) >= LEAST_RATIO)
    tail = p99s[0] / p99s[1]
    yield Finding("p99", f"{tail:.2f} times", f"at most {MOST_P99_RATIO}", tail <= MOST_P99_RATIO)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--kind", type=click.Choice(list(BOTS)), default="escape")
@click.option("--database", type=click.Choice(list(DATABASES)), default="mariadb")
@click.option("--players", type=click.IntRange(1, 256), default=32)
@click.option("--workers", type=click.IntRange(1, 8), default=min(4, os.cpu_count() or 1))
@click.option("--rounds", type=click.IntRange(1, 100), default=9)
@click.option("--seconds", type=click.FloatRange(0.1, 10), default=2.0, help="Of each round.")
def main(kind: str, database: str, players: int, workers: int, rounds: int, seconds: float) -> None:
    with (
        DATABASES[database](workers) as game,
        baseline.serving(game.server.database, workers, players) as lines,
    ):
        crowd = [Player(game, kind, number) for number in range(players)]
        pairs = asyncio.run(_alternate(crowd, lines, rounds, seconds))
    print()
    has_targets = (kind, database) == ("escape", "mariadb")
    conclude(
        [each if has_targets else Finding(each.what, each.figure) for each in _findings(pairs)]
    )


if __name__ == "__main__":
    main()
