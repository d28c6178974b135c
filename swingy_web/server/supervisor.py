"""The supervisor keeps the workers running, and stops them when it is told to stop.

uvicorn's own restarts its workers when the terminal is closed, leaves them serving when it is
killed, and ends with a status of success when they cannot start.
"""

import errno
import logging
import multiprocessing
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from time import monotonic, sleep

from flask import Flask

from swingy_web import stopping
from swingy_web.errors import SetupError
from swingy_web.server import worker
from swingy_web.server.connection import REQUEST_SECONDS

_WATCH_SECONDS = 0.05
_RETRY_SECONDS = 5
_OPEN_FILES = 10_240  # This is the most that macOS allows. It begins at 256, and Linux at 1,024.
_KILLED = (-9, -15)  # These are the exit codes after SIGKILL and SIGTERM.

# Threads take turns under the GIL, so a heap for each would only leave more gaps. glibc would also
# learn to keep scrypt's 16 MB in a heap for good. See mallopt(3); other systems ignore these.
_MALLOC_SETTINGS = {
    "MALLOC_ARENA_MAX": "1",
    "MALLOC_MMAP_THRESHOLD_": str(2**20),
    "MALLOC_TRIM_THRESHOLD_": str(2**21),
}
_log = logging.getLogger(__name__)
_spawn = multiprocessing.get_context("spawn")


def listen(host: str, port: int) -> socket.socket:
    """The workers share this socket, so a connection waits in it while one is replaced."""
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        listener = socket.create_server(
            address, family=family, backlog=worker.BACKLOG, dualstack_ipv6=address[0] == "::"
        )
    except (OSError, ValueError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise SetupError(
            f"Cannot listen on {host}:{port}: {error}. Check --host and --port."
        ) from None
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def run(
    make_app: Callable[[], Flask],
    listener: socket.socket,
    count: int,
    on_start: Callable[[], None] = lambda: None,
    request_seconds: float = REQUEST_SECONDS,
) -> None:
    """This serves until it is told to stop, and calls `on_start` when the workers are ready.

    Each worker is a new Python that makes its own application, so `make_app` must pickle.
    """
    _allow_many_connections()
    for name, value in _MALLOC_SETTINGS.items():  # The workers inherit these.
        os.environ.setdefault(name, value)
    workers = [_Worker(make_app, listener, request_seconds) for _ in range(count)]
    stops: list[int] = []
    started = False
    with stopping.handled_by(lambda number, _: stops.append(number)):
        try:
            while not stops:
                for each in workers:
                    each.keep_running()
                if all(each.failed for each in workers):
                    raise SetupError("No worker could start. The cause is above.")
                if not started and all(each.ready or each.failed for each in workers):
                    started = True
                    on_start()
                sleep(_WATCH_SECONDS)
        finally:
            listener.close()
            for each in workers:
                each.ask_to_stop()
            for each in workers:
                each.wait()


class _Worker:
    """This is one place for a worker, which one process after another fills."""

    def __init__(self, *arguments: object) -> None:
        self.ready = False
        self.failed = False  # The last process ended by an error of its own before it was ready.
        self._arguments = arguments
        self._process: multiprocessing.process.BaseProcess | None = None
        self._next_start = monotonic()

    def keep_running(self) -> None:
        if self._process is None:
            if monotonic() >= self._next_start:
                self._start()
            return
        status = self._process.exitcode
        with suppress(EOFError, OSError):
            if self._line.poll():
                self.ready, self.failed = self._line.recv(), False
        if status is not None:
            self.failed = not self.ready and status not in _KILLED
            self._next_start = monotonic() + (_RETRY_SECONDS if self.failed else 0)
            self._line.close()
            self._process, self.ready = None, False
            _log.warning("A worker has ended with status %d.", status)

    def ask_to_stop(self) -> None:
        if self._process:
            self._line.close()

    def wait(self) -> None:
        if self._process:
            self._process.join(worker.STOPPING_SECONDS)
            self._process.kill()
            self._process.join()

    def _start(self) -> None:
        self._line, far_end = _spawn.Pipe()
        process = _spawn.Process(target=worker.work, args=(far_end, *self._arguments))
        # The process inherits this, so Ctrl-C prints no traceback while it is still loading.
        with far_end, stopping.handled_by(signal.SIG_IGN, [signal.SIGINT]):
            process.start()
        self._process = process


def _allow_many_connections() -> None:
    """Each connection is an open file. The workers inherit the limit."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if soft < _OPEN_FILES:
            resource.setrlimit(resource.RLIMIT_NOFILE, (min(_OPEN_FILES, hard), hard))
