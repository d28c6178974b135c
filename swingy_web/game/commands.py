"""The words that buttons, keys, the command box, the API and bots all send."""

import re
from difflib import get_close_matches
from enum import StrEnum

from msgspec import Struct

from swingy_web.errors import BadInput
from swingy_web.game.grid import Direction

MAX_LENGTH = 200


class Action(StrEnum):
    FIGHT = "fight"
    RUN = "run"
    ABANDON = "abandon"


class Travel(Struct, frozen=True):
    x: int
    y: int

    def __str__(self) -> str:
        return f"travel {self.x} {self.y}"


class Aside(StrEnum):
    """A command that costs no turn."""

    LOOK = "look"
    MAP = "map"
    INVENTORY = "inventory"
    HELP = "help"
    EXIT = "exit"


Command = Direction | Action | Travel

_PLAIN: list[Direction | Action | Aside] = [*Direction, *Action, *Aside]
_WORDS = {word.value: word for word in _PLAIN}
_SHORT: dict[str, Direction | Aside] = {way[0]: way for way in Direction} | {"h": Aside.HELP}
_COORDINATES = re.compile(r"(-?[0-9]{1,6}) (-?[0-9]{1,6})")


def parse(text: str) -> Command | Aside:
    if len(text) > MAX_LENGTH:
        raise BadInput(f"A command is at most {MAX_LENGTH} characters long.")
    words = text.casefold().replace(",", " ").split()
    if not words:
        raise BadInput("Type a command, or “help” to list them.")
    word, rest = words[0], " ".join(words[1:])
    if word == "travel":
        if cell := _COORDINATES.fullmatch(rest):
            return Travel(int(cell[1]), int(cell[2]))
        raise BadInput("Travel needs a column and a row, as in “travel 3 4”.")
    command = _WORDS.get(word) or _SHORT.get(word)
    if command is None:
        nearest = get_close_matches(word, [*_WORDS, "travel"], n=1, cutoff=0)[0]
        raise BadInput(f"Unknown command. Did you mean “{nearest}”? “help” lists them all.")
    if rest:
        raise BadInput(f"“{command}” takes nothing after it.")
    return command
