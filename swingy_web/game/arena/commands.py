"""The choice of a band is the Arena's own command."""

import re

from swingy_web.errors import BadInput
from swingy_web.game.core.commands import OwnCommand


class Pick(OwnCommand, frozen=True):
    number: int

    def __str__(self) -> str:
        return f"band {self.number}"


def read(words: list[str]) -> Pick | None:
    if words[0] != "band":
        return None
    if re.fullmatch(r"[0-9]{1,2}", " ".join(words[1:])):
        return Pick(int(words[1]))
    raise BadInput("Say which band to fight, as in “band 2”.")
