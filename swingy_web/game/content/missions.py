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
    "quest": Billing("The Quest", "Find three keys, and rescue Zelba from the Dragon.",
                     "Begin a Quest", "Zelba is free"),
    "arena": Billing("The Arena", "Command a party, bout after bout. Cash out, or go on.",
                     "Enter the Arena", "The crowd is yours"),
    "siege": Billing("The Siege", "Hold off endless waves, with an army won from the enemy.",
                     "Stand a Siege", "The wall has held"),
}
# fmt: on

_MODES = {
    "coop": Billing("The Quest, together", "", "", MISSIONS["quest"].victory),
    "daily": Billing("The daily", "", "", MISSIONS["escape"].victory),
    "challenge": Billing("A challenge", "", "", "The sand is yours"),
}


def billing(kind: str, mode: str) -> Billing:
    return _MODES[mode] if mode else MISSIONS[kind]
