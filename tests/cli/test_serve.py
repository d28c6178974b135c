"""What only the real server shows."""

import os
import signal

import httpx
import pytest

from tests.rigs.server import Server


@pytest.fixture
def server(sqlite_url, tmp_path):
    with Server(sqlite_url, tmp_path, workers=1) as running:
        yield running


def test_an_oversized_body_gets_its_413_with_or_without_a_stated_length(server):
    for path in ["/api/v1/players", "/signup"]:
        for body in [b"x" * 200_000, iter([b"x" * 1000] * 200)]:
            kind = {"Content-Type": "application/x-www-form-urlencoded"}
            reply = httpx.post(server.url + path, content=body, headers=kind, trust_env=False)
            assert (reply.status_code, "larger than 128 KB" in reply.text) == (413, True)


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot send Ctrl-C to one process")
def test_it_names_its_database_and_ends_quietly_on_ctrl_c(server, sqlite_url):
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(60) == 0
    assert sqlite_url.database in server.log.read_text()
    assert "Traceback" not in server.log.read_text()
