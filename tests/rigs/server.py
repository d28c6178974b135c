"""`swingy serve` as a process of its own."""

import json
import os
import subprocess
import sys
from pathlib import Path

import httpx
from sqlalchemy import URL

from tests.rigs.ports import free_port, wait_until


class Server:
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
        options = ["--port", self.port, "--workers", self.workers, "--config", self._config]
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "swingy_web", "serve", *map(str, options)],
                env=os.environ | {"SWINGY_DATABASE_URL": self.database.render_as_string(False)},
                stdout=log,
                stderr=log,
            )
        wait_until(self._answers, "the server")

    def stop(self) -> None:
        self.process.terminate()
        self.process.wait()

    def _answers(self) -> bool:
        if self.process.poll() is not None:
            raise RuntimeError(f"The server ended: {self.log.read_text()}")
        try:
            return httpx.get(f"{self.url}/healthz", trust_env=False).is_success
        except httpx.TransportError:
            return False
