"""Each key offers three of these boons. They work in any battle, and are made for the Dragon."""

from swingy_web.game import effects as fx
from swingy_web.game.content.landmarks import LANDMARKS
from swingy_web.game.content.statuses import BURN, EXPOSED, WEAKENED
from swingy_web.game.effects import ME, Boon, On

# fmt: off
KEY_BOONS = (
    Boon("wet-blanket", "Wet blanket", icon="blanket", family="shelter",
         flavour="It has put out better parties than this.",
         effect=(fx.Takes(-25, by="special"), fx.Immune(to=BURN))),
    Boon("skipping-rope", "Skipping rope", icon="jumping-rope", family="shelter",
         flavour="A tail is much the same, with spikes.", effect=fx.Evades(60, by="sweep")),
    Boon("zelbas-favour", "Zelba's favour", icon="ribbon", family="shelter",
         flavour="She wants it back, so get up.", effect=fx.Rises(12)),
    Boon("dragon-diagram", "Dragon diagram", icon="anatomy", family="timing",
         flavour="The soft part shows when it breathes in.",
         effect=fx.Deals(+45, if_=fx.WindingUp())),
    Boon("pepper-pot", "Pepper pot", icon="hot-spices", family="timing",
         flavour="Wait for the deep breath.",
         effect=On(fx.Hit(by="heavy"), if_=fx.WindingUp(), then=fx.Inflict(WEAKENED, 3))),
    Boon("scale-lifter", "Scale lifter", icon="crowbar", family="timing",
         flavour="It was sold for oysters.",
         effect=On(fx.Hit(by="heavy"), if_=fx.IsBoss(), then=fx.Inflict(EXPOSED, 2))),
    Boon("polished-lid", "Polished lid", icon="shield-reflect", family="guard",
         flavour="Let it see what it looks like.",
         effect=On(fx.IsHit(), if_=fx.Guarding(who=ME),
                   then=(fx.Harm(fx.Blocked(90), to=fx.ATTACKER),
                         fx.Inflict(WEAKENED, 1, to=fx.ATTACKER)))),
    Boon("toasting-fork", "Toasting fork", icon="marshmallows", family="guard",
         flavour="It would be a pity to waste the fire.",
         effect=On(fx.IsHit(by="special"), if_=fx.Guarding(who=ME),
                   then=(fx.Heal(fx.Health(10)), fx.Mana(4)))),
    Boon("long-straw", "Long straw", icon="drink-me", family="guard",
         flavour="You need not come out from behind the shield.",
         effect=On(fx.Drinks(), then=fx.Guard())),
    Boon("saints-lance", "Saint's lance", icon="spear-feather", family="arms",
         flavour="One careful owner, used once.",
         effect=(fx.Pierces(if_=fx.IsBoss()), fx.Deals(+10, if_=fx.IsBoss()))),
    Boon("late-knights-notes", "Late knight's notes", icon="notebook", family="arms",
         flavour="They get very useful just before they stop.",
         effect=fx.Deals(+6, per=fx.Rounds())),
    Boon("hoard-fever", "Hoard fever", icon="gold-stack", family="arms",
         flavour="You can see it behind him, glinting.",
         effect=fx.Deals(+50, if_=(fx.IsBoss(), fx.Below(50)))),
)

HERMITS_EDGE = Boon("hermits-edge", "Hermit's edge", icon="sharp-axe",
    flavour="He would not let you leave with it like that.",
    effect=(fx.Deals(LANDMARKS["forge"].gift.amount), fx.Pierces(by="heavy")))
# fmt: on
