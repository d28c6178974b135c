"""A guess at the Village's game and the answer to a tale are the Quest's own commands."""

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


def read(words: list[str]) -> Guess | Answer | None:
    if words[0] not in ("guess", "answer"):
        return None
    guesses = words[0] == "guess"
    if re.fullmatch(r"[0-9]{1,6}", " ".join(words[1:])):
        return Guess(int(words[1])) if guesses else Answer(int(words[1]))
    if guesses:
        raise BadInput("A guess needs a number, as in “guess 6”.")
    raise BadInput("An answer needs its number, as in “answer 2”.")
