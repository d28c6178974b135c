"""What several commands share."""

import sys
from pathlib import Path

import click
from flask.ctx import AppContext

from swingy_web import config
from swingy_web.app import create_app
from swingy_web.config import Config
from swingy_web.console.text import encodable, harmless
from swingy_web.store.prepare import prepare

config_option = click.option(
    "--config",
    "config_path",
    type=click.Path(path_type=Path),
    metavar="FILE",
    help="The settings. Default: SWINGY_CONFIG, else config.json in this folder.",
)


def load_config(config_path: Path | None) -> Config:
    """--config may stand before a command's name or after it."""
    context: click.Context | None = click.get_current_context()
    while context and not config_path:
        config_path, context = context.params.get("config_path"), context.parent
    return config.load(config_path)


def open_game(config_path: Path | None) -> AppContext:
    game = load_config(config_path)
    return create_app(game, prepare(game)).app_context()


def printable(text: str) -> str:
    """Players' text stays text, in any terminal."""
    return encodable(harmless(text), sys.stdout.encoding)


def say(text: str) -> None:
    click.echo(printable(text))
