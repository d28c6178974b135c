"""Where each picture is. scripts/build_icons.py writes the files."""

from functools import lru_cache

from flask import request, url_for

from swingy_web.game.content.pictures import Pictured
from swingy_web.game.content.villains import VILLAINS


def address(what: str | Pictured) -> str:
    """It takes an entry of a table, a villain's kind, or the name of a picture in the sheet."""
    entry = VILLAINS.get(what, what) if isinstance(what, str) else what
    if isinstance(entry, str):
        return f"{_static(request.script_root, 'icons.svg')}#{entry}"
    return f"{_static(request.script_root, f'icons/{entry.icon}.svg')}#i"


def place(name: str) -> str:
    """The Town's places have a sheet of their own."""
    return f"{_static(request.script_root, 'town/places.svg')}#{name}"


@lru_cache(maxsize=2048)
def _static(_root: str, filename: str) -> str:
    """A turn shows dozens of pictures, and an address changes only with the game's root."""
    return url_for("static", filename=filename)
