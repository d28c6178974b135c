"""A kind of mission registers itself by being here: in a folder whose `kind.py` has `KINDS`."""

from collections.abc import Callable, Iterator
from importlib import import_module
from importlib.util import find_spec
from pkgutil import iter_modules
from typing import get_args

from swingy_web import game
from swingy_web.game.content.catalog import add_boons
from swingy_web.game.core import parsing
from swingy_web.game.core.commands import Command, FreeCommand, Situation
from swingy_web.game.core.events import Event, SharedEvent
from swingy_web.game.kind import AnyKind


def _found() -> Iterator[AnyKind]:
    for folder in iter_modules(game.__path__, f"{game.__name__}."):
        if folder.ispkg and find_spec(f"{folder.name}.kind"):
            yield from import_module(f"{folder.name}.kind").KINDS


STORED = {kind.id: kind for kind in sorted(_found(), key=lambda kind: kind.place)}
"""A saved mission is of one of these kinds."""
KINDS = {kind.id: kind for kind in STORED.values() if kind.offered}
"""Any hero may begin one of these."""

add_boons([boon for kind in STORED.values() for boon in kind.boons])

_OWN_EVENTS = dict.fromkeys(event for kind in STORED.values() for event in kind.events)
EVENTS: tuple[type[Event], ...] = (*get_args(SharedEvent), *_OWN_EVENTS)
_VOCABULARIES = [kind.vocabulary for kind in STORED.values() if kind.vocabulary]


def parse(text: str, situation: Callable[[], Situation] = Situation) -> Command | FreeCommand:
    """This reads the words of every kind. A mission's rules refuse those of another kind."""
    return parsing.parse(text, situation, _VOCABULARIES)
