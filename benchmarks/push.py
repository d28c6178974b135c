"""This times news on its way to another player's screen, and weighs streams that are idle."""

import asyncio
import os
import random
from collections.abc import Callable, Iterator
from pathlib import Path
from statistics import median
from time import perf_counter
from typing import NamedTuple

import click
from playwright.sync_api import Page, sync_playwright
from sqlalchemy import insert, text

from benchmarks.game import Game, on_mariadb
from benchmarks.memory import megabytes
from benchmarks.report import Finding, conclude, percentile
from benchmarks.together import gather
from benchmarks.wire import Line, Stream, allow_connections
from swingy_web.accounts import credentials
from swingy_web.database import clock
from swingy_web.extensions import db
from tests.rigs import tables
from tests.rigs.chromium import find_chromium

MOST_MS, MOST_OF_A_CORE, MOST_MEGABYTES = 250, 1 / 20, 50
MOST_GROWTH = 1.1
"""Two measurements of the same load differ by up to this, as timers drift."""
_FEW, _OPENED_AT_ONCE, _SETTLING_SECONDS = 20, 50, 3


class _Deed(NamedTuple):
    """One player types a line into a box, and it shows on the other's screen."""

    what: str
    page: Callable[[str], str]  # It is given the page of the two players' Quest.
    box: str  # This is the box's label.
    line: Callable[[int], str]  # It is given the round, from 1.
    shows: str  # This script is given the round, too.
    pause: tuple[int, int] = 100, 600  # These are the least and most milliseconds between rounds.


_DEEDS = [
    _Deed(
        "A move",
        lambda quest: quest,
        "Command",
        lambda turn: f"{'buy' if turn % 2 else 'drop'} smoke",  # It is always legal.
        "(turn) => document.getElementById('turn-number').value == turn",
    ),
    _Deed(
        "A message",
        lambda quest: "/town",
        "Message",
        lambda number: f"Line {number}.",
        "(number) => document.getElementById('talk').textContent.includes(`Line ${number}.`)",
        pause=(2000, 2500),  # A player may send 5 in 10 seconds.
    ),
]


async def _two_players(game: Game) -> tuple[str, list[Line]]:
    async with Line(game.server.port) as leader, Line(game.server.port) as friend:
        quest = await gather(game, leader, friend)
        account = {"name": "Leader", "password": "a long enough password"}
        (await leader.visit("/signup", account)).expect(303)  # A guest has only the phrases.
        return quest, [leader, friend]


def _delays(deed: _Deed, doer: Page, other: Page, rounds: int) -> Iterator[float]:
    box, dice = doer.get_by_label(deed.box, exact=True), random.Random(0)
    for number in range(1, rounds + 1):
        box.fill(deed.line(number))
        doer.wait_for_timeout(dice.uniform(*deed.pause))
        began = perf_counter()
        box.press("Enter")
        other.wait_for_function(deed.shows, arg=number, polling=10)
        yield (perf_counter() - began) * 1000


def _latency(game: Game, chromium: str, rounds: int) -> Iterator[Finding]:
    quest, lines = asyncio.run(_two_players(game))
    with (
        sync_playwright() as playwright,
        playwright.chromium.launch(executable_path=chromium) as browser,
    ):
        doer, other = pages = [browser.new_context(bypass_csp=True).new_page() for _ in lines]
        for deed in _DEEDS:
            for page, line in zip(pages, lines, strict=True):
                name, _, value = line.cookie.partition("=")
                page.context.add_cookies([{"name": name, "value": value, "url": game.server.url}])
                page.goto(game.server.url + deed.page(quest))
            delays = list(_delays(deed, doer, other, rounds))
            most = percentile(delays, 90)
            figure = f"{most:.0f} ms nine times in ten, median {median(delays):.0f} ms"
            what = f"{deed.what} shows on another screen"
            yield Finding(what, figure, f"at most {MOST_MS} ms", most <= MOST_MS)


class _Load(NamedTuple):
    """All but the memory are rates, by the second."""

    megabytes: float
    cores: float
    statements: float
    database_bytes: float


def _totals(game: Game) -> list[float]:
    """These are the workers' seconds of CPU, and the database's statements and bytes."""
    stats = (Path(f"/proc/{each}/stat").read_text() for each in game.server.wait_for_workers())
    ticks = sum(int(n) for each in stats for n in each.rpartition(")")[2].split()[11:13])
    with game.backstage():
        shown = text("SHOW GLOBAL STATUS WHERE Variable_name RLIKE '^(Questions|Bytes_)'")
        status = {name: int(value) for name, value in db.session.execute(shown)}
    moved = status["Bytes_sent"] + status["Bytes_received"]
    return [ticks / os.sysconf("SC_CLK_TCK"), status["Questions"], moved]


async def _load(game: Game, seconds: int) -> _Load:
    await asyncio.sleep(_SETTLING_SECONDS)
    before = _totals(game)
    await asyncio.sleep(seconds)
    rates = [(now - then) / seconds for now, then in zip(_totals(game), before, strict=True)]
    workers = game.server.wait_for_workers()
    return _Load(sum(megabytes(Path(f"/proc/{each}/status"), "VmRSS") for each in workers), *rates)


def _guests(game: Game, count: int) -> list[Line]:
    """Each has a sign-in of their own, and so a place among those who are online."""
    now, ids = clock.now(), range(1000, 1000 + count)
    tokens = {each: credentials.new_token() for each in ids}
    sign_in = {"device": "", "created_at": now, "used_at": now}
    with game.backstage():
        players = [{"id": each, "pace": 0, "created_at": now} for each in ids]
        tables.write(insert(tables.players), players)
        tables.write(
            insert(tables.sign_ins),
            [sign_in | {"player_id": n, "token_hash": credentials.digest(tokens[n])} for n in ids],
        )
    return [Line(game.server.port, game.cookie(token)) for token in tokens.values()]


async def _idle(game: Game, count: int, seconds: int) -> list[Finding]:
    lines, opening = _guests(game, count), asyncio.Semaphore(_OPENED_AT_ONCE)
    streams = {line: Stream() for line in lines}

    async def listen(line: Line) -> None:
        async with opening:
            await streams[line].open(line)

    await asyncio.gather(*map(listen, lines[:_FEW]))
    few = await _load(game, seconds // 2)
    await asyncio.gather(*map(listen, lines[_FEW:]))
    many = await _load(game, seconds)
    for each in streams.values():
        each.check()
        each.close()
    what, grown = f"{count:,} idle streams", many.megabytes - few.megabytes
    return [
        Finding(
            f"{what}: the workers' CPU",
            f"{many.cores:.1%} of a core",
            f"at most {MOST_OF_A_CORE:.0%}",
            many.cores <= MOST_OF_A_CORE,
        ),
        Finding(
            f"{what}: memory",
            f"{grown:+.1f} MB",
            f"at most {MOST_MEGABYTES} MB",
            grown <= MOST_MEGABYTES,
        ),
        _growth(f"{what}: statements", many.statements, few.statements),
        _growth(f"{what}: the database's bytes", many.database_bytes, few.database_bytes),
    ]


def _growth(what: str, many: float, few: float) -> Finding:
    figure = f"{many:,.0f} a second, against {few:,.0f} with {_FEW}"
    return Finding(what, figure, f"at most {MOST_GROWTH} times", many <= MOST_GROWTH * few)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--rounds", type=click.IntRange(0, 500), default=30, help="Of each deed.")
@click.option("--streams", type=click.IntRange(_FEW, 8000), default=2000)
@click.option("--seconds", type=click.IntRange(2, 600), default=20, help="Of idling.")
def main(rounds: int, streams: int, seconds: int) -> None:
    chromium = find_chromium()
    if not (chromium and Path("/proc/self/status").exists()):
        raise click.ClickException("This benchmark needs Linux, and Chromium on PATH.")
    allow_connections(streams)
    with on_mariadb(workers=2) as game:
        findings = asyncio.run(_idle(game, streams, seconds))
        findings += _latency(game, chromium, rounds) if rounds else []
    conclude(findings)


if __name__ == "__main__":
    main()
