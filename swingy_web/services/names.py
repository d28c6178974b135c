"""Names of heroes and players: kept as typed, and compared as they read."""

import unicodedata
from collections.abc import Container
from hashlib import sha256
from itertools import count

from swingy_web.errors import BadInput
from swingy_web.services.credentials import normalised

MAX_LENGTH = 60

# Marks that change nothing a reader sees: soft hyphen, zero-width and direction marks, fillers
# and variation selectors. Joiners stay, since they tell emoji apart.
_INVISIBLE = dict.fromkeys(
    [0xAD, 0x115F, 0x1160, 0x200B, 0x200E, 0x200F, *range(0x202A, 0x202F), 0x2060,
     *range(0x2066, 0x206A), 0x2800, 0xFE0E, 0xFE0F, 0xFEFF]
)  # fmt: skip
CONTROLS = ("Cc", "Cs", "Zl", "Zp")


def checked(name: str) -> str:
    """The name without the spaces around it."""
    name = name.strip()
    if len(name) > MAX_LENGTH:
        raise BadInput(f"A name is at most {MAX_LENGTH} characters long.")
    if any(unicodedata.category(character) in CONTROLS for character in name):
        raise BadInput("A name cannot hold line breaks or control characters.")
    if all(unicodedata.category(character) in ("Cf", "Zs") for character in _folded(name)):
        raise BadInput("A name needs at least one character that can be seen.")
    return name


def key(name: str) -> str:
    """Equal for names that differ only in case, spacing or Unicode form.

    It is a digest because normalising can make a name eighteen times as long.
    """
    return sha256(_folded(name).encode(errors="replace")).hexdigest()


def unlike(name: str, taken_keys: Container[str]) -> str:
    """The name itself if it is free, else the first of "Name 2", "Name 3" and so on that is."""
    suffixes = ("" if number == 1 else f" {number}" for number in count(1))
    choices = (name[: MAX_LENGTH - len(suffix)] + suffix for suffix in suffixes)
    return next(choice for choice in choices if key(choice) not in taken_keys)


def _folded(name: str) -> str:
    folded = unicodedata.normalize("NFKC", normalised(name).casefold())
    return " ".join(folded.translate(_INVISIBLE).split())
