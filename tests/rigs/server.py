"""`swingy serve` as a process of its own."""

import json
import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from pathlib import Path

import httpx
from sqlalchemy import URL

from tests.rigs.ports import free_port, wait_until


class Server:
    command: Sequence[str] = (sys.executable, "-m", "swingy_web")

    def __init__(self, database: URL, folder: Path, workers: int = 2, **settings: object) -> None:
        self.database, self.folder, self.workers = database, folder, workers
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.log = folder / f"server-{self.port}.log"
        self._config = folder / f"config-{self.port}.json"
        self._config.write_text(json.dumps(settings))

    def __enter__(self) -> "Server":
        self.start()
        return self

    def __exit__(self, *_: object) -> None:
        self.stop()

    def start(self) -> None:
        self.launch()
        self.wait_until_healthy()

    def launch(self) -> None:
        options = ["--port", self.port, "--workers", self.workers, "--config", self._config]
        environment = os.environ | {
            "SWINGY_DATABASE_URL": self.database.render_as_string(False),
            "PYTHONPATH": str(Path(__file__).parents[2]),
        }
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *map(str, options)],
                env=environment,
                stdout=log,
                stderr=log,
            )

    def wait_until_healthy(self) -> None:
        wait_until(lambda: self.health() == 200, "the server", seconds=180)

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def kill(self) -> None:
        """Only the supervisor: its workers must notice by themselves."""
        workers = self.worker_ids()
        self.process.kill()
        self.process.wait()
        wait_until(lambda: not any(map(is_running, workers)), "the workers to follow")

    def worker_ids(self) -> list[int]:
        """Of the living, as Linux lists them."""
        own = self.process.pid
        children = Path(f"/proc/{own}/task/{own}/children").read_text().split()
        return [child for child in map(int, children) if is_running(child) and _is_worker(child)]

    def kill_workers(self, ids: list[int]) -> None:
        for worker in ids:
            os.kill(worker, signal.SIGKILL)
        wait_until(lambda: not any(map(is_running, ids)), "the workers to die")

    def wait_for_workers(self) -> list[int]:
        wait_until(lambda: len(self.worker_ids()) == self.workers, "every worker")
        return self.worker_ids()

    def health(self) -> int | None:
        """The status of /healthz, if it answers at all."""
        if self.process.poll() is not None:
            raise RuntimeError(f"The server ended: {self.log.read_text()}")
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).status_code
        except httpx.TransportError:
            return None


def _is_worker(process_id: int) -> bool:
    """multiprocessing also starts a process that tracks its resources."""
    try:
        return b"spawn_main" in Path(f"/proc/{process_id}/cmdline").read_bytes()
    except OSError:
        return False


def is_running(process_id: int) -> bool:
    """A zombie still holds its sockets until its last thread has gone."""
    try:
        status = Path(f"/proc/{process_id}/status").read_text()
    except OSError:
        return False
    return not ("State:\tZ" in status and "Threads:\t1\n" in status)
