"""Flask decides who may open a stream, and the front then holds it with no thread."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from time import monotonic
from typing import Any

from flask import Response, request

from swingy_web.accounts.sign_ins import Player
from swingy_web.database import clock
from swingy_web.news import hub
from swingy_web.news.hub import Hub
from swingy_web.news.listeners import Listener, frame
from swingy_web.server.connection import Connection
from swingy_web.server.requests import caller

HELD = "swingy.listeners"
"""The front puts a list in the environ under this key, and holds the stream that is added to it."""

ROUND_SECONDS = 0.1
PING_SECONDS = 20  # A proxy commonly gives up after 60 seconds of silence.
MOST_UNSENT = 256 * 1024
# Opening a stream is a use of its sign-in, so none can expire within this.
LONGEST_SECONDS = clock.DAY
_ATTENDANCE_SECONDS = _AWAY_SECONDS = 1

_log = logging.getLogger(__name__)


class EventStream(Response):
    default_mimetype = "text/event-stream"


def reply(player: Player | None, named: str) -> EventStream:
    """`named` lists channels, with commas between. Without the front, the stream ends at once."""
    listener = Listener(player, caller().network, named.split(",") if named else [])
    if HELD in request.environ and request.method == "GET":
        hub.of_this_app().admit(listener)
        request.environ[HELD].append(listener)
    # The header tells nginx to pass each event on as it comes.
    return EventStream(iter(()), headers={"X-Accel-Buffering": "no"})


class _Stream:
    """This holds what is yet to be sent to one listener."""

    def __init__(self, connection: Connection) -> None:
        self.unsent, self.stirred = bytearray(), asyncio.Event()
        self.begun = self.ended = False
        self._connection = connection
        self.opened_at = monotonic()

    def add(self, frames: bytes) -> None:
        if len(self.unsent) + len(frames) > MOST_UNSENT:
            self.unsent.clear()
            self.end()
        elif not self.ended:
            self.unsent += frames
            self.stirred.set()

    def end(self) -> None:
        if not self.ended:
            self.ended = True
            self.stirred.set()
            self._connection.drop_if_stalled()


class Streams:
    """These are the open streams of one worker. All of it runs on the event loop."""

    def __init__(self, worker_hub: Hub) -> None:
        self._hub = worker_hub
        # Attendance writes, and may wait for a lock. So the news has a thread of its own.
        self._threads = ThreadPoolExecutor(2)
        self._open: dict[Listener, _Stream] = {}
        self._tasks: list[asyncio.Task[None]] = []

    def start(self) -> None:
        self._tasks = self._tasks or [
            asyncio.create_task(_repeat(self._deal, ROUND_SECONDS)),
            asyncio.create_task(_repeat(self._attend, _ATTENDANCE_SECONDS)),
            asyncio.create_task(_repeat(self._ping, PING_SECONDS)),
        ]

    async def hold(
        self,
        listener: Listener,
        connection: Connection,
        head: dict[str, Any],
        send: Callable[[dict[str, Any]], Awaitable[None]],
        gone: asyncio.Task[None],
    ) -> None:
        """The head waits for the first event, so a client that has it misses nothing after it."""
        stream = self._open[listener] = _Stream(connection)
        gone.add_done_callback(lambda _: stream.end())
        connection.begin_stream(stream.end)
        self._hub.begin(listener)
        try:
            await stream.stirred.wait()
            stream.begun = True
            await send(head)
            while not stream.ended:
                await stream.stirred.wait()
                stream.stirred.clear()
                part, stream.unsent = bytes(stream.unsent), bytearray()
                await send({"type": "http.response.body", "body": part, "more_body": True})
            await send({"type": "http.response.body", "body": bytes(stream.unsent)})
        finally:
            gone.cancel()
            del self._open[listener]

    def release(self, listener: Listener) -> None:
        self._hub.leave(listener)

    async def _deal(self) -> None:
        if self._hub.has_work:
            dealt = await asyncio.get_running_loop().run_in_executor(self._threads, self._hub.deal)
            for listener in dealt.frames.keys() & self._open.keys():
                self._open[listener].add(b"".join(dealt.frames[listener]))
            for listener in dealt.ended & self._open.keys():
                self._open[listener].end()
            if self._hub.is_away:
                await asyncio.sleep(_AWAY_SECONDS)

    async def _attend(self) -> None:
        if self._hub.has_work or self._hub.attendance.has_work:
            await asyncio.get_running_loop().run_in_executor(self._threads, self._hub.attend)

    async def _ping(self) -> None:
        """A screen that hears no ping knows that its stream is dead."""
        ping, too_old = frame("ping"), monotonic() - LONGEST_SECONDS
        for stream in [*self._open.values()]:
            if stream.opened_at < too_old:
                stream.end()
            elif stream.begun:
                stream.add(ping)


async def _repeat(work: Callable[[], Awaitable[None]], seconds: float) -> None:
    while True:
        await asyncio.sleep(seconds)
        try:
            await work()
        except Exception:
            _log.exception("The streams' work has failed, and goes on.")
