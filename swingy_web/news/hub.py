"""A worker's hub reads the news once for all of its listeners, and deals it out.

Who may hear a piece of news is asked after it has been read. So a removal or a sign-out that was
committed before the news, or with it, is always heeded.
"""

import json
import logging
from collections import defaultdict, deque
from collections.abc import Collection, Iterable
from dataclasses import dataclass, field
from functools import cache
from itertools import islice

from flask import Flask, current_app
from sqlalchemy import exc

from swingy_web.accounts import sign_ins
from swingy_web.config import Limits
from swingy_web.database import transactions
from swingy_web.errors import Unavailable
from swingy_web.news import channels, presence
from swingy_web.news.listeners import Listener, Places, frame
from swingy_web.news.reader import News, PlaceLost, Reader
from swingy_web.news.service import RECHECK

PACED_A_ROUND = 2

_OUT_OF_REACH = Unavailable, exc.TimeoutError  # With the second, no connection came free.
_log = logging.getLogger(__name__)


@dataclass
class Round:
    """This is what to send to each listener, and whose streams to end after that."""

    frames: dict[Listener, list[bytes]] = field(default_factory=lambda: defaultdict(list))
    ended: set[Listener] = field(default_factory=set)


class Hub:
    """Any thread may call `admit`, `begin` and `leave`. One at a time calls `deal`."""

    def __init__(self, app: Flask, limits: Limits) -> None:
        self.places, self.attendance = Places(limits), presence.Attendance()
        self.is_away = False  # The last round could not reach the database.
        self._app = app
        self._arrivals, self._departures = deque[Listener](), deque[Listener]()
        self._waiting: set[Listener] = set()  # These are yet to be told that they are ready.
        self._listeners: set[Listener] = set()
        self._of_player: dict[str, set[Listener]] = {}  # The key is the player's channel.
        self._hearing: dict[str, dict[str, set[Listener]]] = {}  # By source, then by channel.
        self._owed: dict[Listener, dict[tuple[str, str], bytes]] = {}  # By channel and event.
        self._reader: Reader | None = None
        self._unsent: list[News] = []
        self._presence_changed = False

    @property
    def has_work(self) -> bool:
        return bool(self._listeners or self._arrivals or self._departures)

    def admit(self, listener: Listener) -> None:
        self.places.take(listener)
        self.attendance.opened(listener.player)

    def begin(self, listener: Listener) -> None:
        """The listener is dealt to from the next round on."""
        self._arrivals.append(listener)

    def leave(self, listener: Listener) -> None:
        self.places.free(listener)
        self.attendance.closed(listener.player)
        self._departures.append(listener)

    def deal(self) -> Round:
        dealt = Round()
        newcomers = self._open_and_close()
        with self._app.app_context():
            try:
                if self._listeners:
                    self._deal(dealt)
                self.is_away = False
            except _OUT_OF_REACH:
                for each in newcomers if self.is_away else self._listeners:
                    dealt.frames[each].append(frame("away"))
                self.is_away, self._waiting = True, set(self._listeners)
            except PlaceLost:  # Those who come back catch up.
                self._end(self._listeners, dealt)
            except Exception:
                _log.exception("The news could not be dealt out.")
                self._end(self._listeners, dealt)
        if not self._listeners:
            self._reader, self._unsent = None, []
        return dealt

    def attend(self) -> None:
        """This tells the other workers who is here, and learns who is with them."""
        with self._app.app_context():
            try:
                self.attendance.report()
                if presence.CHANNEL in self._hearing and self.attendance.has_changed():
                    self._presence_changed = True
                self.attendance.note_visits()
            except _OUT_OF_REACH:
                transactions.release()

    def _open_and_close(self) -> set[Listener]:
        # They are counted first, so that no listener's leaving is taken before its arrival.
        leaving = len(self._departures)
        newcomers = {self._arrivals.popleft() for _ in range(len(self._arrivals))}
        for each in newcomers:
            self._listeners.add(each)
            if each.player:
                self._of_player.setdefault(channels.of_player(each.player.id), set()).add(each)
            self._tune(each, each.sources)
        self._waiting |= newcomers
        for _ in range(leaving):
            self._drop(self._departures.popleft())
        return newcomers & self._listeners

    def _deal(self, dealt: Round) -> None:
        """News stays in `_unsent` until every question about it has been answered."""
        self._reader = self._reader or Reader()
        self._unsent += self._reader.read()
        rechecked = {each.channel for each in self._unsent if each.event == RECHECK}
        of_players = [self._of_player.get(channel, ()) for channel in rechecked]
        self._check(self._waiting.union(*of_players), dealt)
        if self._presence_changed:
            self._presence_changed = False
            self._unsent.append(News(0, presence.CHANNEL, presence.EVENT, None, None))
        for source in {each.channel for each in self._unsent}:
            self._sift(source, dealt)

        for each in self._waiting:
            dealt.frames[each].append(frame("ready", {"channels": [*each.sources]}))
            dealt.frames[each] += [frame("closed", {"channel": name}) for name in each.refused]
            each.refused = []
        for news in self._unsent:
            if news.event != RECHECK:
                self._tell(news, dealt)
        self._waiting, self._unsent = set(), []
        for each in [*islice(self._owed, PACED_A_ROUND)]:
            owed = self._owed.pop(each).items()
            dealt.frames[each] += [told for (channel, _), told in owed if channel in each.sources]

    def _check(self, listeners: Collection[Listener], dealt: Round) -> None:
        """A stream ends with its sign-in. One that goes on may have new channels of its own."""
        players = {each: each.player for each in listeners if each.player}
        holders = sign_ins.holders({player.sign_in_id for player in players.values()})
        own = cache(lambda player_id: channels.sources(channels.own(player_id), player_id))
        for listener, player in players.items():
            if player.sign_in_id not in holders:
                self._end([listener], dealt)
            elif listener.hears_own:
                self._tune(listener, own(player.id))

    def _sift(self, source: str, dealt: Round) -> None:
        for channel, listeners in [*self._hearing.get(source, {}).items()]:
            audience = channels.audience(channel)
            for each in [each for each in listeners if each.player_id not in audience]:
                self._tune_out(each, channel)
                dealt.frames[each].append(frame("closed", {"channel": channel}))

    def _tell(self, news: News, dealt: Round) -> None:
        spared = {int(each) for each in (news.unheard_by or "").split()}
        for channel, listeners in self._hearing.get(news.channel, {}).items():
            told = frame(news.event, json.loads(news.data or "{}") | {"channel": channel})
            paced = channels.is_paced(channel)
            for each in (each for each in listeners if each.player_id not in spared):
                if paced:
                    self._owed.setdefault(each, {})[channel, news.event] = told
                else:
                    dealt.frames[each].append(told)

    def _tune(self, listener: Listener, sources: dict[str, str]) -> None:
        listener.sources = listener.sources | sources
        for channel, source in sources.items():
            self._hearing.setdefault(source, {}).setdefault(channel, set()).add(listener)

    def _tune_out(self, listener: Listener, channel: str) -> None:
        source = listener.sources.pop(channel)
        _discard(self._hearing[source], channel, listener)
        if not self._hearing[source]:
            del self._hearing[source]

    def _end(self, listeners: Iterable[Listener], dealt: Round) -> None:
        for each in [*listeners]:
            dealt.ended.add(each)
            self._drop(each)

    def _drop(self, listener: Listener) -> None:
        if listener in self._listeners:
            self._listeners.remove(listener)
            self._waiting.discard(listener)
            self._owed.pop(listener, None)
            if listener.player:
                _discard(self._of_player, channels.of_player(listener.player.id), listener)
            for channel in [*listener.sources]:
                self._tune_out(listener, channel)


def _discard(index: dict[str, set[Listener]], key: str, listener: Listener) -> None:
    index[key].discard(listener)
    if not index[key]:
        del index[key]


def init_app(app: Flask, limits: Limits) -> None:
    hub = app.extensions["hub"] = Hub(app, limits)
    app.extensions["attendance"] = hub.attendance


def of_this_app() -> Hub:
    hub: Hub = current_app.extensions["hub"]
    return hub
