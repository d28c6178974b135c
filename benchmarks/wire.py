"""This client sends Chromium's requests, and is light enough to share its cores with the server."""

import asyncio
import gzip
import re
import resource
from collections.abc import Mapping
from contextlib import suppress
from time import perf_counter
from typing import NamedTuple
from urllib.parse import urlencode

from swingy_web.server.connection import REQUEST_SECONDS

_HEADERS = {
    "Connection": "keep-alive",
    "User-Agent": "Mozilla/5.0 (X11; Linux x86_64) AppleWebKit/537.36 (KHTML, like Gecko) "
    "Chrome/156.0.0.0 Safari/537.36",
    "Accept": "text/html",
    "Accept-Encoding": "gzip, deflate, br, zstd",
    "Accept-Language": "en-US,en;q=0.9",
    "sec-ch-ua": '"Not:A-Brand";v="8", "Chromium";v="156"',
    "sec-ch-ua-mobile": "?0",
    "sec-ch-ua-platform": '"Linux"',
    "Sec-Fetch-Site": "same-origin",
    "Sec-Fetch-Mode": "same-origin",
    "Sec-Fetch-Dest": "empty",
}
_LENGTH = re.compile(rb"\r\ncontent-length: (\d+)", re.IGNORECASE)
_TURN = re.compile(r'name="turn" value="(\d+)"')


def allow_connections(count: int) -> None:
    files, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
    resource.setrlimit(resource.RLIMIT_NOFILE, (max(files, count + 200), most_files))


class Reply(NamedTuple):
    head: bytes
    body: bytes
    seconds: float

    @property
    def status(self) -> int:
        return int(self.head[9:12])

    @property
    def size(self) -> int:
        return len(self.head) + len(self.body)

    @property
    def text(self) -> str:
        return (
            gzip.decompress(self.body) if self.header("content-encoding") else self.body
        ).decode()

    @property
    def turn(self) -> int | None:
        found = _TURN.search(self.text)
        return int(found[1]) if found else None

    def header(self, name: str) -> str:
        found = re.search(f"\r\n{name}: ([^\r]*)", self.head.decode(), re.IGNORECASE)
        return found[1] if found else ""

    def expect(self, status: int, turn: int | None = None) -> "Reply":
        """A figure that counted failures would mean nothing, so one ends the benchmark."""
        if self.status != status:
            raise RuntimeError(f"Expected {status}, got {self.status}: {self.text[-500:]}")
        if turn is not None and self.turn != turn:
            raise RuntimeError(f"The reply does not show turn {turn}")
        return self


class Line:
    """A line is one browser's connection to a loopback server, with its cookie and form token."""

    _reader: asyncio.StreamReader
    _writer: asyncio.StreamWriter

    def __init__(self, port: int, cookie: str = "", csrf_token: str = "") -> None:
        self.port, self.cookie, self.csrf_token = port, cookie, csrf_token

    async def __aenter__(self) -> "Line":
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", self.port)
        self._used_at = perf_counter()
        return self

    async def __aexit__(self, *_: object) -> None:
        self._writer.close()

    async def send(self, request: bytes) -> Reply:
        began = perf_counter()
        if began - self._used_at > REQUEST_SECONDS / 2:  # The server closes idle connections.
            self._writer.close()
            await self.__aenter__()
        self._used_at = began
        self._writer.write(request)
        async with asyncio.timeout(60):
            head = await self._reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(head)
            assert length or head[9:12] == b"204", head
            body = await self._reader.readexactly(int(length[1])) if length else b""
        return Reply(head, body, perf_counter() - began)

    async def visit(self, path: str, form: dict[str, str] | None = None) -> Reply:
        """This gets a page or posts a plain form. Unlike `send`, it keeps the cookie and token."""
        reply = await self.send(self.request(path, form))
        self.cookie = reply.header("set-cookie").partition(";")[0] or self.cookie
        if token := re.search(r'name="csrf_token" value="([^"]+)"', reply.text):
            self.csrf_token = token[1]
        return reply

    def stream(self, channels: str = "") -> bytes:
        return self.request(f"/live?channels={channels}", None, {"Accept": "text/event-stream"})

    def turn(self, mission_id: str, turn: int, command: str) -> bytes:
        page, form = f"/missions/{mission_id}", {"turn": str(turn), "command": command}
        return self.request(f"{page}/turns", form, self._htmx(page))

    def steps(self, mission_id: str, turn: int, commands: list[str]) -> bytes:
        page, form = f"/missions/{mission_id}", {"turn": str(turn), "commands": "\n".join(commands)}
        return self.request(f"{page}/turns", form, self._htmx(page))

    def poll(self, page: str, turn: int) -> bytes:
        return self.request(f"{page}/news?turn={turn}&heard=0", None, self._htmx(page))

    def _htmx(self, page: str) -> dict[str, str]:
        origin = f"http://127.0.0.1:{self.port}"
        return {
            "HX-Request": "true",
            "HX-Request-Type": "partial",
            "HX-Source": "form#turn",
            "HX-Target": "form#turn",
            "HX-Current-URL": origin + page,
            "Origin": origin,
            "Referer": origin + page,
        }

    def request(
        self, path: str, form: dict[str, str] | None = None, more: Mapping[str, str] = {}
    ) -> bytes:
        headers = {"Host": f"127.0.0.1:{self.port}", **_HEADERS, **more, "Cookie": self.cookie}
        body = urlencode({"csrf_token": self.csrf_token, **form}) if form else ""
        if form:
            headers["Content-Type"] = "application/x-www-form-urlencoded;charset=UTF-8"
            headers["Content-Length"] = str(len(body))
        lines = "".join(f"{name}: {value}\r\n" for name, value in headers.items())
        return f"{'POST' if form else 'GET'} {path} HTTP/1.1\r\n{lines}\r\n{body}".encode()


class Stream:
    """A stream has a connection of its own. `stirred` is set when a turn is heard of."""

    def __init__(self) -> None:
        self.stirred = asyncio.Event()
        self._reading: asyncio.Task[None] | None = None

    async def open(self, line: Line, channels: str = "") -> None:
        """It takes the place of the one that was open."""
        self.close()
        reader, self._writer = await asyncio.open_connection("127.0.0.1", line.port)
        self._writer.write(line.stream(channels))
        async with asyncio.timeout(60):
            Reply(await reader.readuntil(b"\r\n\r\n"), b"", 0).expect(200)
        self._reading = asyncio.create_task(self._read(reader))

    def check(self) -> None:
        if self._reading is None or self._reading.done():
            raise RuntimeError("A stream has ended")

    def close(self) -> None:
        if self._reading:
            self._reading.cancel()
            self._writer.close()

    async def _read(self, reader: asyncio.StreamReader) -> None:
        """A chunk of length 0 ends the reply."""
        with suppress(OSError):
            while (line := await reader.readline()) not in (b"", b"0\r\n"):
                if line in (b"event: turn\n", b"event: ready\n"):
                    self.stirred.set()
