"""A slow line: a relay on loopback that delays each direction, and keeps its order."""

import socket
import time
from contextlib import suppress
from queue import SimpleQueue
from random import Random
from socketserver import BaseRequestHandler, ThreadingTCPServer
from threading import Thread

from tests.rigs.server import Server


class Relay(ThreadingTCPServer):
    """It stands in for its server. A round trip takes `trip` seconds, give or take `jitter`."""

    daemon_threads = True

    def __init__(self, server: Server) -> None:
        super().__init__(("127.0.0.1", 0), _Line)
        self.onward, self.database = ("127.0.0.1", server.port), server.database
        self.url = f"http://127.0.0.1:{self.server_address[1]}"
        self.trip = self.jitter = 0.0
        self._chance = Random(1)

    def __enter__(self) -> "Relay":
        Thread(target=self.serve_forever, daemon=True).start()
        return self

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()

    def carry(self, source: socket.socket, sink: socket.socket) -> None:
        """This passes on all that `source` sends, until it hangs up."""
        sink.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
        under_way = SimpleQueue[tuple[float, bytes]]()
        (delivery := Thread(target=_deliver, args=(under_way, sink), daemon=True)).start()
        with suppress(OSError):
            while data := source.recv(65536):
                delay = (self.trip + self._chance.uniform(-self.jitter, self.jitter)) / 2
                under_way.put((time.monotonic() + delay, data))
        under_way.put((0, b""))
        delivery.join()


class _Line(BaseRequestHandler):
    server: Relay

    def handle(self) -> None:
        with socket.create_connection(self.server.onward) as onward:
            back = Thread(target=self.server.carry, args=(onward, self.request), daemon=True)
            back.start()
            self.server.carry(self.request, onward)
            back.join()


def _deliver(under_way: SimpleQueue[tuple[float, bytes]], sink: socket.socket) -> None:
    with suppress(OSError):
        for due, data in iter(under_way.get, (0, b"")):
            time.sleep(max(0, due - time.monotonic()))
            sink.sendall(data)
        sink.shutdown(socket.SHUT_WR)
