"""A chapter is a run of a log's turns, compressed together. Turns differ little, so that pays.

Each entry is kept byte for byte as it was logged, under its own format number.
"""

import zlib
from collections.abc import Sequence
from typing import NamedTuple

from deflate import zlib_compress
from msgspec import msgpack

from swingy_web.game.kinds import STORED
from swingy_web.missions.models import ChapterRow

MOST_VIEWS = 64
_LEVEL = 9  # libdeflate's higher levels take ten times as long, and gain nothing here.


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
    return msgpack.decode(zlib.decompress(commands), type=list[tuple[int, str]])


def lines_in(first_turn: int, commands: bytes, entries: bytes) -> list[Line]:
    saves = msgpack.decode(zlib.decompress(entries), type=list[bytes])
    turns = enumerate(zip(commands_in(commands), saves, strict=True), first_turn)
    return [Line(turn, *order, save) for turn, (order, save) in turns]


def _packed(value: object) -> bytes:
    return bytes(zlib_compress(msgpack.encode(value), _LEVEL))
