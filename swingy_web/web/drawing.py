"""The geometry of the map. Each terrain is one SVG path, which keeps a turn's reply small."""

import re
from collections import defaultdict
from functools import lru_cache

from markupsafe import Markup
from msgspec.structs import replace

from swingy_web.game.content.terrain import TERRAIN, UNSEEN
from swingy_web.game.grid import Cell, distance
from swingy_web.game.views.land import MapView, Threat
from swingy_web.telling.words import percent, villain_title

CELL = 40
PHONE_WINDOW = 9
_MOST_THREATS = 5

_RUN = re.compile(r"([^?])\1*")
_PLACES = {
    "shrine": '><title>A shrine: heals once</title><use href="#t-shrine"/>',
    "chest": '><title>A chest</title><use href="#t-chest"/>',
}


def terrain_paths(land: MapView) -> dict[str, str]:
    """Path data by terrain, in cells."""
    paths: dict[str, str] = defaultdict(str)
    left = land.origin[0]
    for y, row in enumerate(land.rows, land.origin[1]):
        for terrain, x, strip in _strips(row):
            paths[terrain] += f"M{left + x} {y}{strip}"
    return paths


@lru_cache(maxsize=4096)
def _strips(row: str) -> list[tuple[str, int, str]]:
    runs = ((TERRAIN[run[1]], run.start(), len(run[0])) for run in _RUN.finditer(row))
    return [(terrain, x, f"h{length}v1h-{length}z") for terrain, x, length in runs]


def trail_path(land: MapView) -> str:
    return "".join(f"M{x}.5 {y}.5h0" for x, y in land.trail)


def tokens(land: MapView) -> Markup:
    """Built here and not in a template, since there may be fifty in a turn. No player's text."""
    looks = {(threat.kind, threat.rank): _villain(threat) for threat in land.threats}
    return Markup(
        "".join(
            f'<g transform="translate({thing.x * CELL} {thing.y * CELL})"'
            f"{looks[thing.kind, thing.rank] if thing.rank else _PLACES[thing.kind]}</g>"
            for thing in land.things
        )
    )


@lru_cache(maxsize=1024)
def _villain(threat: Threat) -> str:
    title = f"{villain_title(threat.kind, threat.rank)}: {percent(threat.win_chance)} to win"
    marks = [threat.kind]
    marks += [threat.rating] if threat.rating != "easy" else []
    marks += [f"rank{threat.rank}"] if threat.rank > 1 else []
    uses = "".join(f'<use href="#t-{mark}"/>' for mark in marks)
    return f' class="foe {threat.rating}"><title>{title}</title>{uses}'


def threats(land: MapView) -> tuple[Threat, ...]:
    """The nearest kinds of villain, the easiest first."""
    villains = land.villains()
    villains.sort(key=lambda each: distance((each[0].x, each[0].y), land.hero))
    nearest = list({id(threat): threat for _, threat in villains}.values())[:_MOST_THREATS]
    return tuple(sorted(nearest, key=lambda threat: (-threat.win_chance, threat.wounds)))


def hero_at(land: MapView) -> Cell:
    """In drawing units. On a villain's cell he hangs back, so that both can be seen."""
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


def cropped(land: MapView) -> MapView:
    """Without the rows and columns of which nothing is known."""
    known = [y for y, row in enumerate(land.rows) if row.strip(UNSEEN)]
    rows = land.rows[known[0] : known[-1] + 1]
    left = min(len(row) - len(row.lstrip(UNSEEN)) for row in rows)
    right = max(len(row.rstrip(UNSEEN)) for row in rows)
    origin = land.origin[0] + left, land.origin[1] + known[0]
    return replace(land, origin=origin, rows=tuple(row[left:right] for row in rows))
