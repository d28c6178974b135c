"""Runs the application under granian."""

import errno
import gc
import logging
import multiprocessing
import os
import socket
from collections.abc import Callable
from concurrent.futures import ProcessPoolExecutor
from contextlib import suppress
from functools import partial
from threading import Thread
from time import monotonic, sleep
from typing import Any, TypeVar

from granian import Granian
from granian.constants import HTTPModes, Interfaces
from granian.log import LogLevels

from swingy_web import heap
from swingy_web.errors import SetupError
from swingy_web.store.engines import CONNECTIONS

T = TypeVar("T")

_BACKLOG = 4096  # Shared out among the workers, it also caps their open connections.
_WATCH_SECONDS = 0.1
_STARTING_SECONDS = 5

_log = logging.getLogger(__name__)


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


def apart(work: Callable[[], T]) -> T:
    """In a process of its own, since workers are forked with all that this one has loaded."""
    with ProcessPoolExecutor(1, initializer=_end_with_parent) as process:
        return process.submit(work).result()


def run(
    make_app: Callable[[], Any],
    address: str,
    port: int,
    workers: int,
    on_start: Callable[[], None] = lambda: None,
) -> None:
    """Until it is interrupted. Each worker makes its own application, so `make_app` must pickle.

    `on_start` is called once the workers are forked, and so may start a thread.
    """
    supervisor = _Supervisor(
        "swingy",
        address=address,
        port=port,
        interface=Interfaces.WSGI,
        http=HTTPModes.http1,
        workers=workers,
        blocking_threads=CONNECTIONS,
        backlog=_BACKLOG,
        workers_kill_timeout=3,
        log_level=LogLevels.error,
    )
    supervisor.on_start = on_start
    supervisor.serve(target_loader=partial(_start_worker, make_app), wrap_loader=False)


def wait_until_listening(address: str, port: int, tries: int = 300) -> None:
    for _ in range(tries):
        with suppress(OSError), socket.create_connection((address, port), timeout=1):
            return
        sleep(0.1)


class _Supervisor(Granian):  # type: ignore[valid-type, misc]
    """Replaces dead workers, however often they die.

    granian's own loop ends the server when a new worker dies within 5.5 seconds. It also watches
    each from a thread, and a worker forked meanwhile can inherit a lock that nobody will release.
    """

    on_start: Callable[[], None]

    def _spawn_worker(self, *args: Any, **kwargs: Any) -> Any:
        worker: Any = super()._spawn_worker(*args, **kwargs)
        worker._watch = lambda: None
        return worker

    def _serve_loop(self, spawn_target: Any, target_loader: Any) -> None:
        self.on_start()
        while not self.interrupt_signal:
            if all(map(_failed_to_start, self.wrks)):
                raise SetupError("No worker could start. The cause is above.")
            for worker in list(self.wrks):
                if not (worker.is_alive() or _failed_to_start(worker) or self.interrupt_signal):
                    _log.warning("Worker %d has ended, and another starts.", worker.idx + 1)
                    self._respawn_workers([worker.idx], spawn_target, target_loader)
            if self.reload_signal:
                self._reload(spawn_target, target_loader)
            sleep(_WATCH_SECONDS)


def _failed_to_start(worker: Any) -> bool:
    """By an error of its own, not by a signal. It is tried again a few seconds later."""
    status = getattr(worker.inner, "exitcode", None) or 0
    return status > 0 and monotonic() - worker.birth < _STARTING_SECONDS


def _start_worker(make_app: Callable[[], Any]) -> Any:
    heap.keep_small()
    _end_with_parent()
    app = make_app()
    # What is loaded by now lives for good, and a request leaves few cycles behind.
    gc.freeze()
    gc.set_threshold(3000)
    return app


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        Thread(target=_follow, args=[parent], daemon=True).start()


def _follow(parent: multiprocessing.process.BaseProcess) -> None:
    """A worker that outlived a killed server would keep its port."""
    parent.join()
    os._exit(1)
