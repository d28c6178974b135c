"""The journal keeps what the bots sent and were told, so that the game can be held to it."""

from collections import Counter, defaultdict
from threading import Lock
from typing import NamedTuple


class Acknowledged(NamedTuple):
    """`turn` is the one that the command led to."""

    mission: str
    turn: int
    command: str


class Batched(NamedTuple):
    """One of these `rivals` took the mission from `turn` to `reached`, where it may have `paused`.

    It pauses for an offer, and at its end.
    """

    mission: str
    turn: int
    rivals: list[list[str]]
    reached: int
    paused: bool


class Journal:
    def __init__(self) -> None:
        self.sent: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
        self.acknowledged: list[Acknowledged] = []
        self.batches: list[Batched] = []
        self.shown: dict[str, int] = {}  # Bots have seen each mission up to this turn.
        self.traded: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.talents: defaultdict[int, list[str]] = defaultdict(list)
        self.granted: dict[int, Counter[str]] = {}
        self.head_starts: dict[tuple[int, int, str], int] = {}  # By player, day and bounty.
        self.surprises: list[str] = []
        self.counts: Counter[str] = Counter()
        self._lock = Lock()

    def count(self, what: str, times: int = 1) -> None:
        with self._lock:
            self.counts[what] += times
