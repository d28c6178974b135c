"""These are the commands `swingy backup` and `swingy restore`."""

from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path

import click
from rich import progress
from rich.console import Console

from swingy_web.cli.options import config_option, load_config
from swingy_web.cli.output import printable, say
from swingy_web.database.columns import PREFIX
from swingy_web.errors import SetupError
from swingy_web.host.backup import Progress, back_up, note
from swingy_web.host.backup_file import Header
from swingy_web.host.restore import restore as restore_game

_file_argument = click.argument("file", type=click.Path(path_type=Path))


@click.command()
@_file_argument
@click.option("--force", is_flag=True, help="Replace FILE if it is an earlier backup.")
@config_option
def backup(file: Path, force: bool, config_path: Path | None) -> None:
    """Copy the whole game to FILE, while people play."""
    config = load_config(config_path)
    with _bar() as show:
        header = back_up(config, file, show, replace=force)
    say(f"Backed up the {config.place} to {file}: {_summary(header)}.")
    say("It holds the game's secret key and password hashes. Keep it private.")
    try:
        note(config, header)
    except SetupError as error:  # It may be a replica, or a user who may only read.
        click.echo(
            printable(f"The backup is whole, but /host cannot show its time. {error}"), err=True
        )


@click.command()
@_file_argument
@config_option
def restore(file: Path, config_path: Path | None) -> None:
    """Load a backup into a database that has no players and no running server."""
    config = load_config(config_path)
    with _bar() as show:
        header = restore_game(config, file, show)
    taken = datetime.fromtimestamp(header.taken_at, UTC)
    say(f"Restored the game of {taken:%Y-%m-%d %H:%M} UTC: {_summary(header)}.")
    say(f"It lives in the {config.place}.")


@contextmanager
def _bar() -> Iterator[Progress]:
    """The bar is shown only on a terminal."""
    console = Console(stderr=True)
    columns = *progress.Progress.get_default_columns(), progress.MofNCompleteColumn()
    bar = progress.Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    )
    task = bar.add_task("Starting", total=None)
    with bar:
        yield lambda step, done, rows: bar.update(
            task, description=step, completed=done, total=rows
        )


def _summary(header: Header) -> str:
    counts = (header.tables[PREFIX + name].rows for name in ("players", "heroes", "missions"))
    return "players {:,}, heroes {:,}, missions {:,}".format(*counts)
