"""The Escape's simulated battle: plain blows in turn, until one side is at 0 hit points.

It takes only the effects that the forecast can count.
"""

from msgspec.structs import replace

from swingy_web.game.battle.blows import exchange, villain_opens
from swingy_web.game.battle.state import Enemy, line_up
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.battle import Engaged, Healed, Struck
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.stats import Stats


def duel(
    hero: Member,
    foe: Foe,
    dice: Dice,
    boons: tuple[str, ...] = (),
    hazards: tuple[str, ...] = (),
    stats: Stats | None = None,
) -> tuple[Member, list[Event]]:
    """It returns the hero as the battle leaves them, and the play-by-play. It ends: no blow deals
    0. A villain may have `stats` of its own, in place of its rank's.
    """
    stats = stats or foe.stats
    fighters = line_up([hero], [Enemy(foe, stats=stats)], boons, hazards).fighters
    mine, its = (each.loadout.in_duel for each in fighters)
    blows = exchange(hero.stats, stats, mine, its)
    events: list[Event] = [Engaged(tuple(each.as_fighter() for each in fighters))]
    health = [each.hit_points for each in fighters]
    second_life = stats.hit_points * min(100, its.rises) // 100
    striker = int(villain_opens(mine, its))
    while health[striker]:
        target = 1 - striker
        damage, critical = blows[striker].strike(dice)
        health[target] = max(0, health[target] - damage)
        events.append(Struck(striker, target, damage, critical, health[target]))
        if second_life and not health[1]:
            health[1], second_life = second_life, 0
            events.append(Healed(1, 1, health[1], health[1], "rise"))
        striker = target
    return replace(hero, wounds=hero.stats.hit_points - health[0]), events
