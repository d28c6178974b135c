"""The Warrior has four talents for a berserker, four for a butcher and four for a breaker."""

from swingy_web.game import effects as fx
from swingy_web.game.content.statuses import (
    BLEED,
    EXPOSED,
    STUN,
    WEAKENED,
)
from swingy_web.game.effects import ME, On, Order, Talent

# fmt: off
TALENTS = (
    Talent("headbutt", "Headbutt", "warrior", icon="broken-skull",
           flavour="You were told to use your head.",
           effect=Order(cooldown=4, line="{who} opens negotiations.", then=(
               fx.Strike(100), fx.Inflict(STUN, 1),
               fx.Harm(fx.Health(10), to=ME, unless=fx.Below(15, who=ME))))),
    Talent("seeing-red", "Seeing red", "warrior", icon="angry-eyes",
           flavour="You were calm until just now.",
           effect=On(fx.IsHit(), if_=fx.Below(70, who=ME), then=fx.Mana(2))),
    Talent("red-thirst", "Red thirst", "warrior", icon="chalice-drops",
           flavour="Anger is very nourishing.",
           effect=fx.Lifesteal(25, by="special", if_=fx.Below(50, who=ME))),
    Talent("not-finished", "Not finished", "warrior", icon="half-dead",
           flavour="You had more to say.",
           effect=(fx.Rises(10), On(fx.GetsUp(), then=fx.ActAgain()))),

    Talent("whirlwind", "Whirlwind", "warrior", icon="sword-spin",
           flavour="Choosing a target is so divisive.",
           effect=Order(mana=5, cooldown=2, aim=None, line="{who} turns round, with feeling.",
                        then=(fx.Strike(90, to=fx.FOES), fx.Inflict(BLEED, 2, to=fx.FOES)))),
    Talent("first-blood", "First blood", "warrior", icon="blood",
           flavour="First impressions last.",
           effect=On(fx.Hit(), if_=fx.UpToRound(2), then=fx.Inflict(BLEED, 3))),
    Talent("salt", "Salt", "warrior", icon="salt-shaker", needs=BLEED,
           flavour="You know just where to put it.",
           effect=On(fx.Hit(), if_=fx.Has(BLEED), then=fx.Inflict(WEAKENED, 2))),
    Talent("bloodrush", "Bloodrush", "warrior", icon="axe-swing", flavour="Next!",
           effect=On(fx.Kills(), then=fx.ActAgain())),

    Talent("sunder", "Sunder", "warrior", icon="armor-punch", flavour="Armor is a suggestion.",
           effect=Order(cooldown=3, line="{who} goes for the straps.",
                        then=(fx.Strike(90), fx.Inflict(EXPOSED, turns=3)))),
    Talent("tin-opener", "Tin opener", "warrior", icon="opened-food-can",
           flavour="Whoever lifts an arm shows a seam.",
           effect=On(fx.Hit(by="heavy"), if_=fx.WindingUp(), then=fx.Inflict(EXPOSED, 3))),
    Talent("barn-door", "Barn door", "warrior", icon="barn", needs=EXPOSED,
           flavour="Even you could not miss that.",
           effect=(fx.NeverFails(by="heavy", if_=fx.Has(EXPOSED)),
                   On(fx.Hit(by="heavy"), if_=fx.Has(EXPOSED), then=fx.Interrupt()))),
    Talent("backswing", "Backswing", "warrior", icon="sideswipe",
           flavour="It has to come back somehow.",
           effect=On(fx.Uses(by="heavy"), then=fx.Strike(60, to=fx.FOES))),
)
# fmt: on
