"""The Hunter is met only on a map, by those who linger."""

from swingy_web.game import effects as fx
from swingy_web.game.content.foes.shapes import Villain
from swingy_web.game.core.stats import Stats

_FROM_BEHIND = fx.Power("from-behind", "Strikes first", effect=fx.StrikesFirst())

# fmt: off
HUNTER = Villain("hunter", "M", Stats(20, 4, 90), speed=9, xp_gain=900,
    icon="cowled", pattern=("strike", "guard", "heavy", "heavy"), powers=(_FROM_BEHIND,),
    verb="spears", blurb="He never runs. He has never needed to.")
# fmt: on
VILLAINS = (HUNTER,)
