"""Options that several commands take."""

from pathlib import Path

import click

from swingy_web import config
from swingy_web.config import Config

config_option = click.option(
    "--config",
    "config_path",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The settings. Default: SWINGY_CONFIG, else config.json in this folder.",
)


def load_config(config_path: Path | None) -> Config:
    """--config may stand before the command's name or after it."""
    before = click.get_current_context().find_root().params["config_path"]
    return config.load(config_path or before)
