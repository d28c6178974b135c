"""This counts the bytes, headers included, of the largest reply to a turn and a Chromium visit."""

import asyncio
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice, product
from tempfile import TemporaryDirectory

import click
from playwright.sync_api import Playwright, expect, sync_playwright

from benchmarks.game import Game, Turn, on_sqlite
from benchmarks.meter import metering
from benchmarks.player import bots_for
from benchmarks.report import Finding, conclude, percentile
from benchmarks.wire import Line
from swingy_web.game.bots.simulation import BOTS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.heroes import TOP_LEVEL
from tests.rigs.chromium import find_chromium

MOST_REPLY, MOST_VISIT = 6 * 1024, 250 * 1024
LEVELS = 1, 5, 10, 25, TOP_LEVEL
# It is as long as a name may be, in letters that compress badly.
_LONG_NAME = "".join(chr(0x20000 + number * 7919 % 40_000) for number in range(60))

Sizes = dict[str, list[tuple[int, int]]]
"""This holds bytes and the hero's level, by the kind of mission and the sort of reply."""


def _requests(turn: Turn) -> Iterator[tuple[str, int, str, int]]:
    """Each is a sort, turn number, command and status. A free reply retells the chronicle."""
    yield "turn", turn.number, turn.command, 200
    if turn.sort == "fight" or turn.number % 20 == 0:
        yield "stale turn", turn.number, turn.command, 409
        yield "refusal", turn.number + 1, "dance", 422
        for aside in "look", "help":
            yield "look or help", turn.number + 1, aside, 200


async def _replies(game: Game, kinds: Sequence[str], levels: Sequence[int], turns: int) -> Sizes:
    sizes: Sizes = defaultdict(list)
    for kind in kinds:
        for level, (shift, bot) in product(levels, enumerate(bots_for(kind))):
            hero_class = list(CLASSES)[(level + shift) % len(CLASSES)]
            async with Line(game.server.port) as line:
                mission_id = await game.set_out(line, kind, hero_class, level, _LONG_NAME)
                for turn in islice(game.foresee(mission_id, bot), turns):
                    for sort, number, command, status in _requests(turn):
                        reply = await line.send(line.turn(mission_id, number, command))
                        size = reply.expect(status, turn.number + 1).size
                        sizes[f"{kind} {sort}"].append((size, level))
    return sizes


def _largest(sizes: Sizes) -> Iterator[Finding]:
    for sort, replies in sizes.items():
        largest, level = max(replies)
        usual = percentile((size for size, _ in replies), 50)
        over = sum(size > MOST_REPLY for size, _ in replies)
        figure = f"{largest:,} bytes at level {level}; median {usual:,}"
        figure += f"; {over:,} over" if over else ""
        yield Finding(f"Largest {sort}, of {len(replies):,}", figure, "at most 6 KB", not over)


def _visit(playwright: Playwright, chromium: str, profile: str, url: str, turn: int) -> None:
    """A browser is started, and goes on to one move. A player who returns lands in the Town."""
    with playwright.chromium.launch_persistent_context(
        profile, executable_path=chromium
    ) as browser:
        page = browser.new_page()
        page.goto(url, wait_until="networkidle")
        if turn:
            page.get_by_role("link", name="Continue the mission").click()
        else:
            page.get_by_role("button", name="Start game").click()
            page.get_by_text("Begin").click()
        page.wait_for_url("**/missions/*", wait_until="networkidle")
        page.keyboard.press("ArrowDown" if turn else "ArrowUp")
        expect(page.locator("#turn-number")).to_have_value(str(turn + 1), timeout=20_000)
        page.wait_for_timeout(1000)  # The move may go on to fetch more.


def _visits(game: Game, chromium: str) -> list[Finding]:
    with (
        metering(game.server.port) as meter,
        TemporaryDirectory() as profile,
        sync_playwright() as playwright,
    ):
        _visit(playwright, chromium, profile, meter.url, turn=0)
        figure = f"{meter.size:,} bytes in {len(meter.paths)} requests"
        first = Finding("First visit", figure, "at most 250 KB", meter.size <= MOST_VISIT)
        seen = set(meter.paths)
        meter.reset()
        _visit(playwright, chromium, profile, meter.url, turn=1)
        static = [path for path in meter.paths if path.startswith("/static/")]
        again = ", ".join(path for path in static if path in seen) or "none"
        figure = f"{meter.size:,} bytes; {len(static)} static files; fetched before: {again}"
        return [first, Finding("Second visit", figure, "no static file", not static)]


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--kind", "kinds", type=click.Choice(list(BOTS)), multiple=True)
@click.option("--level", "levels", type=click.IntRange(1, TOP_LEVEL), multiple=True)
@click.option("--turns", type=click.IntRange(1), default=120, help="The most for one mission.")
def main(kinds: Sequence[str], levels: Sequence[int], turns: int) -> None:
    chromium = find_chromium()
    if not chromium:
        raise click.ClickException("This benchmark needs Chromium on PATH.")
    with on_sqlite() as game:
        visits = _visits(game, chromium)
        sizes = asyncio.run(_replies(game, kinds or list(BOTS), levels or LEVELS, turns))
    conclude([*_largest(sizes), *visits])


if __name__ == "__main__":
    main()
