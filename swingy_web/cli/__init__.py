"""The `swingy` command."""

import sys
from pathlib import Path

import click

from swingy_web import __version__
from swingy_web.cli.backups import backup, restore
from swingy_web.cli.check_map import check_map
from swingy_web.cli.console import console
from swingy_web.cli.import_java import import_java
from swingy_web.cli.options import config_option
from swingy_web.cli.players import players
from swingy_web.cli.serve import gui, serve
from swingy_web.cli.simulate import simulate
from swingy_web.errors import Refusal, SetupError


@click.group(
    commands=[gui, serve, console, simulate, check_map, import_java, backup, restore, players],
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="swingy", message="%(prog)s %(version)s")
@config_option
def swingy(config_path: Path | None) -> None:
    """Swingy, a turn-based RPG. `swingy gui` opens it in your browser."""


def main() -> None:
    """A failure is one line, never a traceback."""
    try:
        sys.exit(swingy.main(prog_name="swingy", standalone_mode=False))
    except click.exceptions.NoArgsIsHelpError as error:
        click.echo(error.format_message())
    except click.UsageError as error:
        command = error.ctx.command_path if error.ctx else "swingy"
        _fail(f"{error.format_message()} See `{command} --help`.", 2)
    except (SetupError, Refusal) as error:
        _fail(str(error), 1)
    except click.Abort:
        sys.exit(130)


def _fail(message: str, status: int) -> None:
    click.echo(f"Error: {' '.join(message.split())}", err=True)
    sys.exit(status)
