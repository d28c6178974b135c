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


class Said(NamedTuple):
    """`ids` are those that its copies were answered with. One that was refused has none."""

    hero: int
    room: str
    ids: set[int]


class Joined(NamedTuple):
    """The player's `earlier` missions had ended before they joined."""

    guild: int
    earlier: set[str]


class Journal:
    """A player is known here by their one hero's id."""

    def __init__(self) -> None:
        self.sent: defaultdict[tuple[str, int], set[str]] = defaultdict(set)
        self.acknowledged: list[Acknowledged] = []
        self.batches: list[Batched] = []
        self.shown: dict[str, int] = {}  # Bots saw each mission up to this turn, in this order.
        self.traded: defaultdict[int, Counter[str]] = defaultdict(Counter)
        self.talents: defaultdict[int, list[str]] = defaultdict(list)
        self.granted: dict[int, Counter[str]] = {}
        self.head_starts: dict[tuple[int, int, str], int] = {}  # By player, day and bounty.
        self.said: dict[str, Said] = {}  # By its text, which no other message has.
        self.guild_codes: list[str] = []
        self.joined: dict[int, Joined] = {}
        self.perils: dict[int, int] = {}  # Each hero began with this one open in every kind.
        self.offers: dict[tuple[str, int], list[str]] = {}  # These boons were shown at a turn.
        self.streaks: dict[tuple[int, str], int] = {}  # These were shown to a player on a date.
        self.tries: defaultdict[tuple[int, str], set[str]] = defaultdict(set)  # By contest.
        self.closed: dict[str, dict[str, int]] = {}  # By contest, its tries' turns as it ended.
        self.failovers: list[float] = []  # Play stood still for these seconds when a node died.
        self.surprises: list[str] = []
        self.counts: Counter[str] = Counter()
        self._lock = Lock()

    def count(self, what: str, times: int = 1) -> None:
        with self._lock:
            self.counts[what] += times
