"""An Escape's sites, guards and marks are drawn here. They hold no player's text."""

from markupsafe import Markup, escape

from swingy_web.game.core.grid import Cell
from swingy_web.game.escape.narration import site_words
from swingy_web.game.escape.view_types import Outlook, RoamerView
from swingy_web.missions import drawing
from swingy_web.missions.drawing import CELL

_TURNS = {"north": 0, "east": 90, "south": 180, "west": 270}


def draw(outlook: Outlook) -> Markup:
    drawn = [f'<g class="{outlook.theme}-theme"/>']
    for site in outlook.sites:
        look = f'<title>{site_words(site).capitalize()}</title><use href="#t-{site.kind}"/>'
        drawn.append(_at(site.cell, f' class="shut">{look}' if site.shut else f">{look}"))
    for it in outlook.guards:
        look = drawing.marked(f"{escape(it.title)}: {it.rating}", it.kind, 1, it.rating)
        drawn += _at(it.cell, '><use href="#t-warden"/>'), _at(it.cell, look)
    drawn += map(_roamer, outlook.roamers)
    if outlook.power and outlook.power.targets:
        squares = "".join(
            f"M{x * CELL + 2} {y * CELL + 2}h36v36h-36z" for x, y in outlook.power.targets
        )
        drawn.append(f'<path id="aims" d="{squares}"/>')
    return Markup("".join(drawn))


def _roamer(roamer: RoamerView) -> str:
    """A mark round its token says how it moves."""
    if roamer.heading:
        turned = f"rotate({_TURNS[roamer.heading]} 20 20)"
        return _at(roamer.cell, f'><use href="#t-heading" transform="{turned}"/>')
    if roamer.habit == "risen":
        return ""
    return _at(roamer.cell, f'><use href="#t-{"resting" if roamer.resting else "following"}"/>')


def _at(cell: Cell, rest: str) -> str:
    return f'<g transform="translate({cell[0] * CELL} {cell[1] * CELL})"{rest}</g>'
