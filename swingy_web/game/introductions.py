"""This finds the one new thing that a turn should introduce."""

from collections.abc import Collection, Sequence

from swingy_web.game.content.landmarks import GRAVE
from swingy_web.game.core.introduction import Introduction
from swingy_web.game.core.views import View
from swingy_web.game.kind import AnyKind

SHARED: tuple[Introduction, ...] = (
    Introduction(
        "battle",
        "Villains show their next move. Defend against a heavy blow, or Annoy its owner.",
        lambda view: view.battle,
    ),
    Introduction(
        "boon",
        "A boon lasts until this mission ends. Take one, or go on without.",
        lambda view: view.offer,
    ),
    Introduction(
        "grave",
        "A fallen hero's grave is near. Beat its killer to avenge it, or pass by.",
        lambda view: (
            view.map
            and any(thing.kind == GRAVE.id for thing in view.map.things)
            and not (view.battle or view.loot or view.offer or "fight" in view.commands)
        ),
    ),
    Introduction(
        "borrowing",
        "A lower hero borrows the highest level and its gear. Rewards follow their own level.",
        lambda view: view.tally.shares and any(each.borrowed_level for each in view.party),
    ),
)
"""These may appear on any kind of mission."""


def due(kind: AnyKind, view: View, told: Sequence[Collection[str]]) -> Introduction | None:
    """`told` has, for each hero, the ids of the introductions that they have had."""
    if view.status != "playing":
        return None
    for each in (*SHARED, *kind.introductions):
        if any(each.id not in known for known in told) and each.is_due(view):
            return each
    return None
