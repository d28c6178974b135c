"""The daily takes these twists in turn. Their ids are stored.

Each counts in a simulated fight or on the map, so the odds that are shown include it.
"""

from swingy_web.game import effects as fx
from swingy_web.game.content.hazards import Hazard, register
from swingy_web.game.escape import perils

# fmt: off
_OF_FIGHTS = register(
    Hazard("twist-glass", "Glass jaws", "Every blow, yours or theirs, has 40% more force.",
        heroes=fx.Deals(+40), villains=fx.Deals(+40)),
    Hazard("twist-pillows", "Pillow fight", "Every blow has a quarter less force.",
        heroes=fx.Deals(-25), villains=fx.Deals(-25)),
    Hazard("twist-luck", "Beginner's luck", "Half of your blows are critical, and some of theirs.",
        heroes=fx.Criticals(+25), villains=fx.Criticals(+15)),
    Hazard("twist-ambush", "Bad manners", "Villains strike first, and take 25% more force.",
        villains=(fx.StrikesFirst(), fx.Takes(+25))),
    Hazard("twist-encore", "Encore", "Villains are frail, but each gets up once.",
        villains=(fx.Rises(40), fx.Takes(+40))),
    Hazard("twist-laundry", "Laundry day", "Your blows bypass the villains' defense.",
        heroes=fx.Pierces()),
    Hazard("twist-day-off", "The wardens' day off", "Wardens fight with a third less force.",
        bosses=fx.Deals(-33)),
)
# fmt: on
_OF_THE_MAP = (
    perils.PEA_SOUP,
    perils.LIGHT_SLEEPER,
    perils.LOW_WATER,
    perils.SHALLOW_GRAVES,
    perils.WARDED,
)  # fmt: skip

TWISTS = (*_OF_FIGHTS, *_OF_THE_MAP)
