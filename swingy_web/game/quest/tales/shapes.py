"""A tale is made of these parts. The rules, its buttons and the bots all read the same entry."""

from typing import Literal, NamedTuple

from msgspec import Struct

When = Literal["landing", "leaving", "sequel"]
FateKind = Literal[
    "heal", "wound", "mana", "drain", "gold", "toll", "learn", "find", "relic", "flask", "thirst",
    "reveal", "status", "hex", "ambush", "hireling", "shortcut", "homeward", "sequel", "boon",
    "secret",
]  # fmt: skip


class Fate(NamedTuple):
    """This is one thing that befalls the party. docs/extending.md lists the kinds.

    `amount` is in percent: of full hit points or mana, of a flask's price, or of a Demon's
    experience. For a status it is in turns, and on the map in cells. `what` names a status, a kind
    of item or a sequel.
    """

    kind: FateKind
    amount: int = 0
    what: str = ""


class Risk(Struct, frozen=True):
    """A choice goes well so many times in a hundred, and otherwise this is told instead."""

    percent: int
    text: str
    then: tuple[Fate, ...] = ()


class Choice(Struct, frozen=True):
    """The `cost` is paid first and in full. `needs` lists classes and relics, and one will do."""

    label: str
    text: str
    then: tuple[Fate, ...] = ()
    cost: Fate | None = None
    needs: tuple[str, ...] = ()
    risk: Risk | None = None


DECLINE = Choice("Leave it", "You think of Zelba, and leave well alone.")
"""A tale with one choice and this is a question of yes or no."""


class Tale(Struct, frozen=True):
    """It brings its own fates, or else asks. Its last choice is open to any party."""

    id: str
    when: When
    text: str
    then: tuple[Fate, ...] = ()
    choices: tuple[Choice, ...] = ()

    @property
    def is_yes_or_no(self) -> bool:
        return self.choices[1:] == (DECLINE,)
