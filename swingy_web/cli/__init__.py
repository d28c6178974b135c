"""This is the `swingy` command."""

import signal
import sys
from importlib import import_module
from pathlib import Path

import click

from swingy_web import __version__, stopping
from swingy_web.cli.options import config_option
from swingy_web.errors import Refusal, SetupError

_MODULES = {
    "backup": "backups",
    "check-map": "check_map",
    "console": "console",
    "gui": "serve",
    "import-java": "import_java",
    "pack": "pack",
    "players": "players",
    "restore": "backups",
    "serve": "serve",
    "simulate": "simulate",
}


class _Commands(click.Group):
    """A command is loaded only when it is asked for, so that a worker carries no other."""

    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_MODULES)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        # A wrong name loads all, for click to suggest the nearest.
        for name in [cmd_name] if cmd_name in _MODULES else _MODULES:
            module = import_module(f"{__name__}.{_MODULES[name]}")
            self.add_command(getattr(module, name.replace("-", "_")))
        return super().get_command(ctx, cmd_name)


@click.group(
    cls=_Commands,
    context_settings={"help_option_names": ["-h", "--help"]},
)
@click.version_option(__version__, prog_name="swingy", message="%(prog)s %(version)s")
@config_option
def swingy(config_path: Path | None) -> None:
    """Swingy, a turn-based RPG. `swingy gui` opens it in your browser."""


def main() -> None:
    """A failure is one line, never a traceback."""
    try:
        with stopping.handled_by(_unwind):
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


def _unwind(number: int, _: object) -> None:
    """Being told to stop tidies up, as Ctrl-C does."""
    if number == signal.SIGINT:
        raise KeyboardInterrupt
    sys.exit(128 + number)


def _fail(message: str, status: int) -> None:
    click.echo(f"Error: {' '.join(message.split())}", err=True)
    sys.exit(status)
