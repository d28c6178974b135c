"""Drops lie on the field for a while, and do their work when the leader reaches them."""

from swingy_web.game.siege import actions as do
from swingy_web.game.siege import parts
from swingy_web.game.siege.content import GRASP
from swingy_web.game.siege.events import PickedUp
from swingy_web.game.siege.parts import Action, Effects
from swingy_web.game.siege.step import Tick
from swingy_web.game.siege.vectors import gap

DEEDS: dict[str, tuple[Action, ...]] = {
    "heart": (do.Heal(20),),
    "surge": (do.Surge(),),
    "fury": (do.Fury(40),),
    "bomb": (do.Blast(400, do.EVERYWHERE), do.ClearShots()),
    "stone": (do.Mend(2),),
    "purse": (do.Purse(),),
}


def grasp(effects: Effects) -> int:
    return GRASP * (100 + effects.dials[parts.Grasp]) // 100


def gather(tick: Tick) -> None:
    siege, reach = tick.siege, grasp(tick.effects)
    for drop in siege.drops[:]:
        drop.steps_left -= 1
        if gap(drop, tick.leader) <= reach:
            siege.drops.remove(drop)
            tick.flash("pickup", drop, of=drop)
            tick.events.append(PickedUp(drop.look))
            for action in DEEDS[drop.look]:
                action.apply(tick, None)
            tick.fire(parts.PICK_UP)
        elif not drop.steps_left:
            siege.drops.remove(drop)
