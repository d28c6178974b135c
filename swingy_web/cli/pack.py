"""This is the command `swingy pack`."""

from pathlib import Path

import click

from swingy_web.cli.games import opened
from swingy_web.cli.options import config_option, load_config
from swingy_web.cli.output import say
from swingy_web.database.pacing import paced
from swingy_web.missions import forgetting, packing


@click.command()
@config_option
def pack(config_path: Path | None) -> None:
    """Pack the missions' logs now. A running server does it too, more slowly."""
    config = load_config(config_path)
    with opened(config) as game, game.app_context():
        say(f"Packed {sum(paced(packing.steps())):,} turns in the {config.place}.")
        if days := config.keep_replays_days:
            gone = sum(paced(forgetting.steps(days)))
            say(f"Replays older than {days} days that were erased: {gone:,}.")
