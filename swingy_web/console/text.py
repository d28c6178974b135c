"""These functions make text fit to print, whoever wrote it."""

import re

import regex
from rich.cells import cell_len

from swingy_web import bidi

# These are control codes but the line feed, lone surrogates, and marks that reorder a line.
_HARMFUL = re.compile(
    r"[\x00-\x09\x0b-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069\ud800-\udfff]",
)
LEFT_TO_RIGHT = "\N{LEFT-TO-RIGHT MARK}"
_BACKWARDS = r"[\p{bc=R}\p{bc=AL}\p{bc=AN}]"
_BACKWARDS_RUN = regex.compile(
    rf"{LEFT_TO_RIGHT}?({_BACKWARDS}(?:[^\p{{bc=L}}\n]*{_BACKWARDS})?\p{{M}}*){LEFT_TO_RIGHT}?"
)
_STAND_INS = {
    "“": '"',
    "”": '"',
    "’": "'",
    "█": "#",
    "░": "-",
    "─": "-",
    "·": "-",
    "…": "~",
    "–": "-",
    "×": "x",
}


def harmless(text: str) -> str:
    """A code that a terminal would obey is spelled out, as in \\x1b.

    Right-to-left text is fenced with marks. Unlike an isolate, they hold when a line is cut.
    """
    text = bidi.ISOLATE.sub(lambda name: f"{LEFT_TO_RIGHT}{name[0][1:-1]}{LEFT_TO_RIGHT}", text)
    text = _HARMFUL.sub(lambda code: ascii(code[0])[1:-1], text)
    return _BACKWARDS_RUN.sub(rf"{LEFT_TO_RIGHT}\1{LEFT_TO_RIGHT}", text)


def encodable(text: str, encoding: str) -> str:
    """A character that the encoding lacks gives way to a stand-in of the same width."""
    lacking = (each for each in set(text) if not each.encode(encoding, "ignore"))
    return text.translate(
        {ord(each): _STAND_INS.get(each, "?" * cell_len(each)) for each in lacking}
    )


def percent(chance: float) -> str:
    """A chance is rounded down, since 100% is a promise."""
    return f"{round(chance * 1000) // 10}%"


def counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def title(kind: str, rank: int | None = None) -> str:
    return kind.replace("-", " ").title() + (f" rank {rank}" if rank and rank > 1 else "")


def clock(seconds: int) -> str:
    return f"{seconds // 60}:{seconds % 60:02}"
