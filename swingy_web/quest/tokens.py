"""The tokens on a Quest's map are drawn here, since a template would be slow for so many."""

from collections.abc import Iterator

from markupsafe import Markup

from swingy_web.game.content.landmarks import LANDMARKS
from swingy_web.game.core.grid import Cell
from swingy_web.game.core.views.land import MapView, Thing
from swingy_web.game.quest.narration import thing_name
from swingy_web.game.quest.view_types import KEY, ZELBA
from swingy_web.missions.drawing import CELL, PHONE_WINDOW, PLACES, marked

_PLACES = PLACES | {
    KEY: '><title>A key</title><use href="#t-key"/>',
    ZELBA: '><title>Zelba</title><use href="#t-zelba"/>',
}


def drawn(land: MapView) -> Markup:
    return Markup("".join(_rated(land)))


def _rated(land: MapView) -> Iterator[str]:
    """Zelba waits on the window's rim until she is in it. What a villain guards is drawn small."""
    guarded = {(thing.x, thing.y) for thing in land.things if thing.rank}
    rims = {"wide": land.window, "narrow": land.window.window(land.hero, PHONE_WINDOW)}
    for thing in land.things:
        cell = thing.x, thing.y
        if thing.kind in LANDMARKS:  # The template draws it, with its picture.
            continue
        if thing.kind != ZELBA or rims["narrow"].holds(cell):
            yield _token(cell, _look(thing), small=not thing.rank and cell in guarded)
            continue
        for screen, rim in rims.items():
            at = rim.window(cell, 1)[:2]
            yield _token(at, f' class="{screen}"{_look(thing)}', small=at in guarded or at != cell)


def _token(cell: Cell, look: str, *, small: bool) -> str:
    scale = " translate(-2 -2) scale(.6)" if small else ""
    return f'<g transform="translate({cell[0] * CELL} {cell[1] * CELL}){scale}"{look}</g>'


def _look(thing: Thing) -> str:
    if thing.rank and thing.rating:
        return marked(thing_name(thing), thing.kind, thing.rank, thing.rating)
    return _PLACES[thing.kind]
