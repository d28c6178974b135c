"""This tells who is online: those with a stream, and those who lately played or loaded a page.

Each worker notes its own players in memory, and shares the list as one row. So a request costs no
statement, and an idle stream costs nothing. A killed worker's row lapses by itself.
"""

import secrets
from collections import Counter
from collections.abc import Iterable
from threading import Lock

import msgspec
from flask import current_app
from sqlalchemy import delete, select, update

from swingy_web.accounts import sign_ins, visits
from swingy_web.accounts.models import PlayerRow, SignInRow
from swingy_web.accounts.sign_ins import Player, PresumedPlayer
from swingy_web.database import clock
from swingy_web.database.clock import DatabaseNow
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.news import channels
from swingy_web.news.models import AttendanceRow

CHANNEL = EVENT = "presence"
AFTER_A_REQUEST = 2 * clock.MINUTE
AFTER_A_STREAM = 10  # This covers the way from one page to the next.
LAPSES_AFTER = 15
_RENEWED_AFTER = 5

_IN_FORCE = AttendanceRow.expires_at > DatabaseNow()
_SEEN = select(SignInRow.id).join(PlayerRow).where(PlayerRow.unseen == 0).limit(1)

channels.register(
    channels.Family(CHANNEL, lambda _: channels.PLAYERS, own=lambda _: [CHANNEL], paced=True)
)


def online() -> set[int]:
    """This gives the ids of the players. One whose sign-in has ended is gone at once."""
    return set(sign_ins.holders(_attendance().sign_ins()).values())


def note(player: Player | PresumedPlayer) -> None:
    """The player has just done something."""
    _attendance().note(player)


class _Report(msgspec.Struct, frozen=True):
    """These are sign-ins, with the times of their last request and of their last stream's start."""

    streaming: frozenset[int] = frozenset()
    asked: dict[int, int] = {}
    opened: dict[int, int] = {}


class Attendance:
    """This is one worker's list. One thread at a time calls the methods that use the database."""

    def __init__(self) -> None:
        self._worker, self._lock = secrets.token_hex(8), Lock()
        self._streams = Counter[int]()
        self._asked: dict[int, int] = {}
        self._opened: dict[int, int] = {}
        self._closed: dict[int, int] = {}
        self._reported, self._reported_at, self._version = _Report(), 0, 0
        self._others: dict[tuple[str, int], _Report] = {}  # By worker and version.
        self._announced: set[int] = set()
        self._visited: set[tuple[int, int]] = set()  # By day and sign-in.

    @property
    def has_work(self) -> bool:
        return bool(self._streams or self._asked) or self._reported != _Report()

    def note(self, player: Player | PresumedPlayer) -> None:
        with self._lock:
            self._asked[player.sign_in_id] = clock.now()

    def opened(self, player: Player | None) -> None:
        if player:
            with self._lock:
                self._streams[player.sign_in_id] += 1
                self._opened[player.sign_in_id] = clock.now()

    def closed(self, player: Player | None) -> None:
        if player:
            with self._lock:
                self._closed[player.sign_in_id] = clock.now()
                self._streams[player.sign_in_id] -= 1
                if not self._streams[player.sign_in_id]:
                    del self._streams[player.sign_in_id]

    def report(self) -> None:
        """The row is written when someone comes or goes, and else only to keep it from lapsing."""
        own, before = self._own(), self._reported
        same = own.streaming == before.streaming and own.asked.keys() == before.asked.keys()
        fresh = 0 <= clock.now() - self._reported_at < _RENEWED_AFTER
        if not (same and fresh) and (own != _Report() or own != before):
            self._version += own != before
            self._write(own, changed=own != before)
            self._reported, self._reported_at = own, clock.now()

    def note_visits(self) -> None:
        """Each day's players are counted from here, so that no request has to do it."""
        day = visits.today()
        here = {(day, each) for each in self._reported.streaming.union(self._reported.asked)}
        if new := here - self._visited:
            visits.note([*sign_ins.holders({each for _, each in new}).values()])
        self._visited = here

    def has_changed(self) -> bool:
        """This says whether anyone but the unseen has come or gone since it was last asked."""
        present = self.sign_ins()
        moved = present ^ self._announced
        is_news = bool(moved and db.session.scalar(_SEEN.where(SignInRow.id.in_(moved))))
        self._announced = present
        return is_news

    def sign_ins(self) -> set[int]:
        return _present([self._own(), *self._of_others()])

    def _own(self) -> _Report:
        with self._lock:
            self._asked = _within(AFTER_A_REQUEST, self._asked)
            self._opened = _within(AFTER_A_REQUEST, self._opened)
            self._closed = _within(AFTER_A_STREAM, self._closed)
            streaming = frozenset([*self._streams, *self._closed])
            return _Report(streaming, dict(self._asked), dict(self._opened))

    def _of_others(self) -> Iterable[_Report]:
        """A list is fetched only when it has changed."""
        marks = select(AttendanceRow.worker, AttendanceRow.version)
        marks = marks.where(_IN_FORCE, AttendanceRow.worker != self._worker)
        others = self._others
        if {*map(tuple, db.session.execute(marks))} != others.keys():
            rows = db.session.execute(marks.add_columns(AttendanceRow.report))
            others = self._others = {
                (worker, version): msgspec.json.decode(report, type=_Report)
                for worker, version, report in rows
            }
        return others.values()

    @transaction
    def _write(self, own: _Report, *, changed: bool) -> None:
        whole = {"version": self._version, "report": msgspec.json.encode(own)}
        renewal = {"expires_at": DatabaseNow() + LAPSES_AFTER}
        row = update(AttendanceRow).filter_by(worker=self._worker)
        written = db.session.connection().execute(row.values(renewal | (whole if changed else {})))
        if not written.rowcount:
            db.session.execute(delete(AttendanceRow).where(~_IN_FORCE))
            db.session.add(AttendanceRow(worker=self._worker, **whole, **renewal))


def _present(reports: list[_Report]) -> set[int]:
    """A page that went on to open a stream counts only as long as that stream does."""
    asked: dict[int, int] = {}
    for report in reports:
        asked |= {each: max(at, asked.get(each, 0)) for each, at in report.asked.items()}
    covered = {
        each for report in reports for each, at in report.opened.items() if at >= asked.get(each, 0)
    }
    lately = _within(AFTER_A_REQUEST, asked).keys() - covered
    return lately.union(*(report.streaming for report in reports))


def _within(seconds: int, times: dict[int, int]) -> dict[int, int]:
    since = clock.now() - seconds
    return {each: at for each, at in times.items() if at > since}


def _attendance() -> Attendance:
    attendance: Attendance = current_app.extensions["attendance"]
    return attendance
