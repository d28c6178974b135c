"""A crowd plays on MariaDB at a human pace. Everyone holds a stream, and some only watch."""

import asyncio
import math
import os
import random
import re
import subprocess
import sys
from collections import Counter, defaultdict
from collections.abc import Awaitable, Iterator, Sequence
from contextlib import AsyncExitStack, suppress
from pathlib import Path
from time import perf_counter, process_time

import click

from benchmarks.game import Game, on_mariadb
from benchmarks.player import LEVELS, Player
from benchmarks.report import Finding, conclude, percentile
from benchmarks.wire import Line, Reply, Stream, allow_connections
from swingy_web.game.bots.simulation import BOTS

PACE = 3
MOST_P99_RATIO = 1.25
_REST, _MINIMAP, _TURNS_A_MINIMAP = 0.5, 0.4, 10  # news.js and minimap.js use these.
_FAR_NEWS = re.compile(r'<li class="(used|rumoured)"')
_TURN_P99 = re.compile(r"^Turn, .* p99 ([\d,]+) ms", re.MULTILINE)
_PREPARED_AT_ONCE, _OPENED_AT_ONCE = 4, 32


class _Log:
    """Waits count from when a request was due, so a slow server cannot thin its own load."""

    def __init__(self) -> None:
        self.waits: dict[str, list[float]] = defaultdict(list)
        self.errors = Counter[str]()

    async def send(self, what: str, due: float, line: Line, request: bytes) -> Reply:
        await asyncio.sleep(due - perf_counter())
        reply = await line.send(request)
        what += " with no news" if reply.status == 204 else ""
        self.waits[what].append((perf_counter() - due) * 1000)
        return reply

    async def guard(self, visitor: Awaitable[None]) -> None:
        """One who meets an error goes no further."""
        try:
            await visitor
        except (OSError, EOFError, RuntimeError) as error:
            self.errors[f"{type(error).__name__} {str(error).partition(':')[0]}"] += 1


class _Browser:
    """A player's browser opens each mission's page, and now and then fetches its minimap."""

    def __init__(self, player: Player) -> None:
        self.line, self.turns = player.sender
        self.mission_id, self._minimap_due = "", math.inf
        self.stream = Stream()

    async def open(self, log: _Log, due: float, mission_id: str) -> None:
        page = await log.send("Page", due, self.line, self.line.request(f"/missions/{mission_id}"))
        self.mission_id = mission_id
        await self.stream.open(self.line)
        self._minimap_due = 0 if 'id="minimap"' in page.expect(200).text else math.inf
        if self._minimap_due == 0:
            await self._fetch_minimap(log, perf_counter())

    async def _fetch_minimap(self, log: _Log, due: float) -> None:
        request = self.line.request(f"/missions/{self.mission_id}/minimap.svg")
        (await log.send("Minimap", due, self.line, request)).expect(200)

    async def play(self, log: _Log, due: float) -> None:
        for turn in self.turns:
            if turn.mission_id != self.mission_id:
                await self.open(log, due - PACE / 2, turn.mission_id)
            reply = await log.send("Turn", due, self.line, turn.request)
            reply.expect(200, turn.leads_to)
            due += PACE
            far_news = self._minimap_due < math.inf and _FAR_NEWS.search(reply.text)
            if far_news or turn.leads_to >= self._minimap_due:
                self._minimap_due = turn.leads_to + _TURNS_A_MINIMAP
                await self._fetch_minimap(log, perf_counter() + _MINIMAP)
            self.stream.check()


class _Watcher:
    """A watcher follows one player from mission to mission."""

    def __init__(self, game: Game, watched: _Browser) -> None:
        self.line, self._watched = Line(game.server.port), watched
        missions = {turn.mission_id for turn in watched.turns}
        self._pages = {mission_id: f"/watch/{game.share(mission_id)}" for mission_id in missions}
        self._page, self._turn, self.stream = "", 0, Stream()

    async def look(self, log: _Log, due: float) -> None:
        page, line = self._pages[self._watched.mission_id], self.line
        self.stream.stirred.clear()
        if page == self._page:
            reply = await log.send("Watched turn", due, line, line.poll(page, self._turn))
        else:
            reply = await log.send("Page", due, line, line.request(page))
            await self.stream.open(line, page.replace("/watch/", "watch:"))
        if reply.status != 204:
            turn = reply.expect(200).turn
            if turn is None:
                raise RuntimeError("The reply shows no turn")
            self._page, self._turn = page, turn

    async def watch(self, log: _Log, begin: float, end: float) -> None:
        await asyncio.sleep(begin - perf_counter())
        while perf_counter() < end:
            with suppress(TimeoutError):
                await asyncio.wait_for(self.stream.stirred.wait(), _REST)
            self.stream.check()
            if self.stream.stirred.is_set() or self._page != self._pages[self._watched.mission_id]:
                await self.look(log, perf_counter())
                await asyncio.sleep(_REST)


async def _prepare(game: Game, kinds: Sequence[str], players: int, turns: int) -> list[_Browser]:
    crowd = [Player(game, kinds[n // len(LEVELS) % len(kinds)], n) for n in range(players)]
    waiting = iter(crowd)

    async def prepare() -> None:
        for player in waiting:
            await player.prepare(turns)

    await asyncio.gather(*(prepare() for _ in range(_PREPARED_AT_ONCE)))
    return list(map(_Browser, crowd))


async def _run(
    game: Game, kinds: Sequence[str], players: int, watchers: int, seconds: int
) -> list[Finding]:
    began, chance, log = perf_counter(), random.Random(0), _Log()
    browsers = await _prepare(game, kinds, players, math.ceil(seconds / PACE))
    audience = [_Watcher(game, browsers[n % players]) for n in range(watchers)]
    opening = asyncio.Semaphore(_OPENED_AT_ONCE)

    async def arrive(line: Line, first_look: Awaitable[None]) -> None:
        async with opening, line:
            await first_look

    await asyncio.gather(
        *(arrive(each.line, each.open(_Log(), 0, each.turns[0].mission_id)) for each in browsers)
    )
    await asyncio.gather(*(arrive(each.line, each.look(_Log(), 0)) for each in audience))
    async with AsyncExitStack() as lines:
        for stream in [each.stream for each in browsers] + [each.stream for each in audience]:
            lines.callback(stream.close)
        for line in [each.line for each in browsers] + [each.line for each in audience]:
            await lines.enter_async_context(line)
        print(f"Ready after {perf_counter() - began:.0f} s. Playing for {seconds} s.\n")
        began, cpu = perf_counter(), process_time()
        visitors = [each.play(log, began + chance.uniform(0, PACE)) for each in browsers]
        visitors += [
            each.watch(log, began + chance.uniform(0, _REST), began + seconds) for each in audience
        ]
        await asyncio.gather(*map(log.guard, visitors))
        return list(_findings(log, perf_counter() - began, process_time() - cpu))


def _findings(log: _Log, seconds: float, cpu_seconds: float) -> Iterator[Finding]:
    for what, waits in sorted(log.waits.items()):
        spread = ", ".join(f"p{p} {percentile(waits, p):,.0f} ms" for p in (50, 90, 99))
        yield Finding(f"{what}, {len(waits):,}", f"{spread}, longest {max(waits):,.0f} ms")
    rate = sum(map(len, log.waits.values())) / seconds
    client = f"the client took {cpu_seconds / seconds:.0%} of a core"
    yield Finding("In all", f"{rate:,.0f} requests/s for {seconds:.0f} s; {client}")
    errors = ", ".join(f"{count} of {error}" for error, count in log.errors.most_common())
    yield Finding("Errors", errors or "none", "none", not errors)


def _against(checkout: Path, options: list[str], findings: list[Finding]) -> Finding:
    """That checkout runs its own crowd, on its own server."""
    command = [sys.executable, "-m", "benchmarks.crowd", *options]
    own_code = os.environ | {"PYTHONPATH": str(checkout)}
    ran = subprocess.run(command, cwd=checkout, env=own_code, stdout=subprocess.PIPE, text=True)
    print(f"In {checkout}:\n{ran.stdout}\nHere:")
    reports = "\n".join(f"{each.what} {each.figure}" for each in findings), ran.stdout
    figures = [found[1] for each in reports if (found := _TURN_P99.search(each))]
    if len(figures) < len(reports):
        raise click.ClickException("A crowd played no turn, so there is nothing to compare.")
    here, there = (int(each.replace(",", "")) for each in figures)
    figure = f"{here:,} ms against {there:,} ms: {here / there:.2f} times"
    met = here <= MOST_P99_RATIO * there
    return Finding("A turn's p99, against there", figure, f"at most {MOST_P99_RATIO}", met)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--kind", "kinds", type=click.Choice(list(BOTS)), multiple=True)
@click.option("--players", type=click.IntRange(1, 3000), default=1000)
@click.option("--watchers", type=click.IntRange(0, 1000), default=200)
@click.option("--seconds", type=click.IntRange(PACE, 600), default=120)
@click.option("--workers", type=click.IntRange(1, 8), default=min(4, os.cpu_count() or 1))
@click.option(
    "--against",
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    help="Another checkout, whose crowd plays next.",
)
def main(
    kinds: Sequence[str],
    against: Path | None,
    players: int,
    watchers: int,
    seconds: int,
    workers: int,
) -> None:
    allow_connections(2 * (players + watchers))
    with on_mariadb(workers) as game:
        findings = asyncio.run(_run(game, kinds or list(BOTS), players, watchers, seconds))
    if against:
        sizes = {"players": players, "watchers": watchers, "seconds": seconds, "workers": workers}
        options = [f"--{name}={value}" for name, value in sizes.items()]
        findings.append(_against(against, options + [f"--kind={each}" for each in kinds], findings))
    conclude(findings)


if __name__ == "__main__":
    main()
