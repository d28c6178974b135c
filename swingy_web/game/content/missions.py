"""Each kind of mission is billed with its name, and with what it is played for."""

from typing import Literal, NamedTuple

Wager = Literal["finds", "rating", "try", "place"]


class Billing(NamedTuple):
    """`victory` is said to the player, and `news` to others, with the hero's name for its {}."""

    title: str
    blurb: str
    begin: str
    victory: str
    news: str
    wager: Wager = "finds"
