"""Every screen is built from these pieces."""

import sys
from collections.abc import Sequence
from dataclasses import dataclass

from rich.console import Console, ConsoleOptions, Group, RenderableType, RenderResult
from rich.layout import Layout
from rich.rule import Rule
from rich.segment import SegmentLines
from rich.table import Table
from rich.text import Text

from swingy_web.console.reading import aloud
from swingy_web.console.terminal import Menu
from swingy_web.schemas.missions import Event

END = sys.maxsize

_EVENT_STYLES = {
    "met": "bold", "caught": "red", "died": "bold red", "beaten": "bold", "gained": "green",
    "levelled": "bold green", "prayed": "cyan", "escaped": "bold green",
    "found": "green", "looted": "yellow", "opened": "yellow",
    "healed": "green", "fell": "bold", "cheered": "bold green", "cashed": "bold green",
    "sighted": "bold", "confronted": "bold", "befell": "cyan", "rumoured": "cyan",
    "claimed": "bold yellow", "rescued": "bold green",
    "introduced": "bold yellow", "peril_opened": "bold yellow",
    "signalled": "bold magenta", "enraged": "bold red", "missed": "dim",
}  # fmt: skip


@dataclass
class Scroll:
    """This shows what fits from the line `first`, which drawing brings back within bounds."""

    content: RenderableType
    first: int = 0

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines = console.render_lines(self.content, options.reset_height())
        height = options.height or len(lines)
        first = self.first = max(0, min(self.first, len(lines) - height))
        yield SegmentLines(lines[first : first + height], new_lines=True)


@dataclass
class _Options:
    """This shows the part of a menu around the chosen option."""

    menu: Menu
    chosen: int

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        room = options.height or END
        table = Table.grid(padding=(0, 2))
        table.add_column(justify="right", no_wrap=True)
        table.add_column(no_wrap=True, max_width=34)
        table.add_column()
        for index, option in enumerate(self.menu.options):
            mark, style = (">", "bold cyan") if index == self.chosen else (" ", "")
            table.add_row(
                f"{mark} {index + 1:>2}.", Text(option.label), Text(option.detail), style=style
            )
        lines = console.render_lines(table, options.reset_height())
        if len(lines) > room:
            room = max(1, room - 1)
        line_of_chosen = len(lines) * self.chosen // len(self.menu.options)
        first = max(0, min(line_of_chosen - room // 2, len(lines) - room))
        yield SegmentLines(lines[first : first + room], new_lines=True)
        if len(lines) > room:
            hidden = ["above"] * (first > 0) + ["below"] * (first + room < len(lines))
            yield line(f"       More {' and '.join(hidden)}", "dim")


def framed(title: str, body: RenderableType, hint: str, notice: str = "") -> RenderableType:
    foot = Group(Text(notice, "bold yellow"), line(hint, "dim")) if notice else line(hint, "dim")
    return Sandwich(Rule(Text(title, "bold"), style="yellow"), body, foot)


@dataclass
class Sandwich:
    """The foot and then the head take the lines that they need. The body has the rest."""

    head: RenderableType
    body: RenderableType
    foot: RenderableType

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        room = options.height or console.height
        foot = console.render_lines(self.foot, options.reset_height())[:room]
        head = console.render_lines(self.head, options.reset_height())[: room - len(foot)]
        left = room - len(head) - len(foot)
        body = console.render_lines(self.body, options.update_height(left)) if left else []
        yield SegmentLines(head + body + foot, new_lines=True)


@dataclass
class Tall:
    """This gives a height to what would fill any."""

    content: RenderableType
    height: int

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        lines = console.render_lines(self.content, options.update_height(self.height))
        yield SegmentLines(lines, new_lines=True)


def part(content: RenderableType, size: int | None = None) -> Layout:
    """A part is never empty, since rich would draw a placeholder there."""
    return Layout(content or " ", size=size)


def stacked(*parts: Layout, splitter: str = "column") -> Layout:
    whole = Layout()
    whole.split(*parts, splitter=splitter)
    return whole


def menu(shown: Menu, chosen: int, notice: str) -> RenderableType:
    hint = f"Arrows and Enter, or type 1 to {len(shown.options)} · Esc goes back · Ctrl-C leaves"
    about = Text(f"\n{shown.about}\n" if shown.about else "")
    body = Sandwich(about, _Options(shown, chosen), Text(shown.options[chosen].more, "cyan"))
    return framed(shown.title, body, hint, notice)


def line(text: str, style: str = "") -> Text:
    return Text(text.replace("\n", " "), style, no_wrap=True, overflow="ellipsis")


def bar(value: int, most: int, width: int, style: str) -> Text:
    """A bar is rounded up, so that it shows while anything is left."""
    filled = max(0, min(width, -(-value * width // max(1, most))))
    return Text.assemble(("█" * filled, style), ("░" * (width - filled), "dim"))


def health(hit_points: int, most: int, width: int, label: str = "HP ") -> Text:
    style = "green" if hit_points * 2 > most else "yellow" if hit_points * 4 > most else "red"
    return Text.assemble(label, bar(hit_points, most, width, style), f" {hit_points}/{most}")


def told(events: Sequence[Event]) -> Text:
    return Text("\n").join(Text(str(each.get("text", "")), _style(each)) for each in aloud(events))


def _style(event: Event) -> str:
    return "bold yellow" if event.get("critical") else _EVENT_STYLES.get(str(event.get("type")), "")
