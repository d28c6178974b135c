"""The map is drawn here. Each terrain is one SVG path, which keeps a turn's reply small."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache

from markupsafe import Markup
from msgspec.structs import replace

from swingy_web.game.content.terrain import TERRAIN, UNSEEN
from swingy_web.game.core.grid import Cell, distance
from swingy_web.game.core.sight import WINDOW
from swingy_web.game.core.views.land import MapView, Threat
from swingy_web.game.narration.words import percent, villain_title

CELL = 40
PHONE_WINDOW = 9
_MOST_THREATS = 5

_RUN = re.compile(r"([^?])\1*")
PLACES = {
    "shrine": '><title>A shrine: heals once</title><use href="#t-shrine"/>',
    "chest": '><title>A chest</title><use href="#t-chest"/>',
}


def terrain_paths(land: MapView) -> dict[str, str]:
    return outlines(land.rows, land.origin)


def outlines(rows: Sequence[str], origin: Cell = (0, 0)) -> dict[str, str]:
    """This gives path data by terrain, in cells."""
    paths: dict[str, str] = defaultdict(str)
    left, top = origin
    strips = _strips if len(rows[0]) <= WINDOW else _strips.__wrapped__  # A whole map floods it.
    for y, row in enumerate(rows, top):
        for terrain, x, strip in strips(row):
            paths[terrain] += f"M{left + x} {y}{strip}"
    return paths


@lru_cache(maxsize=1024)
def _strips(row: str) -> list[tuple[str, int, str]]:
    """This says where each terrain begins in the row, and gives its outline from there."""
    strips: dict[str, str] = {}
    last: dict[str, int] = {}
    for run in _RUN.finditer(row):
        letter, x, length = run[1], run.start(), len(run[0])
        start = f"{strips[letter]}m{x - last[letter]} 0" if letter in strips else ""
        strips[letter], last[letter] = f"{start}h{length}v1h-{length}z", x
    return [(TERRAIN[letter], row.index(letter), strip) for letter, strip in strips.items()]


def trail_path(land: MapView) -> str:
    return "".join(f"M{x}.5 {y}.5h0" for x, y in land.trail)


def kinds(land: MapView) -> list[str]:
    return sorted({thing.kind for thing in land.things if thing.rank})


def tokens(land: MapView) -> Markup:
    """A template would be slow for fifty tokens in a turn. They hold no player's text.

    A kind draws its other things itself.
    """
    looks = {(threat.kind, threat.rank): _villain(threat) for threat in land.threats}
    return Markup(
        "".join(
            f'<g transform="translate({thing.x * CELL} {thing.y * CELL})"'
            f"{looks[thing.kind, thing.rank] if thing.rank else PLACES[thing.kind]}</g>"
            for thing in land.things
            if (not thing.rating if thing.rank else thing.kind in PLACES)
        )
    )


@lru_cache(maxsize=1024)
def _villain(threat: Threat) -> str:
    title = f"{villain_title(threat.kind, threat.rank)}: {percent(threat.win_chance)} to win"
    return marked(title, threat.kind, threat.rank, threat.rating)


def marked(title: str, kind: str, rank: int, rating: str) -> str:
    marks = [kind]
    marks += [rating] if rating != "easy" else []
    marks += [f"rank{rank}"] if rank > 1 else []
    uses = "".join(f'<use href="#t-{mark}"/>' for mark in marks)
    return f' class="foe {rating}"><title>{title}</title>{uses}'


def threats(land: MapView) -> tuple[Threat, ...]:
    """These are the nearest kinds of villain, the easiest first."""
    villains = land.villains()
    villains.sort(key=lambda each: distance((each[0].x, each[0].y), land.hero))
    nearest = list({id(threat): threat for _, threat in villains}.values())[:_MOST_THREATS]
    return tuple(sorted(nearest, key=lambda threat: (-threat.win_chance, threat.wounds)))


def hero_at(land: MapView) -> Cell:
    """The place is in drawing units. On a villain's cell the hero hangs back, so that both show."""
    (x, y), (from_x, from_y) = land.hero, land.previous
    shared = any(thing.rank and (thing.x, thing.y) == land.hero for thing in land.things)
    back = CELL * 3 // 4 if shared else 0
    return x * CELL + (from_x - x) * back, y * CELL + (from_y - y) * back


def pan(land: MapView) -> str:
    """A phone shows the part of the window around the hero. These classes say which part."""
    window = land.window
    if window.width <= PHONE_WINDOW:
        return ""
    shown = window.window(land.hero, PHONE_WINDOW)
    return f"panned x{shown.left - window.left} y{shown.top - window.top}"


def squared(land: MapView) -> MapView:
    """This sets a map of any shape in the middle of one of the screen's two windows."""
    left, top, width, height = land.window
    side = PHONE_WINDOW if max(width, height) <= PHONE_WINDOW else WINDOW
    if width == height == side or not land.walled or max(width, height) > side:
        return land
    west, north = (side - width) // 2, (side - height) // 2
    rows = [""] * north + [UNSEEN * west + row for row in land.rows] + [""] * side
    padded = tuple(row.ljust(side, UNSEEN) for row in rows[:side])
    return replace(land, origin=(left - west, top - north), rows=padded)


def cropped(land: MapView) -> MapView:
    """This drops the rows and columns of which nothing is known. A walled map is shown whole."""
    if land.walled:
        return land
    known = [y for y, row in enumerate(land.rows) if row.strip(UNSEEN)]
    rows = land.rows[known[0] : known[-1] + 1]
    left = min(len(row) - len(row.lstrip(UNSEEN)) for row in rows)
    right = max(len(row.rstrip(UNSEEN)) for row in rows)
    origin = land.origin[0] + left, land.origin[1] + known[0]
    return replace(land, origin=origin, rows=tuple(row[left:right] for row in rows))
