"""This draws the map. A cell is three columns: a letter, a rank above 1, and a mark for danger."""

from dataclasses import dataclass
from typing import NamedTuple

from rich.console import Console, ConsoleOptions, RenderableType, RenderResult
from rich.text import Text

from swingy_web.console.text import percent, title
from swingy_web.game.core.views.land import MapView, Thing, Threat
from swingy_web.schemas.missions import Mission

Cell = tuple[int, int]

LEGEND = "Danger: ? fair, ! hard, * deadly"
_DANGER = {
    "easy": (" ", "bold green"),
    "fair": ("?", "bold yellow"),
    "hard": ("!", "bold magenta"),
    "deadly": ("*", "bold red"),
}

_UNSEEN = "?"
_CELL, _MARGIN = 3, 4
# These are signs, since the terrain's own letters would pass for villains.
_TERRAIN = {
    ".": (".", "dim"), "F": ("%", "green"), "W": ('"', "cyan"), "D": (":", "yellow"),
    "C": ("O", "magenta"), "T": ("T", "bold white"), "K": ("=", "red"),
    "R": ("=", "yellow"), "M": ("^", "dim"), "~": ("~", "bold blue"), _UNSEEN: (" ", ""),
}  # fmt: skip
_NEIGHBOURS = {"north": (0, -1), "east": (1, 0), "south": (0, 1), "west": (-1, 0)}


class Area(NamedTuple):
    columns: range
    rows: range

    def nearest(self, cell: Cell) -> Cell:
        x, y = (max(span[0], min(at, span[-1])) for at, span in zip(cell, self, strict=True))
        return x, y


def known(land: MapView) -> Area:
    """This leaves out the rows and columns of which nothing is known, but for a rim of one."""
    if any(thing.kind == "zelba" for thing in land.things):  # She is known, wherever she is.
        return _sent(land)
    seen = [(y, row) for y, row in enumerate(land.rows) if row.strip(_UNSEEN)]
    left = min(len(row) - len(row.lstrip(_UNSEEN)) for _, row in seen)
    right = max(len(row.rstrip(_UNSEEN)) for _, row in seen)
    columns, rows = _sent(land)
    return Area(
        columns[max(0, left - 1) : right + 1], rows[max(0, seen[0][0] - 1) : seen[-1][0] + 2]
    )


@dataclass
class Chart:
    """This shows as much of the map as fits around a cell."""

    mission: Mission
    centre: Cell

    def __rich_console__(self, console: Console, options: ConsoleOptions) -> RenderResult:
        assert self.mission.map
        room = (options.max_width - _MARGIN) // _CELL, (options.height or console.height) - 1
        yield draw(self.mission, Area(*map(_around, _sent(self.mission.map), self.centre, room)))


def key(land: MapView) -> str:
    """There are too many villains to list, so it names those that are on this map."""
    villains = {f"{each.letter} {title(each.kind)}" for each in land.things if each.rank}
    sites = {f"{it.letter} {it.kind}" for it in land.things if it.kind in ("vault", "altar")}
    lines = (
        "H you   + shrine   $ chest   # border   ~ mist",
        "   ".join(sorted(sites) + ["= road"] * any("R" in row for row in land.rows)),
        "   ".join(sorted(villains)),
        '. plain   % forest   " marsh   : desert   ^ mountain   o your trail',
        f"A digit after a letter is the villain's rank. {LEGEND}.",
    )
    return "\n".join(filter(None, lines))


def as_text(mission: Mission) -> str:
    """This gives all that is known of the map, for plain lines."""
    assert mission.map
    lines = draw(mission, known(mission.map)).plain.splitlines()
    return "\n".join(line.rstrip() for line in lines)


def window(mission: Mission) -> RenderableType:
    assert mission.map
    return Chart(mission, mission.map.hero)


def draw(mission: Mission, area: Area) -> Text:
    """The columns and rows are numbered, since `travel` takes those numbers."""
    land = mission.map
    assert land
    standing = {cell: Text("o  ", "dim") for cell in land.trail if _terrain(land, cell) not in "~T"}
    # A guardian hides its key, but not Zelba, who waits on the rim until she is in the area.
    for thing in sorted(land.things, key=lambda each: (each.kind == "zelba", each.rank or 0)):
        cell = thing.x, thing.y
        standing[area.nearest(cell) if thing.kind == "zelba" else cell] = token(land, thing)
    met = any(thing.rank and (thing.x, thing.y) == land.hero for thing in land.things)
    standing[land.hero] = Text.assemble(
        ("H", "bold reverse cyan"), standing[land.hero][:2] if met else "  "
    )
    drawn = Text(no_wrap=True, overflow="crop")
    numbers = (f"{x if x < 100 or x % 2 else '':<{_CELL}}" for x in area.columns)
    drawn.append(" " * _MARGIN + "".join(numbers), "dim")
    for y in area.rows:
        drawn.append(f"\n{y:>{_MARGIN - 1}} ", "dim")
        for x in area.columns:
            drawn.append(standing.get((x, y)) or _ground(land, (x, y)))
    return drawn


def threat_of(land: MapView, thing: Thing) -> Threat | None:
    if thing.rating:
        return None
    alike = (each for each in land.threats if (each.kind, each.rank) == (thing.kind, thing.rank))
    return next(alike, None)


def token(land: MapView, thing: Thing) -> Text:
    if thing.kind in ("chest", "key", "vault", "zelba"):
        return Text(thing.letter.ljust(_CELL), "bold yellow")
    threat = threat_of(land, thing)
    mark, style = _DANGER.get(threat.rating if threat else thing.rating or "", (" ", "bold cyan"))
    rank = thing.rank if thing.rank and thing.rank > 1 else ""
    return Text(f"{thing.letter}{rank}{mark}".ljust(_CELL), style)


def rated(name: str, rating: str) -> Text:
    _, style = _DANGER.get(rating, ("", "bold"))
    return Text(f"{name}: {rating}", style)


def in_words(mission: Mission) -> str:
    """This tells what a step each way would meet."""
    land = mission.map
    assert land
    x, y = land.hero
    things = {(thing.x, thing.y): thing for thing in land.things}
    words = [f"You stand at {x} {y}."]
    for way, (east, south) in _NEIGHBOURS.items():
        cell = x + east, y + south
        if thing := things.get(cell):
            threat = threat_of(land, thing)
            odds = f", {threat.rating}, {percent(threat.win_chance)} to win" if threat else ""
            odds += f", {thing.rating}" if thing.rating else ""
            words.append(f"To the {way}: {title(thing.kind, thing.rank)}{odds}.")
        elif _terrain(land, cell) == "~":
            words.append(f"To the {way}: mist.")
    return " ".join(words)


def _sent(land: MapView) -> Area:
    left, top = land.origin
    return Area(range(left, left + len(land.rows[0])), range(top, top + len(land.rows)))


def _around(span: range, centre: int, room: int) -> range:
    first = max(0, min(centre - span.start - room // 2, len(span) - room))
    return span[first : first + room]


def _terrain(land: MapView, cell: Cell) -> str:
    (x, y), (columns, rows) = cell, _sent(land)
    return land.rows[y - rows.start][x - columns.start] if x in columns and y in rows else _UNSEEN


def _ground(land: MapView, cell: Cell) -> Text:
    if not land.walled and (cell[0] in (0, land.width - 1) or cell[1] in (0, land.height - 1)):
        return Text("#  ", "bold yellow")
    letter = _terrain(land, cell)
    sign, style = _TERRAIN.get(letter, (letter, ""))
    return Text(sign.ljust(_CELL), style)
