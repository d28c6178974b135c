"""A worker is one process, which runs the application under uvicorn."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection as Line
from threading import Thread
from time import sleep

import uvicorn
from flask import Flask

from swingy_web import stopping
from swingy_web.accounts.credentials import MOST_WAITING
from swingy_web.database.engines import CONNECTIONS
from swingy_web.news.hub import Hub
from swingy_web.server.connection import Connection
from swingy_web.server.front import Front
from swingy_web.server.requests import MAX_BODY_BYTES
from swingy_web.server.streams import Streams

BACKLOG = 4096
STOPPING_SECONDS = 5
_FINISHING_SECONDS = 3
_SELECTED_FILES = 512  # The event loop can watch no more sockets than this on Windows.


def work(
    line: Line,
    make_app: Callable[[], Flask],
    listener: socket.socket,
    request_seconds: float,
) -> None:
    """The worker says on `line` that it is ready, and stops when the other end is closed."""
    for each in stopping.SIGNALS:  # While it serves, uvicorn takes Ctrl-C and SIGTERM itself.
        signal.signal(each, signal.SIG_IGN)
    app = make_app()
    config = uvicorn.Config(
        Front(app, _streams(app), CONNECTIONS, CONNECTIONS + MOST_WAITING, MAX_BODY_BYTES),
        http=Connection.limited_to(request_seconds),
        # Windows' usual event loop cannot share a socket with other processes.
        loop="asyncio:SelectorEventLoop" if sys.platform == "win32" else "auto",
        ws="none",
        lifespan="off",
        proxy_headers=False,  # The application trusts them only if the settings name a proxy.
        server_header=False,
        access_log=False,
        log_level="error",
        backlog=BACKLOG,
        timeout_keep_alive=round(request_seconds),
        timeout_graceful_shutdown=_FINISHING_SECONDS,
    )
    config.load()
    server = uvicorn.Server(config)
    # What is loaded by now lives for good, and a request leaves few cycles behind.
    gc.freeze()
    gc.set_threshold(3000)
    Thread(target=_follow, args=[line, server], daemon=True).start()
    server.run([listener])


def _streams(app: Flask) -> Streams:
    """Streams get at most half of the open files, so that requests always find one."""
    hub: Hub = app.extensions["hub"]
    files = _SELECTED_FILES
    if sys.platform != "win32":
        import resource

        files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    hub.places.most = min(hub.places.most, files // 2)
    return Streams(hub)


def _follow(line: Line, server: uvicorn.Server) -> None:
    """The line also closes when the supervisor is killed, so no worker stays on with the port."""
    with suppress(EOFError, OSError):
        line.send(True)
        line.recv()
    server.should_exit = True
    sleep(STOPPING_SECONDS)
    os._exit(1)  # A request is stuck, and `sys.exit` would end only this thread.
