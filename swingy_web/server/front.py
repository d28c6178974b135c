"""This ASGI layer stands before the plain WSGI application.

A slow client costs no thread here: a request is read whole on the event loop, and only then makes
one hop to a thread. A reply that comes in parts makes one more hop for each. A stream of news
makes none: `streams.py` holds it.
"""

import asyncio
import sys
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextvars import Context
from io import BytesIO
from typing import Any
from urllib.parse import unquote_to_bytes
from wsgiref.types import WSGIApplication, WSGIEnvironment

from swingy_web.news.listeners import Listener
from swingy_web.server.connection import Connection
from swingy_web.server.streams import HELD, Streams

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]


class Front:
    """A request that carries a password gets one of the `password_threads`.

    It may wait long for its hash, and a class that signs in must leave the turns their threads.
    """

    def __init__(
        self,
        app: WSGIApplication,
        streams: Streams,
        threads: int,
        password_threads: int,
        largest_body: int,
    ) -> None:
        self._app, self._streams, self._largest_body = app, streams, largest_body
        self._threads = ThreadPoolExecutor(threads)
        self._password_threads = ThreadPoolExecutor(password_threads)

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        """A stream is held out here, so that the rest of its request is not kept with it."""
        connection: Connection = scope["state"]["connection"]
        held: list[Listener] = []
        self._streams.start()
        try:
            if head := await self._serve(_environ(scope) | {HELD: held}, connection, receive, send):
                gone = asyncio.create_task(_disconnection(receive))
                await self._streams.hold(held[0], connection, head, send, gone)
                connection.end_answer()
        finally:
            for listener in held:
                self._streams.release(listener)

    async def _serve(
        self, environ: WSGIEnvironment, connection: Connection, receive: Receive, send: Send
    ) -> Message | None:
        """This answers the request, or else gives the head of the stream that is to answer it."""
        connection.begin_body()
        await self._read_body(environ, receive)
        if not connection.is_open():  # It was cut short, and the stump of a command can be valid.
            await _disconnection(receive)
        elif int(environ["CONTENT_LENGTH"]) > self._largest_body:
            connection.begin_refusal()
            del environ[HELD]
            await self._answer(environ, receive, _lingering(send, receive))
        else:
            connection.begin_answer()
            if head := await self._answer(environ, receive, send):
                return head
            connection.end_answer()
        return None

    async def _read_body(self, environ: WSGIEnvironment, receive: Receive) -> None:
        """Of a body that is too large the application gets only the length, and it refuses that."""
        length, body, more = int(environ.get("CONTENT_LENGTH", 0)), bytearray(), True
        while more and length <= self._largest_body:
            message = await receive()
            body += message.get("body", b"")
            length, more = len(body), message.get("more_body", False)
        environ["CONTENT_LENGTH"] = str(length)
        environ["wsgi.input"] = BytesIO(body if length <= self._largest_body else b"")

    async def _answer(
        self, environ: WSGIEnvironment, receive: Receive, send: Send
    ) -> Message | None:
        reply, context = _Reply(), Context()
        has_password = b"password" in environ["wsgi.input"].getvalue()
        threads = self._password_threads if has_password else self._threads

        def in_thread(work: Callable[..., Any], *arguments: Any) -> Awaitable[Any]:
            """The threads may differ, so the context carries Flask's request between them."""
            loop = asyncio.get_running_loop()
            return loop.run_in_executor(threads, context.run, work, *arguments)

        part = await in_thread(reply.begin, self._app, environ)
        if environ.get(HELD) and reply.head["status"] == 200:  # Its body is empty, and closed.
            return reply.head
        gone = None if reply.ended else asyncio.create_task(_disconnection(receive))
        try:
            await send(reply.head)
            while gone and not (reply.ended or gone.done()):
                await send({"type": "http.response.body", "body": part, "more_body": True})
                part = await in_thread(reply.next_part)
            await send({"type": "http.response.body", "body": part})
        finally:
            if gone:
                gone.cancel()
            if not reply.ended:
                await in_thread(reply.close)
        return None


class _Reply:
    """This is what the application answers. Its methods run in a thread."""

    def __init__(self) -> None:
        self.ended = False
        self._bytes_left: int | None = None

    def begin(self, app: WSGIApplication, environ: WSGIEnvironment) -> bytes:
        self._body = app(environ, self._start)
        self._parts = iter(self._body)
        return self.next_part()

    def next_part(self) -> bytes:
        """A reply that has reached its stated length ends at once, which spares a second hop."""
        try:
            part = next(self._parts, None)
        except BaseException:
            self.close()
            raise
        if part and self._bytes_left is not None:
            self._bytes_left -= len(part)
        if part is None or self._bytes_left == 0:
            self.close()
        return bytes(part or b"")

    def close(self) -> None:
        self.ended = True
        if hasattr(self._body, "close"):
            self._body.close()

    def _start(self, status: str, headers: list[tuple[str, str]], exc_info: object = None) -> Any:
        encoded = [(name.lower().encode(), value.encode("latin-1")) for name, value in headers]
        self.head = {"type": "http.response.start", "status": int(status[:3]), "headers": encoded}
        stated = dict(encoded).get(b"content-length")
        self._bytes_left = int(stated) if stated else None


def _environ(scope: Message) -> WSGIEnvironment:
    host, port = scope["server"] or ("", 0)
    environ: WSGIEnvironment = {
        "REQUEST_METHOD": scope["method"],
        "SCRIPT_NAME": "",
        "PATH_INFO": unquote_to_bytes(scope["raw_path"]).decode("latin-1"),
        "QUERY_STRING": scope["query_string"].decode("latin-1"),
        "SERVER_NAME": host,
        "SERVER_PORT": str(port),
        "SERVER_PROTOCOL": f"HTTP/{scope['http_version']}",
        # A socket for both kinds of address writes IPv4 ones as IPv6, all in one /64.
        "REMOTE_ADDR": scope["client"][0].removeprefix("::ffff:") if scope["client"] else "",
        "wsgi.version": (1, 0),
        "wsgi.url_scheme": scope["scheme"],
        "wsgi.errors": sys.stderr,
        "wsgi.multithread": True,
        "wsgi.multiprocess": True,
        "wsgi.run_once": False,
    }
    for name, value in scope["headers"]:
        # With underscores, a client's header could pass for one that the proxy sets.
        if b"_" in name or name == b"transfer-encoding":
            continue
        key, text = name.decode("latin-1").upper().replace("-", "_"), value.decode("latin-1")
        key = key if key in ("CONTENT_TYPE", "CONTENT_LENGTH") else f"HTTP_{key}"
        separator = "; " if key == "HTTP_COOKIE" else ","
        environ[key] = environ[key] + separator + text if key in environ else text
    return environ


def _lingering(send: Send, receive: Receive) -> Send:
    """A refusal is sent at once, and the connection stays open while the body is thrown away.

    A client that is still sending would otherwise see a broken connection, and not the refusal.
    """

    async def send_and_linger(message: Message) -> None:
        if message["type"] == "http.response.start":
            await send(message | {"headers": [*message["headers"], (b"connection", b"close")]})
        else:
            await send(message | {"more_body": True})
            if not message.get("more_body"):
                await _disconnection(receive)

    return send_and_linger


async def _disconnection(receive: Receive) -> None:
    while (await receive())["type"] != "http.disconnect":
        pass
