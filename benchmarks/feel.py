"""This plays in Chromium through a slow line: a Live Siege, and a walk in an Escape."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import closing
from itertools import accumulate, cycle, islice
from math import inf
from pathlib import Path
from random import Random
from statistics import median
from time import perf_counter
from typing import Any

import click
from msgspec import Struct, convert
from playwright.sync_api import Page, sync_playwright

from benchmarks.game import on_sqlite
from benchmarks.report import Finding, conclude
from swingy_web.missions import saves
from tests.browser.visitor import Visitor
from tests.game.besieged import Besieged, invincible
from tests.rigs.chromium import find_chromium
from tests.rigs.relay import Relay

TRIPS_MS, JITTER_MS, WALK_TRIP_MS = (0, 150, 300), 50, 150
LEAST_RATE, MOST_DELAY_MS = 7.5, 50
WAVE, ALLIES = 12, 2
_NOTES = Path(__file__).with_suffix(".js").read_text(encoding="utf-8")
_KEYS = "ArrowRight", "ArrowLeft"
_LEAST_MOVE = 2  # These are points of the field, which make about one pixel.
_REPEAT_MS, _REPEATS = 33, 90
_OPEN_LAND = "\n".join([". " * 61] * 30 + [". " * 15 + "H " + ". " * 45])


class Key(Struct):
    at: float
    way: int


class Frame(Struct):
    """`x` is where the hero of a Siege is drawn, and `taken` says that a button is lit."""

    at: float
    x: float
    taken: bool


class Notes(Struct):
    keys: list[Key]
    frames: list[Frame]
    commands: int

    def presses(self) -> Iterator[tuple[Key, Frame, list[Frame]]]:
        """Each key comes with the frame before it, and the frames until the next key."""
        for key, until in zip(self.keys, [*(each.at for each in self.keys[1:]), inf], strict=True):
            before = [each for each in self.frames if each.at <= key.at][-1]
            yield key, before, [each for each in self.frames if key.at < each.at < until]

    def delays(self, shows: Callable[[Key, Frame, Frame], bool]) -> list[float]:
        return [
            next((each.at for each in frames if shows(key, before, each)), inf) - key.at
            for key, before, frames in self.presses()
        ]

    def pulls(self) -> Iterator[float]:
        """After each key, the hero fell so far back from the furthest that they had been drawn."""
        for key, _, frames in self.presses():
            way = [each.x * key.way for each in frames]
            yield max(far - now for far, now in zip(accumulate(way, max), way, strict=True))


def _notes(page: Page) -> Notes:
    return convert(page.evaluate("notes"), Notes)


def _delay(what: str, delays: Sequence[float]) -> Finding:
    figure = f"{median(delays):.0f} ms, at worst {max(delays):.0f} ms of {len(delays)}"
    return Finding(what, figure, f"within {MOST_DELAY_MS} ms", max(delays) <= MOST_DELAY_MS)


def _live(visitor: Any, presses: int, line: str) -> Iterator[Finding]:
    """The hero shoots all the time, and runs to and fro with a rest between the runs."""
    page, chance = visitor.page, Random(1)
    page.keyboard.down("j")
    page.keyboard.press("p")
    page.wait_for_timeout(1500)
    page.evaluate(_NOTES)
    page.wait_for_timeout(100)
    first, began = visitor.screen.turn, perf_counter()
    for key in islice(cycle(_KEYS), presses):
        page.keyboard.down(key)
        page.wait_for_timeout(chance.uniform(350, 550))
        page.keyboard.up(key)
        page.wait_for_timeout(chance.uniform(400, 500))
    rate, notes = (visitor.screen.turn - first) / (perf_counter() - began), _notes(page)
    yield Finding(
        f"{line}: steps saved", f"{rate:.1f} a second", "at least 7.5", rate >= LEAST_RATE
    )
    moves = notes.delays(lambda key, before, now: (now.x - before.x) * key.way >= _LEAST_MOVE)
    yield _delay(f"{line}: key to motion", moves)
    yield Finding(f"{line}: pulled back", f"at most {max(notes.pulls()):.0f} points of 1,400")
    seconds = (notes.frames[-1].at - notes.frames[0].at) / 1000
    yield Finding(f"{line}: frames", f"{len(notes.frames) / seconds:.0f} a second")


def _walk(visitor: Any, line: str) -> Iterator[Finding]:
    page = visitor.page
    page.evaluate(_NOTES)
    for key in islice(cycle(_KEYS), 8):
        page.wait_for_timeout(450)
        page.keyboard.press(key)
    page.wait_for_timeout(450)
    yield _delay(f"{line}: press shown", _notes(page).delays(lambda _, __, now: now.taken))
    first, before = visitor.screen.turn, _notes(page).commands
    began = perf_counter()
    for number in range(1, _REPEATS + 1):
        page.keyboard.down(_KEYS[0])
        page.wait_for_timeout(max(0, number * _REPEAT_MS - (perf_counter() - began) * 1000))
    page.keyboard.up(_KEYS[0])
    page.wait_for_timeout(1000)
    made, played = _notes(page).commands - before, visitor.screen.turn - first
    figure = f"{made - played} of {made} steps lost"
    yield Finding(f"{line}: held key", figure, "none", played == made > 0)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--presses", type=click.IntRange(2, 100), default=14, help="For each round trip.")
@click.option("--trip", "trips", type=click.IntRange(0, 2000), multiple=True, help="In ms.")
def main(presses: int, trips: Sequence[int]) -> None:
    if not (chromium := find_chromium()):
        raise click.ClickException("This benchmark needs Chromium on PATH.")
    findings: list[Finding] = []
    with on_sqlite() as game, Relay(game.server) as relay, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium)

        def visit() -> Any:
            relay.trip = relay.jitter = 0
            page = browser.new_page(viewport={"width": 1280, "height": 720})
            return closing(Visitor(page, relay))  # type: ignore[no-untyped-call]

        for trip in trips or TRIPS_MS:
            with visit() as visitor:
                begun = saves.dump(Besieged("king", waves=True).state)  # type: ignore[no-untyped-call]
                visitor.start_siege(state=invincible(begun, WAVE, ALLIES))
                relay.trip, relay.jitter = trip / 1000, JITTER_MS / 1000
                findings += _live(visitor, presses, f"Siege, {trip} ms")
        with visit() as visitor:
            visitor.start_drawn(_OPEN_LAND)
            relay.trip, relay.jitter = WALK_TRIP_MS / 1000, JITTER_MS / 1000
            findings += _walk(visitor, f"Escape, {WALK_TRIP_MS} ms")
    conclude(findings)


if __name__ == "__main__":
    main()
