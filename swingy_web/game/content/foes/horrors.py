"""The lesser villains who arrive from level 20 to 40."""

from swingy_web.game import effects as fx
from swingy_web.game.content.foes.shapes import Villain
from swingy_web.game.content.statuses import BURN, EXPOSED, HASTED, MIST, POISON, STUN, WEAKENED
from swingy_web.game.core.stats import Stats
from swingy_web.game.effects import (
    ATTACKER,
    FOES,
    ME,
    OTHER_ALLIES,
    Guarding,
    Harm,
    Inflict,
    On,
    Power,
    Strike,
    Technique,
)

# fmt: off
_EXHUME = Technique("exhume", "Exhume", line="{who} declines to accept a resignation.",
    then=(fx.Revive(70), fx.Summon("skeleton", 70, 35, if_=fx.Alone())))
_WEB = Technique("cocoon", "Cocoon", windup=1, warning="{who} takes your measurements.",
    line="{who} wraps you up for later.", then=(Strike(120), Inflict(STUN, 1, unless=Guarding())))
_STING = Technique("sting", "Sting", line="{who} makes its point.",
    then=(Strike(70), Inflict(POISON, 3, unless=Guarding())))
_PINCERS = Power("pincers", "Pincers", effect=fx.Deals(+60, if_=fx.Has(POISON)))
_SPARKS = Technique("sparks", "Sparks", line="{who} wonders whether you would burn.",
    then=(Strike(40, to=FOES), Inflict(BURN, 3, to=FOES)))
_AT_HOME = Power("at-home-in-fire", "Cannot burn", effect=fx.Immune(to=BURN))
_STONE = Power("masonry", "Stone, unless winding up",
    effect=fx.Takes(-60, unless=fx.WindingUp(who=ME)))
_PLUMMET = Technique("plummet", "Plummet", windup=1, warning="{who} comes loose from its ledge.",
    line="{who} arrives by the shortest way.", then=Strike(240))
_KEEPS_IT = Power("keeps-it-all", "Keeps it all", effect=(
    On(fx.IsHit(), then=fx.Store(fx.That(45))),
    On(fx.Hit(by="heavy"), if_=fx.Charged(), then=(Harm(fx.Stored()), fx.Spend()))))
_REFLECTS = Power("reflects", "Reflects specials", effect=(
    On(fx.IsHit(by="special"), then=Harm(fx.That(70), to=ATTACKER)),
    On(fx.IsHit(by="order"), then=Harm(fx.That(70), to=ATTACKER))))
_HOME_TRUTH = Technique("home-truth", "Home truth", line="{who} shows you how you look today.",
    then=(Strike(70), Inflict(WEAKENED, 2)))
_KEENS = Power("keens", "Bereavement",
    effect=On(fx.AllyFalls(), then=Strike(170, to=FOES, through=True)))
_WARRANT = Technique("warrant", "Warrant", windup=1, warning="{who} asks you to keep still.",
    line="{who} carries out the sentence.",
    then=(Strike(160), Harm(fx.Health(100), if_=fx.Below(20))))
_MARTYR = Power("martyr", "Martyrdom", effect=On(fx.Falls(), then=(
    fx.Heal(fx.Health(60), to=OTHER_ALLIES), fx.Grant(HASTED, 3, to=OTHER_ALLIES))))
_TAKE_ROOT = Technique("take-root", "Take root", windup=1, breaks_at=30,
    warning="{who} works its toes into the ground.", line="{who} has a lovely spring.",
    then=fx.Heal(fx.Health(60), unless=fx.Has(BURN)))
_FOG = Technique("lead-astray", "Lead astray", line="{who} lights the way to somewhere else.",
    then=fx.Grant(MIST, 2, to=OTHER_ALLIES))
_CORRODE = Technique("corrode", "Corrode", line="{who} has your armor for lunch.",
    then=(fx.Dispel(to=FOES), Inflict(EXPOSED, 2, to=FOES)))
_HOURGLASS = Power("last-grain", "Hourglass", effect=(
    On(fx.TurnEnds(), then=fx.Charge(4)),
    On(fx.TurnEnds(), if_=fx.Charged(4), then=(Harm(fx.Health(35), to=FOES), fx.Discharge()))))

VILLAINS = (
    Villain("necromancer", "n", Stats(18, 2, 84), speed=5, xp_gain=560, from_level=20, guile=115,
        icon="skull-staff", pattern=("strike", _EXHUME, "strike"), escort="demon",
        verb="withers", blurb="He has never had to advertise for staff."),
    Villain("spider", "a", Stats(19, 3, 96), speed=7, xp_gain=540, from_level=22,
        icon="hanging-spider", pattern=(_WEB, "heavy", "strike"),
        verb="nips", blurb="She would love you to stay."),
    Villain("scorpion", "s", Stats(18, 6, 86), speed=5, xp_gain=540, from_level=23,
        icon="scorpion", pattern=(_STING, "heavy", "strike"), powers=(_PINCERS,),
        verb="pinches", blurb="Unpleasant at both ends, and in that order."),
    Villain("firebug", "i", Stats(17, 2, 78), speed=9, xp_gain=500, from_level=25, guile=70,
        icon="imp-laugh", pattern=(_SPARKS, "strike", "strike", "heavy"), powers=(_AT_HOME,),
        verb="singes", blurb="Sees the kindling in everyone."),
    Villain("gargoyle", "y", Stats(19, 4, 92), speed=2, xp_gain=580, from_level=26,
        icon="gargoyle", pattern=("strike", _PLUMMET, "strike"), powers=(_STONE,),
        verb="grinds", blurb="Six hundred years in the gutter have not sweetened it."),
    Villain("mimic", "m", Stats(17, 3, 118), speed=4, xp_gain=580, from_level=28, guile=190,
        icon="mimic-chest", pattern=("strike", "guard", "heavy"), powers=(_KEEPS_IT,),
        verb="chews", blurb="Whatever you put into it, you get back."),
    Villain("looking-glass", "l", Stats(19, 3, 90), speed=6, xp_gain=560, from_level=29, guile=75,
        icon="mirror-mirror", pattern=(_HOME_TRUTH, "strike", "heavy"), powers=(_REFLECTS,),
        verb="cuts", blurb="It knows who is fairest, and it is not you."),
    Villain("banshee", "e", Stats(18, 2, 108), speed=6, xp_gain=580, from_level=31, guile=190,
        icon="screaming", pattern=("sweep", "strike", "guard"), powers=(_KEENS,), escort="goblin",
        verb="shrieks at", blurb="She keeps frail company, and lives for a bereavement."),
    Villain("headsman", "h", Stats(21, 4, 114), speed=3, xp_gain=620, from_level=33,
        icon="decapitation", pattern=("strike", _WARRANT, "heavy"),
        verb="chops", blurb="He has never had a complaint."),
    Villain("zealot", "z", Stats(17, 1, 62), speed=7, xp_gain=520, from_level=34, guile=75,
        icon="cultist", pattern=("heavy", "strike", "strike"), powers=(_MARTYR,), escort="vampire",
        verb="flails", blurb="Nothing would please him more than to go first."),
    Villain("treant", "t", Stats(19, 5, 136), speed=1, xp_gain=640, from_level=36,
        icon="evil-tree", pattern=("heavy", _TAKE_ROOT, "sweep"),
        verb="thrashes", blurb="It knew your furniture as a sapling."),
    Villain("wisp", "W", Stats(17, 1, 74), speed=11, xp_gain=540, from_level=37, guile=125,
        icon="spark-spirit", pattern=(_FOG, "strike", "strike"), escort="ghost",
        verb="stings", blurb="A small friendly light, just past the end of the path."),
    Villain("rust-moth", "U", Stats(18, 3, 80), speed=10, xp_gain=560, from_level=38, guile=115,
        icon="butterfly", pattern=(_CORRODE, "heavy", "strike"), escort="porcupine",
        verb="nibbles", blurb="It began on wool, and wanted a challenge."),
    Villain("reaper", "R", Stats(20, 4, 130), speed=4, xp_gain=700, from_level=40, guile=150,
        icon="grim-reaper", pattern=("strike", "guard", "sweep", "strike"), powers=(_HOURGLASS,),
        verb="mows", blurb="He is a little early, and happy to wait."),
)
# fmt: on
