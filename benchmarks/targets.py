"""These are the balance targets. A cell misses only if its whole 95% interval lies outside one."""

from collections.abc import Mapping, Sequence
from math import ceil, floor, hypot, inf, sqrt
from statistics import fmean, median, stdev
from typing import NamedTuple, Protocol

from swingy_web.game.bots.simulation import BOTS, Run
from swingy_web.game.content.talents import ORDERS

_Z = 1.96

Row = Mapping[str, Sequence[Run]]
"""These are one bot's runs at one level, by class."""


class Estimate(NamedTuple):
    value: float
    low: float
    high: float


class Verdict(NamedTuple):
    """`within_error` is for a figure that is outside its target by less than its error."""

    figure: str
    met: bool
    within_error: bool


class Target(Protocol):
    def judge(self, row: Row, level: int) -> list[Verdict]: ...


class Wins(NamedTuple):
    least: int
    most: int = 100

    def __str__(self) -> str:
        return f"wins {self.least} to {self.most}%"

    def judge(self, row: Row, level: int) -> list[Verdict]:
        return [_verdict(_win_percent(runs), self.least, self.most) for runs in row.values()]


class Between(NamedTuple):
    """It judges the mean of one figure from each of a class's careers."""

    least: float = 0
    most: float = inf

    def __str__(self) -> str:
        if self.most == inf:
            return f"at least {self.least:,}"
        return f"{self.least:,} to {self.most:,}" if self.least else f"at most {self.most:,}"

    def judge(self, figures: Sequence[float]) -> Verdict:
        mean = fmean(figures)
        error = _Z * stdev(figures) / sqrt(len(figures)) if len(figures) > 1 else 0
        return _verdict(Estimate(mean, mean - error, mean + error), self.least, self.most)


class ClassesWithin(NamedTuple):
    points: int

    def __str__(self) -> str:
        return f"classes within {self.points} points"

    def judge(self, row: Row, level: int) -> list[Verdict]:
        rates = [_win_percent(runs) for runs in row.values()]
        low = max(_difference(a, b).low for a in rates for b in rates)
        return [_verdict(Estimate(max(rates).value - min(rates).value, low, inf), 0, self.points)]


class Specials(NamedTuple):
    """It is the share of the hero's own turns in battle that are a special or a talent's order."""

    least: int
    most: int

    def __str__(self) -> str:
        return f"specials on {self.least} to {self.most}% of turns"

    def judge(self, row: Row, level: int) -> list[Verdict]:
        return [_verdict(_special_percent(runs), self.least, self.most) for runs in row.values()]


class Gambles(NamedTuple):
    """This is the share of fights that are against a warden, or show a chance under 95%."""

    least: int
    from_level: int

    def __str__(self) -> str:
        return f"gambles in at least {self.least}% of fights"

    def judge(self, row: Row, level: int) -> list[Verdict]:
        shares = (_ratio([(100 * it.gambles, it.fights) for it in runs]) for runs in row.values())
        return [_verdict(it, self.least, 100) for it in shares if level >= self.from_level]


class BlankTurns(NamedTuple):
    most: int

    def __str__(self) -> str:
        return f"nothing in sight on at most {self.most}% of turns"

    def judge(self, row: Row, level: int) -> list[Verdict]:
        counts = ([(100 * it.blank_turns, it.turns) for it in runs] for runs in row.values())
        return [_verdict(_ratio(each), 0, self.most) for each in counts]


class Turns(NamedTuple):
    least: int
    most: int
    from_level: int

    def __str__(self) -> str:
        return f"takes {self.least} to {self.most} turns"

    def judge(self, row: Row, level: int) -> list[Verdict]:
        means = (_ratio([(it.turns, 1) for it in runs]) for runs in row.values())
        return [_verdict(it, self.least, self.most) for it in means if level >= self.from_level]


class Richer(NamedTuple):
    """A bot must bank so many times another's gold, for each mission begun, class by class."""

    leader: str
    factor: int
    from_level: int

    def __str__(self) -> str:
        return f"banks {self.factor} times the gold of {self.leader}"

    def compare(self, row: Row, leaders: Row) -> list[Verdict]:
        pairs = ([(a.gold, b.gold) for a, b in zip(row[c], leaders[c], strict=True)] for c in row)
        return [_verdict(_ratio(each), self.factor, inf) for each in pairs]


class MedianWave(NamedTuple):
    """A run is counted only once it has ended, so a table that prints shows that all did."""

    least: int
    most: int

    def __str__(self) -> str:
        return f"median wave {self.least} to {self.most}"

    def judge(self, row: Row, level: int) -> list[Verdict]:
        return [_verdict(_median_wave(runs), self.least, self.most) for runs in row.values()]


class WavesWithin(NamedTuple):
    factor: float

    def __str__(self) -> str:
        return f"classes within {self.factor} times"

    def judge(self, row: Row, level: int) -> list[Verdict]:
        waves = [_median_wave(runs) for runs in row.values()]
        low = max(each.low for each in waves) / min(each.high for each in waves)
        return [_verdict(Estimate(max(waves).value / min(waves).value, low, inf), 0, self.factor)]


class Behind(NamedTuple):
    """A bot must be this far behind another, class by class, from a level on."""

    leader: str
    points: int
    from_level: int = 1

    def __str__(self) -> str:
        return f"at least {self.points} points behind {self.leader}"

    def compare(self, row: Row, leaders: Row) -> list[Verdict]:
        gaps = (_difference(_win_percent(leaders[c]), _win_percent(row[c])) for c in row)
        return [_verdict(gap, self.points, 100) for gap in gaps]


class Outlasted(NamedTuple):
    """Another bot must reach a wave this much higher, class by class."""

    leader: str
    percent: int
    from_level: int = 1

    def __str__(self) -> str:
        return f"{self.leader} gets at least {self.percent}% further"

    def compare(self, row: Row, leaders: Row) -> list[Verdict]:
        shares = (_share(_median_wave(leaders[c]), _median_wave(row[c])) for c in row)
        return [
            _verdict(Estimate(*(it - 100 for it in each)), self.percent, inf) for each in shares
        ]


class BuildsDiffer(NamedTuple):
    """One class's builds each win `above` points more than no talents, and lie `within` so many."""

    above: int
    within: int

    def gain(self, build: Sequence[Run], bare: Sequence[Run]) -> Verdict:
        return _verdict(_difference(_win_percent(build), _win_percent(bare)), self.above, 100)

    def spread(self, builds: Row) -> Verdict:
        return ClassesWithin(self.within).judge(builds, 0)[0]


class PerilBites(NamedTuple):
    """`careful` wins less at each second step of Peril, and this much at the last."""

    least: int
    most: int

    def __str__(self) -> str:
        return f"wins {self.least} to {self.most}%"

    def figure(self, runs: Sequence[Run]) -> Estimate:
        return _win_percent(runs)

    def last(self, runs: Sequence[Run], at_none: Sequence[Run]) -> Verdict:
        return _verdict(_win_percent(runs), self.least, self.most)


class PerilShortens(NamedTuple):
    """`careful` lasts fewer waves at each second step of Peril, and this share at the last."""

    least: int
    most: int

    def __str__(self) -> str:
        return f"{self.least} to {self.most}% of the waves at Peril 0"

    def figure(self, runs: Sequence[Run]) -> Estimate:
        return _median_wave(runs)

    def last(self, runs: Sequence[Run], at_none: Sequence[Run]) -> Verdict:
        return _verdict(_share(_median_wave(runs), _median_wave(at_none)), self.least, self.most)


def falls(figure: Estimate, before: Estimate) -> Verdict:
    """The figure must be below the one before it."""
    met = _difference(before, figure).high > 0
    return Verdict(f"{figure.value:.1f}", met, met and figure.value >= before.value)


class Sample(NamedTuple):
    levels: tuple[int, ...]
    runs: int


SAMPLES = {
    "escape": Sample(levels=(1, 5, 10, 30), runs=300),
    "quest": Sample(levels=(1, 10, 30), runs=100),
    "arena": Sample(levels=(1, 5, 10, 30), runs=300),
    "siege": Sample(levels=(1, 10), runs=30),
}

CAREERS_A_CLASS = 3
BUILDS_DIFFER, RUNS_A_BUILD = BuildsDiffer(above=15, within=15), 200

PERIL_LEVEL, PERIL_STEPS = 20, (0, 2, 4, 6, 8, 10)
PERIL_TARGETS: dict[str, PerilBites | PerilShortens] = {
    "escape": PerilBites(5, 35),
    "quest": PerilBites(5, 35),
    "arena": PerilBites(5, 35),
    "siege": PerilShortens(40, 60),
}

THINKING_PAYS = Behind("careful", 20, from_level=10)
DARING_PAYS = Gambles(15, from_level=5), Richer("careful", 2, from_level=5)
NO_TRUDGING = BlankTurns(25)

TARGETS: dict[tuple[str, str], list[Target | Behind | Outlasted | Richer]] = {
    ("escape", "rush"): [Wins(25, 70), NO_TRUDGING],
    ("escape", "careful"): [Wins(90), ClassesWithin(20), NO_TRUDGING],
    ("escape", "greedy"): [Wins(65, 95), *DARING_PAYS, NO_TRUDGING, Turns(40, 250, from_level=5)],
    ("quest", "rush"): [Wins(0, 30)],
    ("quest", "careful"): [Wins(55, 90), ClassesWithin(20), Specials(15, 50)],
    ("quest", "plain"): [THINKING_PAYS],
    ("quest", "auto"): [THINKING_PAYS],
    ("arena", "rush"): [Wins(20, 60), Behind("careful", 20)],
    ("arena", "careful"): [ClassesWithin(20), Specials(15, 50)],
    ("arena", "plain"): [THINKING_PAYS],
    ("arena", "auto"): [THINKING_PAYS],
    **{("arena", bot): [Behind("careful", 10)] for bot in BOTS["arena"] if bot.startswith("only-")},
    ("siege", "rush"): [MedianWave(1, 4)],
    ("siege", "careful"): [MedianWave(8, 25), WavesWithin(1.5)],
    ("siege", "no-boons"): [Outlasted("careful", 25)],
}


def _verdict(estimate: Estimate, least: float, most: float) -> Verdict:
    met = estimate.high >= least and estimate.low <= most
    return Verdict(f"{estimate.value:.1f}", met, met and not least <= estimate.value <= most)


def _difference(a: Estimate, b: Estimate) -> Estimate:
    """This is Newcombe's interval."""
    gap = a.value - b.value
    below, above = (
        hypot(a.value - a.low, b.high - b.value),
        hypot(a.high - a.value, b.value - b.low),
    )
    return Estimate(gap, gap - below, gap + above)


def _share(part: Estimate, whole: Estimate) -> Estimate:
    shares = part.value / whole.value, part.low / whole.high, part.high / whole.low
    return Estimate(*(100 * each for each in shares))


def _win_percent(runs: Sequence[Run]) -> Estimate:
    """This is Wilson's interval, which holds near 0 and 100% too."""
    count, wins = len(runs), sum(run.won for run in runs)
    middle = wins + _Z**2 / 2
    error = _Z * sqrt(wins * (count - wins) / count + _Z**2 / 4)
    low, high = (100 * bound / (count + _Z**2) for bound in (middle - error, middle + error))
    return Estimate(100 * wins / count, low, high)


def _special_percent(runs: Sequence[Run]) -> Estimate:
    counts = [
        (sum(each == "special" or each in ORDERS for each in run.tactics), len(run.tactics))
        for run in runs
    ]
    return _ratio([(100 * some, all_) for some, all_ in counts])


def _ratio(counts: Sequence[tuple[int, int]]) -> Estimate:
    """Each run gives a pair. What happens in one run is alike, so the error is over whole runs."""
    parts, wholes = map(sum, zip(*counts, strict=True))
    share = parts / wholes
    error = _Z * stdev(some - share * all_ for some, all_ in counts) * sqrt(len(counts)) / wholes
    return Estimate(share, share - error, share + error)


def _median_wave(runs: Sequence[Run]) -> Estimate:
    """The interval is between two ranks, so it assumes nothing of how waves are spread."""
    waves = sorted(run.wave or 0 for run in runs)
    middle, error = (len(waves) - 1) / 2, _Z * sqrt(len(waves)) / 2
    low, high = max(0, floor(middle - error)), min(len(waves) - 1, ceil(middle + error))
    return Estimate(median(waves), waves[low], waves[high])
