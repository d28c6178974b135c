"""This plays seeded missions by every bot, class and level, and checks the balance targets."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial
from itertools import pairwise
from statistics import fmean
from typing import Any

import click

from benchmarks.builds import BOUTS, BUILDS, long_arena
from benchmarks.career import CAREER_TARGETS, FEWEST_TURNS, NO_SHORTCUT, turns_to_the_top
from benchmarks.report import Finding, conclude
from benchmarks.targets import (
    BUILDS_DIFFER,
    CAREERS_A_CLASS,
    PERIL_LEVEL,
    PERIL_STEPS,
    PERIL_TARGETS,
    RUNS_A_BUILD,
    SAMPLES,
    TARGETS,
    Behind,
    Outlasted,
    Richer,
    Row,
    Verdict,
    falls,
)
from swingy_web.game.bots.career import USUAL_BOT, Plan, live_out
from swingy_web.game.bots.simulation import BOTS, Run, Trial, play_out
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.heroes import TOP_LEVEL

_PARTS = [*SAMPLES, "builds", "career", "shortcuts"]
_COLUMN = 1 + max(map(len, CLASSES))


def measure(
    kind: str,
    levels: Sequence[int],
    runs: int,
    seed: str = "1",
    mapper: Callable[..., Iterable[Any]] = map,
    bots: Sequence[str] = (),
) -> Iterator[Finding]:
    @cache
    def row(bot: str, level: int) -> Row:
        plays = {c: partial(play_out, Trial(kind, c, level, bot), seed) for c in CLASSES}
        return {c: list(mapper(play, range(runs))) for c, play in plays.items()}

    for bot in bots or [bot for of_kind, bot in TARGETS if of_kind == kind]:
        for target in TARGETS[kind, bot]:
            for level in levels:
                if isinstance(target, Behind | Outlasted | Richer):
                    if level < target.from_level:
                        continue
                    verdicts = target.compare(row(bot, level), row(target.leader, level))
                else:
                    verdicts = target.judge(row(bot, level), level)
                if verdicts:
                    yield _finding(f"{kind}, {bot}, level {level}", verdicts, str(target))


def measure_peril(
    kind: str,
    runs: int,
    seed: str = "1",
    mapper: Callable[..., Iterable[Any]] = map,
    classes: Sequence[str] = tuple(CLASSES),
    steps: Sequence[int] = PERIL_STEPS,
) -> Iterator[Finding]:
    def row(peril: int) -> list[list[Run]]:
        trials = (Trial(kind, c, PERIL_LEVEL, "careful", peril) for c in classes)
        return [list(mapper(partial(play_out, trial, seed), range(runs))) for trial in trials]

    target, rows = PERIL_TARGETS[kind], {peril: row(peril) for peril in steps}
    figures = {peril: list(map(target.figure, rows[peril])) for peril in steps}
    name, first, last = f"{kind}, level {PERIL_LEVEL}, Peril", steps[0], steps[-1]
    yield Finding(
        f"{name} {first}", "".join(f"{it.value:.1f} ".rjust(_COLUMN) for it in figures[first])
    )
    for before, peril in pairwise(steps):
        verdicts = list(map(falls, figures[peril], figures[before]))
        yield _finding(f"{name} {peril}", verdicts, f"less than at Peril {before}")
    yield _finding(f"{name} {last}", list(map(target.last, rows[last], rows[first])), str(target))


def measure_builds(
    runs: int,
    seed: str = "1",
    mapper: Callable[..., Iterable[Any]] = map,
    classes: Sequence[str] = tuple(CLASSES),
) -> Iterator[Finding]:
    def played(hero_class: str, talents: tuple[str, ...]) -> list[Run]:
        return list(mapper(partial(long_arena, hero_class, talents, seed), range(runs)))

    target, bare = BUILDS_DIFFER, {c: played(c, ()) for c in classes}
    rows = {c: {name: played(c, ids) for name, ids in BUILDS[c].items()} for c in classes}
    figures = (f"{100 * fmean(run.won for run in bare[c]):.1f} ".rjust(_COLUMN) for c in classes)
    yield Finding(f"{BOUTS} bouts won with no talents", "".join(figures))
    for number, builds in enumerate(zip(*(rows[c].values() for c in classes), strict=True), 1):
        gains = list(map(target.gain, builds, bare.values()))
        yield _finding(f"build {number}", gains, f"at least {target.above} points more")
    spreads = list(map(target.spread, rows.values()))
    yield _finding("the three builds", spreads, f"within {target.within} points")


def measure_careers(
    runs: int,
    seed: str = "1",
    mapper: Callable[..., Iterable[Any]] = map,
    classes: Sequence[str] = tuple(CLASSES),
) -> Iterator[Finding]:
    plans = (Plan(c, USUAL_BOT, tuple(BOTS)) for c in classes)
    rows = [list(mapper(partial(live_out, plan, seed), range(runs))) for plan in plans]
    for name, (figure, target) in CAREER_TARGETS.items():
        verdicts = [target.judge(list(map(figure, careers))) for careers in rows]
        yield _finding(f"career, {name}", verdicts, str(target))


def measure_shortcuts(
    seed: str = "1",
    mapper: Callable[..., Iterable[Any]] = map,
    classes: Sequence[str] = tuple(CLASSES),
) -> Iterator[Finding]:
    """Each bot keeps to one kind for the fewest turns allowed, at Peril 0, which is quickest."""
    for kind, bot in TARGETS:
        plans = [Plan(c, bot, (kind,), top_peril=0, most_turns=FEWEST_TURNS) for c in classes]
        careers = mapper(partial(live_out, seed=seed, number=0), plans)
        verdicts = [NO_SHORTCUT.judge([turns_to_the_top(each)]) for each in careers]
        yield _finding(f"{kind}, {bot}, turns to level 50", verdicts, str(NO_SHORTCUT))


def _finding(name: str, verdicts: Sequence[Verdict], target: str) -> Finding:
    figures = "".join(_marked(verdict).rjust(_COLUMN) for verdict in verdicts)
    return Finding(name, figures, target, all(verdict.met for verdict in verdicts))


def _marked(verdict: Verdict) -> str:
    return verdict.figure + ("~" if verdict.within_error else " " if verdict.met else "!")


@click.command(help=__doc__)
@click.option("--kind", "kinds", type=click.Choice(_PARTS), multiple=True)
@click.option("--level", "levels", type=click.IntRange(1, TOP_LEVEL - 1), multiple=True)
@click.option("--runs", type=click.IntRange(2), help="For each cell. Default: the kind's own.")
@click.option("--seed", default="1", show_default=True)
def main(kinds: Sequence[str], levels: Sequence[int], runs: int | None, seed: str) -> None:
    findings = [Finding("", "".join(f"{name} ".rjust(_COLUMN) for name in CLASSES))]
    with ProcessPoolExecutor() as pool:
        on_all_cores = partial(pool.map, chunksize=5)
        for kind in kinds or _PARTS:
            if kind == "builds":
                findings += measure_builds(runs or RUNS_A_BUILD, seed, on_all_cores)
                continue
            if kind == "career":
                findings += measure_careers(runs or CAREERS_A_CLASS, seed, pool.map)
                continue
            if kind == "shortcuts":
                findings += measure_shortcuts(seed, pool.map)
                continue
            usual = SAMPLES[kind]
            findings += measure(
                kind, levels or usual.levels, runs or usual.runs, seed, on_all_cores
            )
            if kind in PERIL_TARGETS and (not levels or PERIL_LEVEL in levels):
                findings += measure_peril(kind, runs or usual.runs, seed, on_all_cores)
    print("~ is outside the target but within sampling error (95%), and ! is beyond it.\n")
    conclude(findings)


if __name__ == "__main__":
    main()
