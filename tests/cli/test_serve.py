"""What only the real server shows."""

import os
import re
import signal
import socket
import time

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


@pytest.mark.parametrize(("rest", "status", "name"), [(b"lin", 303, "Merlin"), (b"", 400, "Tam")])
def test_a_form_that_comes_in_two_parts_counts_only_if_it_is_whole(server, rest, status, name):
    with httpx.Client(base_url=server.url, trust_env=False) as browser:
        token = re.search(r'name="csrf_token" value="([^"]+)"', browser.get("/login").text)[1]
        fields = {"csrf_token": token, "name": "Tam", "class": "king"}
        sheet = browser.post("/heroes", data=fields).headers["location"]
        form = f"csrf_token={token}&name=Mer"
        head = (
            f"POST {sheet}/rename HTTP/1.1\r\nHost: here\r\nContent-Length: {len(form) + 3}\r\n"
            f"Cookie: {'='.join(*browser.cookies.items())}\r\n"
            "Content-Type: application/x-www-form-urlencoded\r\n\r\n"
        )
        with socket.create_connection(("127.0.0.1", server.port), timeout=20) as line:
            line.sendall((head + form).encode())
            time.sleep(0.2)
            line.sendall(rest) if rest else line.shutdown(socket.SHUT_WR)
            assert line.recv(12) == f"HTTP/1.1 {status}".encode()
        assert f"<title>{name} " in browser.get(sheet).text


def test_a_form_of_unstated_length_is_refused_since_it_may_have_been_cut(server):
    kind = {"Content-Type": "application/x-www-form-urlencoded"}
    reply = httpx.post(
        f"{server.url}/heroes", content=iter([b"a=b"]), headers=kind, trust_env=False
    )
    assert (reply.status_code, "must state its length" in reply.text) == (411, True)


@pytest.mark.skipif(os.name != "posix", reason="Windows cannot send Ctrl-C to one process")
def test_it_names_its_database_and_ends_quietly_on_ctrl_c(server, sqlite_url):
    server.process.send_signal(signal.SIGINT)
    assert server.process.wait(60) == 0
    assert sqlite_url.database in server.log.read_text()
    assert "Traceback" not in server.log.read_text()
