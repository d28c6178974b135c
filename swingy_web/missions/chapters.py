"""A chapter is a run of a log's turns, compressed together. Turns differ little, so that pays.

Each entry is kept byte for byte as it was logged, under its own format number.
"""

from collections.abc import Sequence
from typing import NamedTuple

from msgspec import msgpack

from swingy_web.game.kinds import STORED
from swingy_web.missions import primer
from swingy_web.missions.models import ChapterRow

MOST_VIEWS = 16
"""A seek opens a whole chapter. Twice as many views would save only a tenth of the bytes."""


class Line(NamedTuple):
    """This is one turn of a log. The `entry` is a save that is not compressed."""

    turn: int
    seat: int
    command: str
    entry: bytes


def length(kind: str) -> int:
    """A chapter has at most this many turns. Views are what fills it, and some turns log none."""
    return MOST_VIEWS * STORED[kind].stride


def bound(mission_id: str, lines: Sequence[Line], played_at: int) -> ChapterRow:
    """The lines must follow each other without a gap."""
    return ChapterRow(
        mission_id=mission_id,
        first_turn=lines[0].turn,
        commands=_packed([(line.seat, line.command) for line in lines]),
        entries=_packed([line.entry for line in lines]),
        played_at=played_at,
    )


def commands_in(commands: bytes) -> list[tuple[int, str]]:
    """This gives each turn's seat and command, which are kept apart so that a search is quick."""
    return msgpack.decode(primer.decompress(commands), type=list[tuple[int, str]])


def lines_in(opening: int, commands: bytes, entries: bytes, first: int, last: int) -> list[Line]:
    """Of the chapter that begins at turn `opening`, this gives the turns from first to last."""
    orders = commands_in(commands)
    saves = msgpack.decode(primer.decompress(entries), type=list[memoryview])
    wanted = range(max(first - opening, 0), min(last - opening + 1, len(saves)))
    return [Line(opening + at, *orders[at], bytes(saves[at])) for at in wanted]


def _packed(value: object) -> bytes:
    return primer.compress(msgpack.encode(value))
