"""The simulated battle: plain blows, the hero first, until one side is at 0 hit points."""

from msgspec.structs import replace

from swingy_web.game.battle.blows import exchange
from swingy_web.game.content.villains import Foe
from swingy_web.game.dice import Dice
from swingy_web.game.events import Engaged, Event, Fighter, Struck
from swingy_web.game.heroes import Member


def duel(seat: int, hero: Member, foe: Foe, dice: Dice) -> tuple[Member, list[Event]]:
    """The hero as the battle leaves him, and the play-by-play. It ends: no blow deals 0."""
    blows = exchange(hero.stats, foe.stats)
    full = hero.stats.hit_points
    left = [full - hero.wounds, foe.stats.hit_points]
    fighters = (
        Fighter(hero.hero_class, left[0], full, seat=seat),
        Fighter(foe.kind, left[1], left[1], rank=foe.rank),
    )
    events: list[Event] = [Engaged(fighters)]
    striker, target = 0, 1
    while all(left):
        damage, critical = blows[striker].strike(dice)
        left[target] = max(0, left[target] - damage)
        events.append(Struck(striker, target, damage, critical, left[target]))
        striker, target = target, striker
    return replace(hero, wounds=full - left[0]), events
