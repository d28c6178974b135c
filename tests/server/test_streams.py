"""The front pings its streams, ends the old ones, and leaves open files for requests."""

import asyncio
from unittest.mock import Mock

import pytest

from swingy_web.accounts import sign_ins
from swingy_web.news.listeners import Listener
from swingy_web.server import streams, worker
from tests.listening import events_in


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def test_an_idle_stream_is_pinged_until_it_is_a_day_old(app, guest, monkeypatch):
    with app.app_context():
        player = sign_ins.player_with(guest.token)
    monkeypatch.setattr(streams, "PING_SECONDS", 0.01)
    parts, tomorrow = [], streams.monotonic() + streams.LONGEST_SECONDS + 600

    async def send(message):
        parts.append(message.get("body", b""))
        if b"ping" in parts[-1]:
            monkeypatch.setattr(streams, "monotonic", lambda: tomorrow)

    async def listen():
        held = streams.Streams(app.extensions["hub"])
        held.start()
        listener, never = Listener(player, "here", []), asyncio.Future()
        await asyncio.wait_for(held.hold(listener, Mock(), {}, send, never), 30)

    asyncio.run(listen())
    assert [name for name, _ in events_in(b"".join(parts).decode())][:2] == ["ready", "ping"]


@pytest.mark.parametrize(("files", "most"), [(1024, 512), (10_240, 5000)])
def test_streams_get_at_most_half_of_the_open_files(app, monkeypatch, files, most):
    monkeypatch.setattr(pytest.importorskip("resource"), "getrlimit", lambda _: (files, files))
    worker._streams(app)
    assert app.extensions["hub"].places.most == most
