"""The first seven. Their figures and traits are fixed rules, and only a battle sees their moves."""

from swingy_web.game import effects as fx
from swingy_web.game.content.foes.shapes import Phase, Villain
from swingy_web.game.content.statuses import BURN, EXPOSED, SHIELDED, WEAKENED
from swingy_web.game.content.traits import Drains, Keen, Piercing, RisesOnce
from swingy_web.game.core.stats import Stats
from swingy_web.game.effects import FOES, ME, Guarding, Inflict, Strike, Technique

# fmt: off
_TEMPER = Technique("lost-temper", "Lost temper", line="{who} loses what was left of its temper.",
    then=(Strike(170), Inflict(EXPOSED, 1, to=ME)))
_WAIL = Technique("wail", "Wail", line="{who} tells you all how it happened.",
    then=(Strike(60, to=FOES), Inflict(WEAKENED, 1, to=FOES, unless=Guarding())))
_DIVE = Technique("dive", "Dive", windup=1, warning="{who} climbs out of sight.",
    line="{who} comes down like a roof.", then=Strike(280))
_LOW_BLOW = Technique("low-blow", "Low blow", line="{who} goes for the ankles.",
    then=Strike(90, through=True))
_OLD_DRILL = Technique("old-drill", "Old drill", line="{who} remembers its training.",
    then=(Strike(70), fx.Guard()))
_GAZE = Technique("gaze", "Gaze", line="{who} asks you to loosen your collar.",
    then=(Strike(50), Inflict(EXPOSED, 2, unless=Guarding())))
_BREATH = Technique("dragons-breath", "Dragon's breath", windup=2,
    warning="{who} draws breath. Everything loose leans towards it.", line="{who} breathes out.",
    then=(Strike(300, to=FOES), Inflict(BURN, 3, to=FOES, unless=Guarding())))
_TAKE_WING = Technique("take-wing", "Take wing", line="{who} remembers that it has wings.",
    then=(fx.Cure(), fx.Grant(SHIELDED, 1)))

VILLAINS = (
    Villain("demon", "V", Stats(15, 3, 50), speed=5, xp_gain=450,
        icon="daemon-skull", pattern=("strike", "heavy", "strike", _TEMPER, "guard"),
        verb="claws", blurb="All horns and temper, and little else."),
    Villain("ghost", "G", Stats(25, 5, 100), speed=6, xp_gain=500, guile=85,
        icon="ghost", pattern=("strike", _WAIL, "heavy", "guard"),
        verb="chills", blurb="The grass frosts over where it waits."),
    Villain("superbat", "S", Stats(40, 10, 150), speed=8, xp_gain=600, guile=80,
        icon="evil-bat", pattern=("strike", _DIVE, "strike"),
        verb="savages", blurb="Its wings put out the stars."),
    Villain("goblin", "g", Stats(12, 2, 32), speed=10, xp_gain=300, traits=(Keen(percent=35),),
        icon="goblin-head", pattern=("strike", _LOW_BLOW, "heavy"),
        verb="stabs", blurb="Small, quick, and good at finding the gap in a breastplate."),
    Villain("skeleton", "k", Stats(18, 4, 45), speed=4, xp_gain=520,
        traits=(RisesOnce(percent=50),),
        icon="skeleton", pattern=("strike", _OLD_DRILL, "heavy"),
        verb="hacks at", blurb="It has been killed before, and was not impressed."),
    Villain("vampire", "v", Stats(22, 5, 80), speed=7, xp_gain=560, traits=(Drains(percent=50),),
        icon="vampire-dracula", pattern=("strike", _GAZE, "heavy"),
        verb="bites", blurb="Lovely manners, until supper."),
    Villain("dragon", "D", Stats(30, 9, 240), speed=3, xp_gain=1500, traits=(Piercing(),), guile=70,
        icon="dragon-head", boss=True, moves=(("strike", 45), ("heavy", 25), ("sweep", 30)),
        pattern=("strike", "sweep", _BREATH, "strike"),
        phases=(Phase(50, _TAKE_WING, pattern=("sweep", "heavy", _BREATH)),),
        advice="Strike hard while it draws breath, and Defend as it breathes out.",
        verb="burns", blurb="Armor only makes you easier to cook."),
)
# fmt: on
