"""This is the command `swingy simulate`."""

import click
import msgspec
from rich.console import Console
from rich.progress import track

from swingy_web.game.bots.simulation import BOTS, Trial, play_out, summarise
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.hazards import TOP_PERIL
from swingy_web.game.core.heroes import TOP_LEVEL

_BOT_NAMES = list(dict.fromkeys(name for bots in BOTS.values() for name in bots))


def _one_of(names: list[str]) -> click.Choice[str]:
    return click.Choice(names, case_sensitive=False)


@click.command(context_settings={"show_default": True})
@click.argument("kind", type=_one_of(list(BOTS)))
@click.option("--class", "hero_class", type=_one_of(list(CLASSES)), default="wizard")
@click.option("--level", type=click.IntRange(1, TOP_LEVEL), default=1)
@click.option("--peril", type=click.IntRange(0, TOP_PERIL), default=0)
@click.option("--bot", type=_one_of(_BOT_NAMES), default="careful")
@click.option("--runs", type=click.IntRange(1, 1_000_000), default=300)
@click.option("--seed", default="1", help="The same seed gives the same result.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
def simulate(
    kind: str,
    hero_class: str,
    level: int,
    peril: int,
    bot: str,
    runs: int,
    seed: str,
    as_json: bool,
) -> None:
    """Let a bot play missions, with no database."""
    if bot not in BOTS[kind]:
        raise click.UsageError(f"Choose a --bot that plays the {kind}: {', '.join(BOTS[kind])}.")
    trial, stderr = Trial(kind, hero_class, level, bot, peril), Console(stderr=True)
    numbers = track(
        range(runs), "Playing", console=stderr, transient=True, disable=not stderr.is_terminal
    )
    summary = summarise(play_out(trial, seed, number) for number in numbers)
    if as_json:
        click.echo(msgspec.json.encode(summary))
        return
    wave = summary.median_wave
    result = f"reaches wave {wave:g} at the median" if wave else f"wins {summary.win_rate:.1%}"
    click.echo(
        f"{bot} bot, level {level} {hero_class}, {summary.runs} runs of the {kind}: "
        f"{result}, in {summary.mean_turns:.1f} turns "
        f"and with {summary.mean_experience:,.0f} experience on average"
    )
