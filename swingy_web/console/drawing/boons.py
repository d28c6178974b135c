"""This draws the three boons on offer, in place of whatever else the stage would show."""

from collections.abc import Sequence

from rich.console import RenderableType
from rich.table import Table
from rich.text import Text

from swingy_web.console.drawing.choices import Choice
from swingy_web.schemas.missions import Mission

CAPTION = "Pick a boon, or go on without"


def stage(mission: Mission) -> RenderableType:
    table = Table.grid(padding=(0, 2, 1, 0))
    table.add_column(no_wrap=True)
    for number, boon in enumerate(mission.offer or (), 1):
        table.add_row(
            Text(f"take {number}", "bold"),
            Text.assemble((boon.name, "bold yellow"), "\n", boon.text),
        )
    return table


def first(offered: Sequence[Choice]) -> list[Choice]:
    """The boons come before the other choices, each of which may decline them."""
    return sorted(offered, key=lambda each: not each.command.startswith("take "))


def in_words(mission: Mission) -> str:
    numbered = enumerate(mission.offer or (), 1)
    return "\n".join(f"take {number}: {boon.name}. {boon.text}" for number, boon in numbered)
