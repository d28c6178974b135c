"""This plays a careful career with each class, and draws its pace as docs/pace.svg."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from math import ceil
from pathlib import Path
from statistics import fmean

import click

from benchmarks.career import FIRST_HOUR, SIGHTS, percent_seen
from swingy_web.game.bots.career import USUAL_BOT, Career, Plan, live_out
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.heroes import TOP_LEVEL
from swingy_web.game.core.training import PICK_LEVELS
from swingy_web.game.kinds import KINDS

CHART = Path(__file__).parent.parent / "docs" / "pace.svg"
_WIDTH, _HEIGHT, _TOP, _BOTTOM, _PANEL = 900, 340, 52, 284, 350
_GOLD, _TEXT, _MUTED, _LINE = "#f0c566", "#ece6d8", "#b0aa9f", "#353145"
_COLOURS = {"villains": "#f49a9a", "relics": "#8fd694", "events": "#8ab8ee"}
_SAMPLES = 60

Point = tuple[float, float]


class _Panel:
    """Its figures run from 0 to `most`, over so many `hours` of play."""

    def __init__(self, left: int, hours: int, most: int) -> None:
        self.left, self.hours, self.most = left, hours, most

    def at(self, turns: float, figure: float) -> Point:
        x = self.left + _PANEL * turns / (self.hours * FIRST_HOUR)
        return round(x, 1), round(_BOTTOM - (_BOTTOM - _TOP) * figure / self.most, 1)

    def frame(self, title: str, step: int, unit: str = "") -> Iterator[str]:
        yield _text((self.left, _TOP - 22), title, _TEXT, "start")
        for figure in range(0, self.most + 1, step):
            x, y = self.at(0, figure)
            yield f'<path d="M{x} {y}h{_PANEL}" stroke="{_LINE}"/>'
            yield _text((x - 8, y + 4), f"{figure}{unit}", anchor="end")
        for hour in range(self.hours + 1):
            yield _text((self.at(hour * FIRST_HOUR, 0)[0], _BOTTOM + 18), str(hour))
        yield _text((self.left + _PANEL / 2, _BOTTOM + 40), f"Hours, at {FIRST_HOUR:,} turns each")

    def line(self, points: Iterable[Point], colour: str, width: float) -> str:
        path = " ".join("{},{}".format(*self.at(*each)) for each in points)
        return f'<polyline points="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def _text(at: Point, words: str, colour: str = _MUTED, anchor: str = "middle") -> str:
    return f'<text x="{at[0]}" y="{at[1]}" fill="{colour}" text-anchor="{anchor}">{words}</text>'


def _levels(panel: _Panel, careers: Sequence[Career]) -> Iterator[str]:
    yield from panel.frame("Level: each class and their mean. A dot is a talent.", 10)
    for career in careers:
        yield panel.line((each[::-1] for each in career.turns_to_level.items()), _MUTED, 0.5)
    levels = range(1, TOP_LEVEL + 1)
    mean = [(fmean(each.turns_to_level[level] for each in careers), level) for level in levels]
    yield panel.line(mean, _GOLD, 2.5)
    for x, y in (panel.at(*mean[level - 1]) for level in PICK_LEVELS):
        yield f'<circle cx="{x}" cy="{y}" r="4" fill="{_GOLD}"/>'


def _sights(panel: _Panel, careers: Sequence[Career]) -> Iterator[str]:
    yield from panel.frame("What has been seen", 25, "%")
    last = fmean(each.turns for each in careers)
    for place, what in enumerate(SIGHTS):
        seen: Callable[..., float] = partial(percent_seen, what)
        moments = (last * step / _SAMPLES for step in range(_SAMPLES + 1))
        means = [(turns, fmean(seen(each, turns) for each in careers)) for turns in moments]
        yield panel.line(means, _COLOURS[what], 2.5)
        yield _text((panel.left + 200 + 62 * place, _TOP - 22), what, _COLOURS[what])


def draw(careers: Sequence[Career]) -> str:
    hours = ceil(max(each.turns for each in careers) / FIRST_HOUR)
    parts = [
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {_WIDTH} {_HEIGHT}" role="img" '
        'font-family="sans-serif" font-size="13">',
        "<title>The level of a careful bot, and what it has seen, by hours of play</title>",
        f'<rect width="{_WIDTH}" height="{_HEIGHT}" rx="10" fill="#1d1b26"/>',
        *_levels(_Panel(52, hours, TOP_LEVEL), careers),
        *_sights(_Panel(510, hours, 100), careers),
        "</svg>\n",
    ]
    return "\n".join(parts)


@click.command(help=__doc__)
@click.option("--seed", default="1", show_default=True)
def main(seed: str) -> None:
    plans = [Plan(each, USUAL_BOT, tuple(KINDS)) for each in CLASSES]
    with ProcessPoolExecutor() as pool:
        careers = list(pool.map(partial(live_out, seed=seed, number=0), plans))
    CHART.write_text(draw(careers), "utf-8")


if __name__ == "__main__":
    main()
