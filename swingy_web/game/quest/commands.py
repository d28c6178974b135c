"""These commands are the Quest's own."""

import re

from swingy_web.errors import BadInput
from swingy_web.game.core.commands import OwnCommand


class Guess(OwnCommand, frozen=True):
    number: int

    def __str__(self) -> str:
        return f"guess {self.number}"


class Answer(OwnCommand, frozen=True):
    number: int

    def __str__(self) -> str:
        return f"answer {self.number}"


class Visit(OwnCommand, frozen=True):
    """It does the deed of the landmark at which the party stands."""

    def __str__(self) -> str:
        return "visit"


class Parley(OwnCommand, frozen=True):
    """It takes the second way past a guardian."""

    def __str__(self) -> str:
        return "parley"


_ALONE = {str(command): command for command in (Visit(), Parley())}
WORDS = "guess", "answer", *_ALONE


def read(words: list[str]) -> OwnCommand | None:
    if words[0] in _ALONE:
        if words[1:]:
            raise BadInput(f"“{words[0]}” takes nothing after it.")
        return _ALONE[words[0]]
    if words[0] not in ("guess", "answer"):
        return None
    guesses = words[0] == "guess"
    if re.fullmatch(r"[0-9]{1,6}", " ".join(words[1:])):
        return Guess(int(words[1])) if guesses else Answer(int(words[1]))
    if guesses:
        raise BadInput("A guess needs a number, as in “guess 6”.")
    raise BadInput("An answer needs its number, as in “answer 2”.")
