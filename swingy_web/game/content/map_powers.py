"""Each class has a power that it uses on a map, between fights."""

from typing import NamedTuple


class MapPower(NamedTuple):
    """`line` tells of its use."""

    id: str
    name: str
    icon: str
    reach: int
    text: str
    line: str


# fmt: off
MAP_POWERS = {
    "wizard": MapPower("blink", "Blink", "teleport", 4,
        "Leap up to 4 cells in a straight line, over anything.",
        "You blink, and are somewhere else. Your hat follows a moment later."),
    "warrior": MapPower("smash", "Smash", "ram", 3,
        "Charge through up to 3 villains in a row, and scatter them.",
        "You put your head down. There is a noise like skittles."),
    "alchemist": MapPower("stink", "Stink flask", "molotov", 3,
        "Drive off a villain within 3 steps, its neighbours and the mist.",
        "The flask bursts. Even the mist remembers an appointment."),
    "knight": MapPower("rout", "Rout", "hunting-horn", 1,
        "Sound your horn, and every villain around you flees.",
        "You sound the horn. You have never had a lesson, and it shows."),
    "assassin": MapPower("sneak", "Sneak", "hidden", 2,
        "Slip past up to 2 villains in a row. Whatever hunts you loses 15 steps.",
        "You were never there. Several witnesses did not see it."),
    "ranger": MapPower("longshot", "Long shot", "arrowed", 6,
        "Drop a villain within 6 steps.",
        "You allow for the wind. Some way off, a villain sits down."),
    "king": MapPower("pension", "Pension", "pay-money", 2,
        "Pension off a villain within 2 steps. It tells what lies around.",
        "You grant it a small estate, a long way off. It tells you everything."),
}
# fmt: on
"""They are listed by class."""
