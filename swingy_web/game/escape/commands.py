"""`power` and `road` are the Escape's own commands."""

import re

from swingy_web.errors import BadInput
from swingy_web.game.core.commands import OwnCommand, Vocabulary
from swingy_web.game.core.grid import Cell, Direction

_WAYS = {word: way for way in Direction for word in (way.value, way[0])}


class Wield(OwnCommand, frozen=True):
    """With no `aim`, the power takes its likeliest target."""

    aim: Direction | Cell | None = None

    def __str__(self) -> str:
        if isinstance(self.aim, tuple):
            return f"power {self.aim[0]} {self.aim[1]}"
        return f"power {self.aim}" if self.aim else "power"


class Follow(OwnCommand, frozen=True):
    def __str__(self) -> str:
        return "road"


def _read(words: list[str]) -> Wield | Follow | None:
    rest = " ".join(words[1:])
    if words[0] == "road":
        if rest:
            raise BadInput("“road” takes nothing after it.")
        return Follow()
    if words[0] != "power":
        return None
    if cell := re.fullmatch(r"(-?[0-9]{1,6}) (-?[0-9]{1,6})", rest):
        return Wield((int(cell[1]), int(cell[2])))
    if rest and rest not in _WAYS:
        raise BadInput("Aim with a direction or a cell, as in “power north” or “power 3 4”.")
    return Wield(_WAYS.get(rest))


VOCABULARY = Vocabulary(("power", "road"), _read)
