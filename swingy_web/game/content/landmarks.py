"""Landmarks stand off the straight way. Each has one deed, which waits until it is done."""

from typing import Literal, NamedTuple

from msgspec import Struct

Demand = Literal[
    "nothing", "gold", "health", "mana", "flasks", "hunger", "trophies", "pilgrimage", "truffle",
    "promise",
]  # fmt: skip


class Price(NamedTuple):
    """Gold is in percent of a flask's price, and health and mana in percent of each member's."""

    kind: Demand = "nothing"
    amount: int = 0


class Gift(NamedTuple):
    """`amount` is a count of flasks, and otherwise a percentage."""

    kind: Literal[
        "rest", "survey", "boon", "relic", "wound", "sicken", "flasks", "edge", "ponies", "gold",
        "wake", "lesson", "truffle", "peace",
    ]  # fmt: skip
    amount: int = 0


class Landmark(Struct, frozen=True):
    """`sight` is told on arriving, and `done` after the `deed`, which brings what `offer` says."""

    id: str
    name: str
    icon: str
    deed: str
    gift: Gift
    offer: str
    sight: str
    done: str
    price: Price = Price()
    guard: str | None = None
    """A villain of this kind must be beaten first."""
    early: bool = False
    """It is of use only while a key is missing, so it never stands on the way to the Castle."""


# fmt: off
DRAWN = (
    Landmark("hot-spring", "Hot Spring", "hot-surface", "Bathe", Gift("rest"),
        "It restores the party, as a night at the inn does.",
        "Steam rises from a pool among the rocks. A monkey moves up, without being asked.",
        "You come out pink, whole, and smelling faintly of eggs."),
    Landmark("lookout", "Lookout", "stone-tower", "Climb it", Gift("survey"),
        "It shows the whole land, and every guardian's second way.",
        "Somebody built two hundred steps, in order to disapprove of the neighbours.",
        "At the top are a telescope and forty years of notes. Nothing has escaped them.",
        early=True),
    Landmark("standing-stones", "Standing Stones", "dolmen", "Give blood", Gift("boon"),
        "It offers a boon.",
        "Nine stones stand in a ring, as if they had stopped talking when you came in.",
        "The stones take rather more than the drop that you had in mind.",
        price=Price("health", 25)),
    Landmark("barrow", "Barrow", "tumulus", "Go in", Gift("relic"),
        "It holds a relic.",
        "A king was buried here with all that he would need. He has not touched any of it.",
        "You take one thing, and leave an IOU.",
        guard="skeleton"),
    Landmark("ballista", "Old Ballista", "ballista", "Wind it", Gift("wound", 20),
        "It takes {amount}% off the Dragon's health.",
        "The last siege left a ballista behind, still loaded, and still aimed at the Castle.",
        "Your back goes, and so does the bolt. After a while, something far away says “Ow”.",
        price=Price("health", 20)),
    Landmark("larder", "Dragon's Larder", "meat-hook", "Spoil it", Gift("sicken", 20),
        "It takes {amount}% off the Dragon's attack.",
        "Eleven oxen hang in a cold cleft, each labelled with a day of the week.",
        "You stuff Thursday with toadstools, and for safety all the others.",
        guard="demon"),
    Landmark("physic-garden", "Physic Garden", "herbs-bundle", "Pick herbs", Gift("flasks", 2),
        "It gives {amount} healing flasks.",
        "The herbalist is out. A sign says “Help yourself”, which is also her advice to patients.",
        "You boil whatever is not labelled with a skull, and bottle it."),
    Landmark("forge", "Hermit's Forge", "anvil-impact", "Pay the smith", Gift("edge", 15),
        "It adds {amount}% to the force of the party's blows, and heavy ones bypass defense.",
        "The smith came out here for the quiet, and has been hammering ever since.",
        "He looks at your weapons for some time, and asks who did this to them.",
        price=Price("gold", 100)),
    Landmark("paddock", "Pony Paddock", "horse-head", "Hire ponies", Gift("ponies"),
        "It lets you flee any fight before it begins, and spares you the land's ambushes.",
        "These ponies have outlived six expeditions, by noticing things first.",
        "Yours is called Valiant. He already has one eye on the way home.",
        price=Price("gold", 30), early=True),
    Landmark("wreck", "Smugglers' Wreck", "ship-wreck", "Search it", Gift("gold", 350),
        "It holds a chest of gold.",
        "A ship lies on her side, ninety miles from the sea. The navigator is not spoken of.",
        "The cargo is listed as turnips. You have never seen turnips with the old king's head on.",
        guard="ghost"),
    Landmark("belfry", "Belfry", "church", "Ring all night", Gift("wake", 25),
        "It takes {amount}% off the health of the keys' guardians.",
        "The church has fallen down, all but the part that annoyed people.",
        "You ring until dawn. Nothing with a key to guard has had a wink.",
        early=True),
    Landmark("library", "Sunken Library", "bookshelf", "Study", Gift("lesson", 400),
        "It teaches as much as four fights, if Zelba is freed.",
        "The library has sunk as far as the letter M. Dragons are on the dry side.",
        "You read until your head rings. The book is due back in three weeks.",
        price=Price("mana", 50)),
)

TRUFFLE_BED = Landmark("truffle-bed", "Truffle Bed", "mushrooms", "Dig", Gift("truffle"),
    "It holds the truffle that the Old Tusker wants.",
    "One oak stands alone, on ground too hard for any snout.",
    "It is the size of a baby's head, and smells like the inside of a boot.")

# It has no deed but the fight, and its words are looked up outside the rules.
GRAVE = Landmark("grave", "Grave", "hasty-grave", "Avenge it", Gift("peace"),
    "Beat its guard to avenge it.", "", "")
# fmt: on

LANDMARKS = {each.id: each for each in (*DRAWN, TRUFFLE_BED, GRAVE)}
