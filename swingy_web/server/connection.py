"""This sets the limits on one connection, which uvicorn leaves to a proxy.

A request must arrive whole within a time, and its headers within a size. uvicorn tells an
application nothing until the headers are complete, so the limits are added to its protocol.
"""

import asyncio
from collections.abc import Callable
from enum import Enum, auto
from http import HTTPStatus
from typing import Any

from uvicorn.protocols.http.auto import AutoHTTPProtocol

REQUEST_SECONDS = 20
LARGEST_HEAD = 64 * 1024


class _Phase(Enum):
    IDLE = auto()
    HEAD = auto()
    BODY = auto()
    REFUSAL = auto()
    ANSWER = auto()


class Connection(AutoHTTPProtocol):  # type: ignore[valid-type, misc]
    """The front finds it in `scope["state"]`, and tells it how far a request has come."""

    seconds: float = REQUEST_SECONDS

    @classmethod
    def limited_to(cls, seconds: float) -> type["Connection"]:
        return type(cls.__name__, (cls,), {"seconds": seconds})

    def __init__(self, *, app_state: dict[str, Any], **options: Any) -> None:
        super().__init__(app_state=app_state | {"connection": self}, **options)
        self._phase, self._head_bytes = _Phase.IDLE, 0
        self._reading: asyncio.TimerHandle | None = None
        self._writing: asyncio.TimerHandle | None = None
        self._stopping = False
        self._end_stream: Callable[[], None] | None = None

    def begin_body(self) -> None:
        self._phase, self._head_bytes = _Phase.BODY, 0
        self._start_clock()

    def begin_refusal(self) -> None:
        """The client may go on sending, but only for the rest of its time."""
        self._phase = _Phase.REFUSAL

    def begin_answer(self) -> None:
        self._phase = _Phase.ANSWER
        self._stop_clock()

    def begin_stream(self, end: Callable[[], None]) -> None:
        """This answer would never end by itself, so a server that is stopping calls `end`."""
        self._end_stream = end
        if self._stopping:
            end()

    def drop_if_stalled(self) -> None:
        if self._writing:
            self._transport.abort()

    def end_answer(self) -> None:
        """uvicorn closes a connection that now stays idle."""
        self._phase, self._end_stream = _Phase.IDLE, None

    def is_open(self) -> bool:
        return not self._transport.is_closing()

    def connection_made(self, transport: asyncio.Transport) -> None:
        super().connection_made(transport)
        self._transport = transport
        self._start_clock()

    def data_received(self, data: bytes) -> None:
        if self._phase is _Phase.IDLE:
            self._phase = _Phase.HEAD
            self._start_clock()
        if self._phase in (_Phase.HEAD, _Phase.ANSWER):  # The next request may come early.
            if self._head_bytes > LARGEST_HEAD:
                self._drop(HTTPStatus.REQUEST_HEADER_FIELDS_TOO_LARGE, "has too many headers")
                return
            self._head_bytes += len(data)
        super().data_received(data)

    def eof_received(self) -> None:
        self._drop(HTTPStatus.BAD_REQUEST, "could not be read")

    def pause_writing(self) -> None:
        """A client that stops reading is dropped like one that stops sending."""
        self._writing = asyncio.get_running_loop().call_later(self.seconds, self._transport.abort)
        super().pause_writing()

    def resume_writing(self) -> None:
        if self._writing:
            self._writing.cancel()
        self._writing = None
        super().resume_writing()

    def shutdown(self) -> None:
        """A server that is stopping waits only for the requests that it is answering."""
        self._stopping = True
        if self._phase is _Phase.ANSWER:
            super().shutdown()
            if self._end_stream:
                self._end_stream()
        else:
            self._transport.close()

    def connection_lost(self, exc: Exception | None) -> None:
        self._stop_clock()
        super().connection_lost(exc)

    def _stop_clock(self) -> None:
        if self._reading:
            self._reading.cancel()
        self._reading = None

    def _start_clock(self) -> None:
        self._reading = self._reading or asyncio.get_running_loop().call_later(
            self.seconds, self._drop, HTTPStatus.REQUEST_TIMEOUT, "took too long to arrive"
        )

    def _drop(self, status: HTTPStatus, fault: str) -> None:
        if self._phase in (_Phase.HEAD, _Phase.BODY) and self.is_open():
            text = f"The request {fault}, so nothing was changed."
            self._transport.write(
                f"HTTP/1.1 {status.value} {status.phrase}\r\nConnection: close\r\n"
                f"Content-Type: text/plain\r\nContent-Length: {len(text)}\r\n\r\n{text}".encode()
            )
        self._transport.close()
