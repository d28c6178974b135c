"""The lesser villains who arrive up to level 27."""

from swingy_web.game import effects as fx
from swingy_web.game.content.foes.shapes import Villain
from swingy_web.game.content.statuses import HASTED, POISON
from swingy_web.game.core.stats import Stats
from swingy_web.game.effects import ATTACKER, FOES, ME, On, Power, Strike, Technique

# fmt: off
_SMELLS_BLOOD = Power("smells-weakness", "Smells weakness",
    effect=fx.Deals(+60, if_=fx.Below(50)))
_SINGLE_OUT = Technique("single-out", "Single out", line="{who} has noticed who is limping.",
    then=Strike(130, to=fx.WEAKEST_FOE))
_SNATCH = Technique("snatch", "Snatch", line="{who} bumps into you, and begs your pardon.",
    then=(Strike(60), fx.Steal(25)))
_GETAWAY = Technique("getaway", "Getaway", windup=1, warning="{who} edges towards the exit.",
    line="{who} points behind you.", then=fx.Bolt())
_POULTICE = Technique("poultice", "Poultice", line="{who} slaps on something green.",
    then=(fx.Heal(fx.Attack(150), to=fx.WEAKEST_ALLY), fx.Cure(to=fx.WEAKEST_ALLY)))
_BURSTS = Power("bursts", "Bursts", effect=On(fx.Falls(), then=(
    fx.Harm(fx.Attack(80), to=FOES), fx.Inflict(POISON, 3, to=FOES))))
_NOT_ON_THE_LIST = Power("not-on-the-list", "Bars the way",
    effect=fx.Covers(unless=fx.WindingUp(who=ME)))
_SPINES = Power("spines", "Spines",
    effect=On(fx.IsHit(by="light"), then=fx.Harm(fx.Attack(60), to=ATTACKER)))
_BOWL = Technique("bowl", "Bowl", windup=1, warning="{who} curls up, and picks a slope.",
    line="{who} rolls through you like skittles.", then=Strike(120, to=FOES))
_UMBRAGE = Power("umbrage", "Umbrage", effect=(
    On(fx.IsHit(), then=fx.Charge(4)), fx.Deals(+30, per=fx.Charges())))
_DOUBLE_TIME = Technique("double-time", "Double time", line="{who} picks up the tempo.",
    then=fx.Grant(HASTED, 2, to=fx.ALLIES))
_SPLITS = Power("splits", "Splits", effect=On(
    fx.IsHit(), if_=fx.Below(50, who=ME), once=True, then=fx.Summon("jelly", 80, 45)))
_KEG = Technique("powder-keg", "Powder keg", windup=2, warning="{who} is fizzing.",
    line="{who} completes its life's work.",
    then=(Strike(380, to=FOES), fx.Harm(fx.Health(100), to=ME)))
_DISTRAIN = Technique("distrain", "Distrain", line="{who} lists your mana among the contents.",
    then=(Strike(80), fx.Mana(-8, to=fx.TARGET)))

VILLAINS = (
    Villain("wolf", "f", Stats(15, 2, 52), speed=8, xp_gain=400, from_level=2,
        icon="wolf-head", pattern=("strike", _SINGLE_OUT, "heavy"), powers=(_SMELLS_BLOOD,),
        verb="snaps at", blurb="It takes a close interest in your health."),
    Villain("cutpurse", "c", Stats(15, 2, 62), speed=9, xp_gain=420, from_level=5,
        icon="robber", pattern=(_SNATCH, "strike", _GETAWAY),
        verb="jabs", blurb="Has never finished a fight, or left one poorer."),
    Villain("hedge-witch", "w", Stats(16, 2, 58), speed=6, xp_gain=480, from_level=8, guile=75,
        icon="pointy-hat", pattern=("strike", _POULTICE), escort="wolf",
        verb="hexes", blurb="Her patients are all on the other side."),
    Villain("puffball", "p", Stats(14, 1, 48), speed=2, xp_gain=380, from_level=11,
        icon="mushroom-gills", pattern=("guard", "sweep"), powers=(_BURSTS,), escort="goblin",
        verb="dusts", blurb="It has one idea, and is saving it for the end."),
    Villain("doorman", "d", Stats(15, 5, 102), speed=3, xp_gain=480, from_level=13,
        icon="brute", pattern=("guard", "heavy", "strike"), powers=(_NOT_ON_THE_LIST,),
        escort="cutpurse",
        verb="bounces", blurb="He has brought the door with him. You are not on the list."),
    Villain("porcupine", "u", Stats(15, 4, 74), speed=3, xp_gain=440, from_level=15,
        icon="porcupine", pattern=("strike", _BOWL), powers=(_SPINES,),
        verb="prickles", blurb="The size of a haycart, and not to be patted."),
    Villain("goose", "q", Stats(14, 2, 92), speed=7, xp_gain=460, from_level=21, guile=115,
        icon="goose", pattern=("strike", "strike", "sweep"), powers=(_UMBRAGE,),
        verb="pecks", blurb="An ordinary goose. Do not start what you cannot finish."),
    Villain("drummer", "r", Stats(15, 2, 68), speed=9, xp_gain=440, from_level=17,
        icon="drum", pattern=(_DOUBLE_TIME, "strike", "strike"), escort="demon",
        verb="raps", blurb="His friends fight faster, in the hope that he will stop."),
    Villain("jelly", "j", Stats(16, 1, 100), speed=2, xp_gain=480, from_level=19, guile=65,
        icon="slime", pattern=("strike", "sweep", "heavy"), powers=(_SPLITS,),
        verb="slaps", blurb="It does not do things by halves, until you make it."),
    Villain("sapper", "x", Stats(16, 3, 96), speed=5, xp_gain=460, from_level=24,
        icon="unlit-bomb", pattern=(_KEG, "strike"), escort="doorman",
        verb="clouts", blurb="Top of his class, of which he is what remains."),
    Villain("bailiff", "b", Stats(18, 4, 96), speed=6, xp_gain=500, from_level=27,
        icon="wax-seal", pattern=(_DISTRAIN, "heavy", _DISTRAIN, "strike"),
        verb="serves", blurb="Spend your mana now. He has a paper for whatever is left."),
)
# fmt: on
