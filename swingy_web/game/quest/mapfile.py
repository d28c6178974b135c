"""Map files, as people draw them in editors and spreadsheets."""

from collections import Counter
from typing import NamedTuple
from unicodedata import normalize

from swingy_web.errors import BadInput
from swingy_web.game.content.terrain import PLAIN
from swingy_web.uploads import check_size

SHORTEST_SIDE, LONGEST_SIDE = 5, 64

_LETTERS = {"P": PLAIN} | {letter: letter for letter in ".FMDWCTK"}
_BETWEEN_CELLS = ",;`\"'\ufeff\u200b"


class _Line(NamedTuple):
    """`cells` are what is written, by column. An editor's “…” is three cells in one column."""

    number: int
    cells: list[tuple[int, str]]

    def fault(self, column: int, what: str) -> BadInput:
        return BadInput(f"Line {self.number}, column {column}: {what}")


def read(text: str) -> tuple[str, ...]:
    """The rows in their clean form."""
    check_size(len(text.encode(errors="replace")))
    lines = [_line(number, line) for number, line in enumerate(text.splitlines(), 1)]
    lines = [line for line in lines if line.cells]
    if not lines:
        raise BadInput("There is no map here. Draw one letter a cell, and one row a line.")
    width = Counter(len(line.cells) for line in reversed(lines)).most_common(1)[0][0]
    top = next((n for n, line in enumerate(lines) if _is_row(line, width)), 0)
    lines = lines[top:]
    width = Counter(len(line.cells) for line in lines).most_common(1)[0][0]
    if max(width, len(lines)) > LONGEST_SIDE:
        raise _wrong_size(width, len(lines))
    rows = tuple(_row(line, width) for line in lines)
    if min(width, len(rows)) < SHORTEST_SIDE:
        raise _wrong_size(width, len(rows))
    return rows


def _line(number: int, text: str) -> _Line:
    cells = [
        (column, letter)
        for column, written in enumerate(text.partition("#")[0], 1)
        for letter in normalize("NFKC", written)
        if not letter.isspace() and letter not in _BETWEEN_CELLS
    ]
    return _Line(number, cells)


def _is_row(line: _Line, width: int) -> bool:
    """Or else a title. A first row with a slip in it must be reported, not skipped."""
    length = len(line.cells)
    known = sum(letter.upper() in _LETTERS for _, letter in line.cells)
    if length == width:
        return known * 2 > length
    return known == length or (length >= SHORTEST_SIDE and known * 5 >= length * 4)


def _row(line: _Line, width: int) -> str:
    for column, letter in line.cells:
        if letter.upper() not in _LETTERS:
            shown = f"“{letter}”" if letter.isprintable() else f"U+{ord(letter):04X}"
            advice = "Use . P F M D W C T or K, and begin a comment with #."
            raise line.fault(column, f"{shown} is not a terrain. {advice}")
    if len(line.cells) != width:
        column = line.cells[width][0] if len(line.cells) > width else line.cells[-1][0] + 1
        what = f"this row is {len(line.cells)} wide, and the others are {width}."
        raise line.fault(column, f"{what} Make them all the same.")
    return "".join(_LETTERS[letter.upper()] for _, letter in line.cells)


def _wrong_size(width: int, height: int) -> BadInput:
    return BadInput(
        f"This map is {width} by {height}. A side is {SHORTEST_SIDE} to {LONGEST_SIDE} cells."
    )
