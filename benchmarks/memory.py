"""This measures a worker's memory over many sign-ins, and turns of every kind, class and level."""

import asyncio
import re
from collections.abc import Iterator, Sequence
from itertools import count, islice
from pathlib import Path

import click

from benchmarks.game import Game, on_mariadb
from benchmarks.player import bots_for
from benchmarks.report import Finding, conclude
from benchmarks.wire import Line
from swingy_web.game.bots.simulation import BOTS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import TOP_LEVEL

MOST_RESIDENT = 150
NOISE = 2
"""The allocators' holdings wander by this many megabytes while nothing is kept."""
_AT_ONCE = 16
_LONGEST_MISSION = 150  # This counts turns. Each new mission brings a board and a party.
_MISSIONS_A_SIGN_IN = 25
_TURNS_A_MINIMAP = 40
_READINGS = 10
_ACCOUNT = {"name": "Regular", "password": "a long enough password"}


class _Worker:
    """This reads Linux's figures for a server's only worker."""

    def __init__(self, game: Game) -> None:
        (worker,) = game.server.wait_for_workers()
        self._status = Path(f"/proc/{worker}/status")

    def resident(self) -> float:
        return megabytes(self._status, "VmRSS")

    def peak(self) -> float:
        return megabytes(self._status, "VmHWM")


def megabytes(status: Path, field: str) -> float:
    return int(re.findall(rf"{field}:\s*(\d+) kB", status.read_text())[0]) / 1024


async def _sign_in(game: Game, form: str) -> None:
    async with Line(game.server.port) as line:
        await line.visit(form)
        (await line.visit(form, _ACCOUNT)).expect(303)


async def _mission(game: Game, number: int, most_turns: int) -> int:
    """A new guest plays one mission. The result is the number of turns played."""
    dice, kind = Dice(str(number)), list(BOTS)[number % len(BOTS)]
    hero = dice.pick(list(CLASSES)), dice.pick(range(1, TOP_LEVEL + 1)), f"Hero {number}"
    if number % _MISSIONS_A_SIGN_IN == 0:
        await _sign_in(game, "/login")
    async with Line(game.server.port) as line:
        mission_id, played = await game.set_out(line, kind, *hero), 0
        for turn in islice(game.foresee(mission_id, dice.pick(bots_for(kind))), most_turns):
            if turn.view.map and played % _TURNS_A_MINIMAP == 0:
                (await line.visit(f"/missions/{mission_id}/minimap.svg")).expect(200)
            played += 1
            (await line.send(line.turn(mission_id, turn.number, turn.command))).expect(200, played)
    return played


async def _play(game: Game, numbers: Iterator[int], turns: int) -> None:
    async def player() -> None:
        nonlocal turns
        while turns > 0:
            granted = min(turns, _LONGEST_MISSION)
            turns -= granted
            played = await _mission(game, next(numbers), granted)
            turns += granted - played

    await asyncio.gather(*(player() for _ in range(_AT_ONCE)))


async def _readings(game: Game, worker: _Worker, warm_up: int, turns: int) -> list[float]:
    """The first is taken when the warm-up ends."""
    await _sign_in(game, "/signup")
    numbers, readings, played = count(), [], 0
    for stretch in [warm_up, *[-(-turns // _READINGS)] * _READINGS]:
        await _play(game, numbers, stretch)
        readings.append(worker.resident())
        played += stretch
        print(f"After {played:,} turns: {readings[-1]:.1f} MB, peak {worker.peak():.1f} MB")
    return readings


def _findings(cold: float, readings: Sequence[float], peak: float) -> Iterator[Finding]:
    halfway, last = readings[len(readings) // 2], readings[-1]
    yield Finding("At the start", f"{cold:.1f} MB")
    yield Finding("Peak", f"{peak:.1f} MB", f"under {MOST_RESIDENT} MB", peak < MOST_RESIDENT)
    figure = f"{last - halfway:+.1f} MB, from {halfway:.1f} to {last:.1f}"
    yield Finding("Second half", figure, f"level, within {NOISE} MB", last - halfway <= NOISE)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--turns", type=click.IntRange(_READINGS, 1_000_000), default=100_000)
@click.option(
    "--warm-up", type=click.IntRange(0, 1_000_000), default=20_000, help="Turns that fill caches."
)
def main(turns: int, warm_up: int) -> None:
    if not Path("/proc/self/status").exists():
        raise click.ClickException("This benchmark needs Linux.")
    with on_mariadb(workers=1) as game:
        worker = _Worker(game)
        cold = worker.resident()
        readings = asyncio.run(_readings(game, worker, warm_up, turns))
        peak = worker.peak()
    print()
    conclude(list(_findings(cold, readings, peak)))


if __name__ == "__main__":
    main()
