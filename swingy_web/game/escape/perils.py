"""Each step of Peril adds one of these rules to those before it."""

from swingy_web.game import effects as fx
from swingy_web.game.content.hazards import Hazard, register

# fmt: off
SERGEANTS = Hazard("escape-sergeants", "Sergeants",
    "The gentlest villains have gone home, and stronger ones keep the gates.")
LIGHT_SLEEPER = Hazard("escape-light-sleeper", "Light sleeper",
    "The Hunter wakes in half the steps.")
SORE_LOSERS = Hazard("escape-sore-losers", "Sore losers",
    "Villains deal a critical blow one time in eight.", villains=fx.Criticals(+12))
WARDED = Hazard("escape-warded", "Warded",
    "Your power works on only one belt.")
LOW_WATER = Hazard("escape-low-water", "Low water",
    "A shrine heals only half of your wounds.")
LONG_STRIDE = Hazard("escape-long-stride", "Long stride",
    "The Hunter is awake from the start, and takes two steps to your three.")
SHALLOW_GRAVES = Hazard("escape-shallow-graves", "Shallow graves",
    "Skeletons rise after half of your fights, and follow you.")
HARD_WINTER = Hazard("escape-hard-winter", "Hard winter",
    "There are three times as many Wolves.")
PEA_SOUP = Hazard("escape-pea-soup", "Pea soup",
    "There is three times the mist.")
GODLESS = Hazard("escape-godless", "Godless",
    "There are no altars, and only one shrine in three is left.")
# fmt: on

PERILS = register(
    SERGEANTS, WARDED, SORE_LOSERS, LIGHT_SLEEPER, LOW_WATER, LONG_STRIDE,
    SHALLOW_GRAVES, HARD_WINTER, PEA_SOUP, GODLESS,
)  # fmt: skip
