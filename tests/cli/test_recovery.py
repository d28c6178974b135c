"""The server outlives its workers and its database."""

import subprocess
import sys
from pathlib import Path

import pytest

from tests.rigs.ports import free_port, wait_until
from tests.rigs.server import Server

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Workers are found through /proc")


def test_workers_that_are_killed_again_and_again_are_replaced(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path) as server:
        for _ in range(5):
            server.kill_workers(server.wait_for_workers())
        server.wait_until_healthy()
        threads = Path(f"/proc/{server.process.pid}/task")
        wait_until(lambda: len(list(threads.iterdir())) == 1, "a supervisor that is safe to fork")
    assert server.process.returncode == 0


def test_a_server_whose_workers_cannot_start_ends_and_says_why():
    script = (
        "from functools import partial; from swingy_web import server;"
        f"server.run(partial(int, 'no application'), '127.0.0.1', {free_port()}, 2)"
    )
    ended = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert ended.returncode == 1
    assert b"no application" in ended.stderr and b"No worker could start" in ended.stderr
