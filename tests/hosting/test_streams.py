"""Streams on real servers: through nginx, a restart of the database, and a stop."""

import socket
from contextlib import ExitStack, contextmanager
from pathlib import Path

import httpx
import pytest

from swingy_web.app import create_app
from swingy_web.config import Config
from swingy_web.extensions import db
from swingy_web.news import channels, presence
from tests.clients import Api
from tests.listening import events_in, publish
from tests.rigs import nginx
from tests.rigs.ports import wait_until
from tests.rigs.server import Server

NGINX_STREAMS = 250


@pytest.fixture(scope="module")
def server(mariadb, tmp_path_factory):
    limits = {"streams_per_player": 1000}
    with Server(mariadb.new_url(), tmp_path_factory.mktemp("s"), 1, proxies=1, limits=limits) as it:
        yield it


@pytest.fixture
def app(server):
    """This is another server of the same game."""
    app = create_app(Config(server.database), "unused")
    yield app
    with app.app_context():
        db.engine.dispose()


@contextmanager
def listening(url, api, verify=True):
    """Gives the player's own channel, and the events but for pings and presence."""
    options = {"headers": {"Authorization": f"Bearer {api.token}"}, "verify": verify}
    with httpx.stream("GET", f"{url}/api/v1/live", trust_env=False, timeout=15, **options) as reply:
        assert reply.headers["Content-Type"].startswith("text/event-stream")
        lines = reply.iter_lines()
        events = (events_in("\n".join(each[:2]))[0] for each in zip(*[lines] * 3, strict=True))
        events = (each for each in events if each[0] not in ("ping", "presence"))
        name, data = next(events)
        assert name == "ready"
        yield data["channels"][0], events


def opened(server, api, line=None):
    line = line or socket.socket()
    line.settimeout(30)
    line.connect(("127.0.0.1", server.port))
    head = f"GET /api/v1/live HTTP/1.1\r\nHost: here\r\nAuthorization: Bearer {api.token}\r\n\r\n"
    line.sendall(head.encode())
    return line


def counted(server, what):
    [worker] = server.wait_for_workers()
    return len(list(Path(f"/proc/{worker}/{what}").iterdir()))


@pytest.mark.skipif(not nginx.is_installed(), reason="nginx or openssl is not installed")
def test_nginx_passes_each_event_at_once_under_a_path_and_keeps_room_for_requests(
    server, app, tmp_path
):
    guest = Api.guest(app)
    with nginx.Nginx(tmp_path, [server.port] * 2, "/swingy") as proxy, ExitStack() as stack:
        own, events = stack.enter_context(listening(proxy.url, guest, trust := proxy.trust()))
        publish(app, own, "message", {"text": "Well\nmet 🐉"})
        assert next(events) == ("message", {"text": "Well\nmet 🐉", "channel": own})

        party = guest.do("POST", f"/heroes/{guest.create()['id']}/parties")["id"]
        host = "Host: here\r\n\r\n"

        def another():
            line = trust.wrap_socket(socket.socket(), server_hostname="127.0.0.1")
            stack.enter_context(line).connect(("127.0.0.1", proxy.port))
            line.sendall(f"GET /swingy/live?channels=party:{party} HTTP/1.1\r\n{host}".encode())
            return line

        statuses = [int(each.recv(12)[9:]) for each in [another() for _ in range(NGINX_STREAMS)]]
        assert sorted(statuses) == [200] * (NGINX_STREAMS - 1) + [429]
        assert counted(server, "task") < 20
        assert httpx.get(f"{proxy.url}/healthz", verify=trust, trust_env=False).status_code == 200
        guest.do("DELETE", "/me")
        assert list(events) == []
    wait_until(lambda: counted(server, "fd") < 50, "the streams to close")


def test_another_server_knows_who_has_a_stream_here(server, app):
    with listening(server.url, Api.guest(app)) as (own, _), app.app_context():
        wait_until(lambda: own in map(channels.of_player, presence.online()), "the report")


def test_a_reader_that_falls_behind_is_dropped_and_holds_up_nobody(server, app):
    guest, slow = Api.guest(app), socket.socket()
    slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 1024)
    with opened(server, guest, slow), listening(server.url, guest) as (own, events):
        assert slow.recv(12) == b"HTTP/1.1 200"
        sent, text = 0, "x" * 60_000
        while sent < 6_000_000:  # Linux itself holds up to 4 MB for a socket.
            for _ in range(4):
                publish(app, own, "message", {"text": text})
            sent += sum(len(next(events)[1]["text"]) for _ in range(4))
        slow.setsockopt(socket.SOL_SOCKET, socket.SO_RCVBUF, 2**20)
        assert sum(map(len, iter(lambda: slow.recv(2**20), b""))) < sent


def test_a_stream_sits_out_a_restart_of_the_database_and_ends_cleanly_at_a_stop(
    server, app, mariadb
):
    with listening(server.url, Api.guest(app)) as (own, events):
        mariadb.stop()
        try:
            assert next(events) == ("away", {})
        finally:
            mariadb.start()
        publish(app, own, "gift")
        assert [next(events)[0], next(events)[0]] == ["ready", "gift"]
        server.stop()
        assert list(events) == []  # A stream that was cut off would raise an error here.
    log = server.log.read_text()
    assert "Traceback" not in log and "timeout" not in log and server.process.returncode == 0
