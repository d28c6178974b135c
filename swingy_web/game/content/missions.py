"""What the kinds of mission are called."""

from typing import NamedTuple


class Billing(NamedTuple):
    title: str
    blurb: str
    begin: str
    victory: str


# fmt: off
MISSIONS = {
    "escape": Billing("The Escape", "Cross a map of villains to its border.",
                      "Begin an Escape", "You are free"),
    "arena": Billing("The Arena", "Command a party, bout after bout. Cash out, or go on.",
                     "Enter the Arena", "The crowd is yours"),
}
# fmt: on
