"""`swingy check-map`."""

from typing import IO

import click

from swingy_web.services import maps


@click.command()
@click.argument("file", type=click.File("rb"))
def check_map(file: IO[bytes]) -> None:
    """Print a Quest map in its clean form, or what is wrong and where."""
    checked = maps.check(maps.text_of(file))
    click.echo("\n".join(checked.rows))
    if checked.added:
        click.echo(f"The game will add {', '.join(checked.added)}.", err=True)
