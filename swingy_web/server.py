"""Runs the application under granian."""

import errno
import gc
import multiprocessing
import os
import socket
from collections.abc import Callable
from contextlib import suppress
from functools import partial
from threading import Thread
from time import sleep
from typing import Any

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from swingy_web.errors import SetupError
from swingy_web.store.engines import CONNECTIONS

_BACKLOG = 4096  # Shared out among the workers, it also caps their open connections.


def claim(host: str, port: int) -> str:
    """The address to listen on, once it is known to be free.

    granian itself would share a port with another Swingy, and say nothing.
    """
    try:
        found = socket.getaddrinfo(host, port, type=socket.SOCK_STREAM)
        family, *_, address = min(found, key=lambda each: each[0] != socket.AF_INET)
        socket.create_server(address, family=family).close()
    except (OSError, UnicodeError) as error:
        if getattr(error, "errno", None) == errno.EADDRINUSE:
            raise SetupError(
                f"Port {port} is in use. Stop what is using it, or choose another with --port."
            ) from None
        raise SetupError(
            f"Cannot listen on {host}:{port}: {error}. Check --host and --port."
        ) from None
    return str(address[0])


def run(make_app: Callable[[], Any], address: str, port: int, workers: int) -> None:
    """Until it is interrupted. Each worker makes its own application, so `make_app` must pickle."""
    Granian(
        "swingy",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        workers=workers,
        blocking_threads=CONNECTIONS,
        backlog=_BACKLOG,
        respawn_failed_workers=True,
        workers_kill_timeout=3,
        log_level=LogLevels.error,
    ).serve(target_loader=partial(_start_worker, make_app), wrap_loader=False)


def wait_until_listening(address: str, port: int, tries: int = 300) -> None:
    for _ in range(tries):
        with suppress(OSError), socket.create_connection((address, port), timeout=1):
            return
        sleep(0.1)


def _start_worker(make_app: Callable[[], Any]) -> Any:
    if parent := multiprocessing.parent_process():
        Thread(target=_follow, args=[parent], daemon=True).start()
    app = make_app()
    # What is loaded by now lives for good, and a request leaves few cycles behind.
    gc.freeze()
    gc.set_threshold(20_000)
    return app


def _follow(parent: multiprocessing.process.BaseProcess) -> None:
    """A worker that outlived a killed server would keep its port."""
    parent.join()
    os._exit(1)
