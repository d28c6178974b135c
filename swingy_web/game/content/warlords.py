"""One of these Warlords threatens the Town each week. Their ids are stored.

A rule is made of what every kind of mission counts, and it is mild.
"""

from typing import NamedTuple

from swingy_web.game import effects as fx
from swingy_web.game.content.hazards import Hazard, register


class Warlord(NamedTuple):
    id: str
    name: str
    icon: str
    blurb: str
    rule: Hazard


# fmt: off
_ALL = (
    Warlord("grue", "Marshal Grue", "overlord-helm", "He has conquered nine lands, in order.",
        Hazard("warlord-grue", "Grue's drill", "Villains put 5% more force into every blow.",
            villains=fx.Deals(+5))),
    Warlord("rivet", "Duke Rivet", "black-knight-helm", "Nobody has seen him out of it.",
        Hazard("warlord-rivet", "Rivet's surplus", "Blows hit villains with 5% less force.",
            villains=fx.Takes(-5))),
    Warlord("snake-eyes", "Baron Snake-Eyes", "pirate-skull", "He won the barony at cards.",
        Hazard("warlord-snake-eyes", "The Baron's dice",
            "Villains have 5 points more chance of a critical.", villains=fx.Criticals(+5))),
    Warlord("mort", "Old King Mort", "crowned-skull", "He died in office, and stayed on.",
        Hazard("warlord-mort", "Mort's example",
            "Bosses rise once more, with a tenth of their health.", bosses=fx.Rises(10))),
    Warlord("ulf", "Ulf the Unwise", "barbarian", "He thinks that shields are for eating off.",
        Hazard("warlord-ulf", "Ulf's tactics", "Villains deal 15% more force, and take 10% more.",
            villains=(fx.Deals(+15), fx.Takes(+10)))),
    Warlord("glut", "Glut the Great", "ogre", "An army marches on his stomach.",
        Hazard("warlord-glut", "Glut's rations",
            "Bosses take 10% less force, and their hungry troops 5% more.",
            villains=fx.Takes(+5), bosses=fx.Takes(-15))),
    Warlord("vesper", "Chancellor Vesper", "warlock-hood", "He would rather wait you out.",
        Hazard("warlord-vesper", "Vesper's caution",
            "Villains take 12% less force, and deal 8% less.",
            villains=(fx.Takes(-12), fx.Deals(-8)))),
)
# fmt: on
register(*(each.rule for each in _ALL))

WARLORDS = {each.id: each for each in _ALL}


def of_week(week: int) -> Warlord:
    return _ALL[week % len(_ALL)]
