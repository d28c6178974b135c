"""These pages show the hall of fame and achievements."""

from collections.abc import Sequence

from rich.cells import cell_len, set_cell_size

from swingy_web.console.client import Client
from swingy_web.console.terminal import BACK, Menu, Option, Terminal
from swingy_web.console.text import title
from swingy_web.schemas.fame import Entry

_PERIODS = {"all": "All time", "month": "This month", "week": "This week", "day": "Today"}
# Each of these is one list, whatever the class and the period.
_UNDIVIDED = {"daily": "Yesterday's daily", "challenge": "Challenges"}
_ABOVE_THE_MENU = 10
_NAME = 18


def hall(client: Client, terminal: Terminal) -> None:
    labels = {
        "kind": {each: f"The {title(each)}" for each in client.kinds()} | _UNDIVIDED,
        "class": {"": "Any class"} | {each.id: title(each.id) for each in client.classes()},
        "period": _PERIODS,
    }
    wing, page, last = {name: next(iter(each)) for name, each in labels.items()}, 1, ""
    old = False
    while True:
        found = client.fame.hall(wing | {"old": "true"} if old else wing, page)
        filters = ["kind"] if wing["kind"] in _UNDIVIDED else list(wing)
        options = [
            *[Option("whole", "The whole page")] * (len(found.entries) > _ABOVE_THE_MENU),
            *[Option("next", "Next page")] * found.more,
            *[Option("previous", "Previous page")] * (page > 1),
            *(Option(name, title(name), labels[name][wing[name]]) for name in filters),
            *[Option("old", "The old scores", "From before Peril")] * (found.has_old and not old),
            *[Option("current", "The current scores")] * old,
            Option(BACK, "Back"),
        ]
        heading = f"{'The old scores' if old else 'The hall of fame'}, page {page}"
        top = table(found.entries[:_ABOVE_THE_MENU])
        chosen = terminal.choose(Menu(heading, options, top, last))
        match last := BACK if chosen is None else options[chosen].word:
            case "back":
                return
            case "whole":
                terminal.page(heading, table(found.entries))
            case "next" | "previous":
                page += 1 if last == "next" else -1
            case "old" | "current":
                old, page = not old, 1
            case name:
                values = [Option(key or "any", label) for key, label in labels[name].items()]
                picked = terminal.choose(Menu(f"Choose a {name}", values, marked=wing[name]))
                if picked is not None:
                    wing[name], page = list(labels[name])[picked], 1


def achievements(client: Client, terminal: Terminal) -> None:
    every = client.fame.achievements()
    earned = sum(each.earned_at is not None for each in every)
    lines = [f"[{' ' if e.earned_at is None else 'x'}] {e.name}: {e.task}" for e in every]
    terminal.page(f"Achievements: {earned} of {len(every)}", "\n".join(lines))


def table(entries: Sequence[Entry]) -> str:
    if not entries:
        return "Nobody is here yet. The hall lists signed-up players."
    if entries[0].hero_class is None:
        head = f"Rank {'Player':{_NAME}} {'Rating':>9}"
    else:
        head = f"Rank {'Player':{_NAME}} Peril {'Score':>7} Turns {'Hero':{_NAME}} Level and class"
    return "\n".join([head, *map(_row, entries)])


def _row(entry: Entry) -> str:
    who = f"{entry.rank:>4} {fitted(entry.player)}"
    if entry.hero_class is None:
        return f"{who} {entry.score:>9,}"
    row = f"{who} {'' if entry.peril is None else entry.peril:>5} {entry.score:>7,}"
    hero = f"{fitted(entry.hero or '')} {entry.level} {title(entry.hero_class)}"
    return f"{row} {entry.turns or 0:>5} {hero}"


def fitted(name: str) -> str:
    if cell_len(name) > _NAME:
        return set_cell_size(name, _NAME - 1) + "…"
    return set_cell_size(name, _NAME)
