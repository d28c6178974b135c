"""A line is a bad connection to the API, whose client sends again until it is answered."""

import json
from collections.abc import Iterator, Sequence
from contextlib import ExitStack, closing, suppress
from http.client import HTTPConnection, HTTPException
from random import Random
from threading import Event
from typing import Any, NamedTuple

from benchmarks.faults.journal import Journal

_PAUSE_SECONDS = 0.2
_MISHAPS = {"requests cut off": 2, "replies cut off": 6, "requests doubled": 4, "": 88}


class Reply(NamedTuple):
    status: int
    data: Any
    sent: Any


class GivenUp(Exception):
    """The run has been called off."""


class Signals(NamedTuple):
    """The bots rest unless they may `go`. They stop at `enough`, and give up if `called_off`."""

    go: Event
    enough: Event
    called_off: Event


class Line:
    """Each request goes to any of the servers' `ports`. `key` is sent as its Idempotency-Key."""

    def __init__(
        self, ports: Sequence[int], journal: Journal, chance: Random, signals: Signals
    ) -> None:
        self.ports, self.journal, self.chance, self.signals = ports, journal, chance, signals
        self.token, self.key, self.is_bad = "", "", False

    def ask(self, method: str, path: str, body: Any = None) -> Any:
        """This is for a request whose copies all get the same answer."""
        reply = self.send(method, path, body)[0]
        if reply.status >= 300:
            raise RuntimeError(f"{method} {path} answered {reply.status}: {reply.data}")
        return reply.data

    def send(self, method: str, path: str, body: Any = None, rival: Any = None) -> list[Reply]:
        """This gives one answer, or two if the request is doubled. Its twin carries any `rival`."""
        while self.signals.go.wait() and not self.signals.called_off.is_set():
            mishap = ""
            if self.is_bad and method != "GET":
                [mishap] = self.chance.choices(list(_MISHAPS), list(_MISHAPS.values()))
            if replies := list(self._try(method, path, body, rival or body, mishap)):
                return replies
            self.journal.count("requests sent again")
            if not mishap:
                self.signals.called_off.wait(_PAUSE_SECONDS)
        raise GivenUp

    def _try(self, method: str, path: str, body: Any, twin: Any, mishap: str) -> Iterator[Reply]:
        with ExitStack() as stack:
            links = []
            for each in [body, twin] if mishap == "requests doubled" else [body]:
                port = self.chance.choice(self.ports)
                link = stack.enter_context(closing(HTTPConnection("127.0.0.1", port, 60)))
                with suppress(OSError):
                    self._write(link, method, path, each, whole=mishap != "requests cut off")
                    links.append((link, each))
            if links and mishap:
                self.journal.count(mishap)
            for link, each in links:
                with suppress(OSError, HTTPException):
                    if mishap == "replies cut off" and self.chance.random() < 0.5:
                        link.sock.recv(8)  # Else it hangs up while the server is still at work.
                    if not mishap.endswith("cut off"):
                        yield from self._read(link, path, each)

    def _write(self, link: HTTPConnection, method: str, path: str, body: Any, whole: bool) -> None:
        text = b"" if body is None else json.dumps(body).encode()
        headers = {"Content-Length": str(len(text)), "Content-Type": "application/json"}
        if self.token:
            headers["Authorization"] = f"Bearer {self.token}"
        if self.key:
            headers["Idempotency-Key"] = self.key
        link.request(method, f"/api/v1{path}", text if whole else text[: len(text) // 2], headers)

    def _read(self, link: HTTPConnection, path: str, sent: Any) -> Iterator[Reply]:
        reply = link.getresponse()
        text = reply.read()
        if reply.status == 503:
            self.journal.count("answers of 503")
        elif reply.status >= 500:
            self.journal.surprises.append(f"{path} answered {reply.status}")
        else:
            yield Reply(reply.status, json.loads(text or "null"), sent)
