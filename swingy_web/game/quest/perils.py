"""Each step of Peril adds one of these rules to a Quest."""

from swingy_web.game import effects as fx
from swingy_web.game.content.hazards import Hazard, register

NIGHTS, PURSUED_FLEE_PERCENT = 2, 25

# fmt: off
PURSUIT = Hazard("quest-pursuit", "Hot pursuit",
    "Fleeing before a battle works one time in four, and wounded monsters stay and fight.")
SQUATTERS = Hazard("quest-squatters", "Squatters", "Every landmark has a guard.")
FULL_INN = Hazard("quest-full-inn", "No vacancies", "The inn has room for only two nights.")
TIGHT_LIPS = Hazard("quest-tight-lips", "Tight lips",
    "A rumour tells of no landmark and no second way.")
PAGE = Hazard("quest-page", "The Dragon's page", "A Goblin fights beside the Dragon.")

PERILS = register(
    PURSUIT,
    Hazard("quest-old-hands", "Old hands",
           "Guardians and the Dragon have 10 points more chance of a critical.",
           bosses=fx.Criticals(+10)),
    SQUATTERS,
    Hazard("quest-grudges", "Grudges",
           "Villains put 2% more force into a blow with each round, up to 10%.",
           villains=fx.Deals(+2, per=fx.Rounds())),
    FULL_INN,
    Hazard("quest-thin-air", "Thin air",
           "A special or a Heal costs 6 more mana, and a talent's order 3 more.",
           heroes=(fx.Costs(+6, by="special"), fx.Costs(+6, by="heal"), fx.Costs(+3, by="order"))),
    TIGHT_LIPS,
    PAGE,
    Hazard("quest-bad-water", "Bad water",
           "Healing does a third less, flasks and Life share aside.", heroes=fx.Recovers(-33)),
    Hazard("quest-last-word", "The last word",
           "Guardians and the Dragon rise once more, with a tenth of their health.",
           bosses=fx.Rises(10)),
)
# fmt: on
