"""The Escape fills these fields of a mission's JSON."""

from typing import Any

from msgspec import to_builtins

from swingy_web.game.escape.fights import RUN_PERCENT
from swingy_web.game.escape.view_types import EscapeView
from swingy_web.missions.screens import Screen
from swingy_web.schemas.battle import Facing, MetVillain


def fields(screen: Screen) -> dict[str, Any]:
    """A guard is an `encounter` too, so that a client that knows only those still plays on."""
    view = screen.view
    assert isinstance(view, EscapeView)
    own = {"part": to_builtins(view.outlook)}
    if not (it := view.guard):
        return own
    met = MetVillain(
        kind=it.kind, rank=it.rank, attack=it.attack, defense=it.defense, hit_points=it.hit_points,
        experience=it.experience, rating=it.rating,
    )  # fmt: skip
    return own | {"encounter": Facing([met], it.rating, it.experience, RUN_PERCENT / 100)}
