"""This is the command `swingy simulate`."""

from collections.abc import Iterable

import click
import msgspec
from click.core import ParameterSource
from rich.console import Console
from rich.progress import track

from swingy_web.game.bots import career
from swingy_web.game.bots.simulation import BOTS, Trial, play_out, summarise
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.hazards import TOP_PERIL
from swingy_web.game.core.heroes import TOP_LEVEL

_CAREER = "career"
_BOT_NAMES = list(dict.fromkeys(name for bots in BOTS.values() for name in bots))
_MISSIONS, _CAREERS = 300, 3


def _one_of(names: list[str]) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


@click.command(context_settings={"show_default": True})
@click.argument("kind", type=_one_of([*BOTS, _CAREER]))
@click.option("--class", "hero_class", type=_one_of(list(CLASSES)), default="wizard")
@click.option("--level", type=click.IntRange(1, TOP_LEVEL), default=1)
@click.option(
    "--peril",
    type=click.IntRange(0, TOP_PERIL),
    show_default=f"0, or {TOP_PERIL} for a career",
    help="A career goes no higher than this.",
)
@click.option("--bot", type=_one_of(_BOT_NAMES), default=career.USUAL_BOT)
@click.option(
    "--runs", type=click.IntRange(1, 1_000_000), show_default=f"{_MISSIONS}, or {_CAREERS} careers"
)
@click.option("--only", type=_one_of(list(BOTS)), help="A career keeps to this kind of mission.")
@click.option("--seed", default="1", help="The same seed gives the same result.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def simulate(
    kind: str, hero_class: str, level: int, peril: int | None, bot: str, runs: int | None,
    only: str | None, seed: str, as_json: bool,
) -> None:  # fmt: skip
    """Let a bot play missions, or a whole career from level 1 to 50, with no database."""
    if kind == _CAREER:
        if click.get_current_context().get_parameter_source("level") != ParameterSource.DEFAULT:
            raise click.UsageError("A career begins at level 1, so it takes no --level.")
        kinds = (_played_by(bot, only),) if only else tuple(BOTS)
        plan = career.Plan(hero_class, bot, kinds, TOP_PERIL if peril is None else peril)
        figures, words = _careers(plan, runs or _CAREERS, seed)
    elif only:
        raise click.UsageError("Only a career takes --only.")
    else:
        trial = Trial(_played_by(bot, kind), hero_class, level, bot, peril or 0)
        figures, words = _missions(trial, runs or _MISSIONS, seed)
    click.echo(msgspec.json.encode(figures) if as_json else words)


def _played_by(bot: str, kind: str) -> str:
    if bot not in BOTS[kind]:
        raise click.UsageError(f"Choose a --bot that plays the {kind}: {', '.join(BOTS[kind])}.")
    return kind


def _numbers(runs: int) -> Iterable[int]:
    stderr = Console(stderr=True)
    return track(
        range(runs), "Playing", console=stderr, transient=True, disable=not stderr.is_terminal
    )


def _missions(trial: Trial, runs: int, seed: str) -> tuple[msgspec.Struct, str]:
    summary = summarise(play_out(trial, seed, number) for number in _numbers(runs))
    wave, peril = summary.median_wave, f" at Peril {trial.peril}" * bool(trial.peril)
    result = f"reaches wave {wave:g} at the median" if wave else f"wins {summary.win_rate:.1%}"
    return summary, (
        f"{trial.bot} bot, level {trial.level} {trial.hero_class}, "
        f"{summary.runs} runs of the {trial.kind}{peril}: "
        f"{result}, in {summary.mean_turns:.1f} turns "
        f"and with {summary.mean_experience:,.0f} experience on average"
    )


def _careers(plan: career.Plan, runs: int, seed: str) -> tuple[msgspec.Struct, str]:
    summary = career.summarise([career.live_out(plan, seed, number) for number in _numbers(runs)])
    reached = (
        f"level {level} " + (f"in {turns:,.0f}" if turns else f"not within {plan.most_turns:,}")
        for level, turns in summary.turns_to_level.items()
    )
    return summary, (
        f"{plan.bot} bot, {plan.hero_class}, {summary.runs} runs of a career "
        f"({', '.join(plan.kinds)}): {', '.join(reached)} turns, "
        f"over {summary.mean_missions:,.0f} missions on average"
    )
