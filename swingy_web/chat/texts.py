"""A message is one line of plain text, which cannot disturb what stands around it."""

import regex

from swingy_web import bidi
from swingy_web.accounts.glyphs import visible
from swingy_web.errors import BadInput

MAX_LENGTH = 300
PHRASES = (
    "Hello!",
    "Anyone for a party?",
    "Count me in.",
    "Ready.",
    "One moment.",
    "Yes.",
    "No.",
    "Good luck!",
    "Well done!",
    "Thanks!",
    "That went badly.",
    "Farewell.",
)

_CONTROLS = regex.compile(rf"[\p{{Cc}}\p{{Cs}}]|{bidi.CONTROL.pattern}")
_ACCENT, _UNSEEN = r"\p{Mn}\p{Me}", r"\p{Cf}\p{Default_Ignorable_Code_Point}"
# A first accent would sit on the author's name, and a tower of them on the line above.
_STRAY_ACCENTS = regex.compile(
    rf"^[ {_UNSEEN}]*+\p{{M}}[ \p{{M}}{_UNSEEN}]*"
    rf"|((?:[{_ACCENT}][{_UNSEEN}]*+){{4}})[{_ACCENT}{_UNSEEN}]+"
)


def cleaned(text: str) -> str:
    """What a sender cannot see in pasted text is dropped, since they could not mend it."""
    if len(text := text.strip()) > MAX_LENGTH:
        raise BadInput(f"A message is at most {MAX_LENGTH} characters long.")
    words = (_CONTROLS.sub("", word) for word in text.split())
    text = _STRAY_ACCENTS.sub(r"\1", " ".join(filter(None, words))).strip()
    if not visible(text):
        raise BadInput("A message needs at least one character that can be seen.")
    return text
