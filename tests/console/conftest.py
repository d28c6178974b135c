"""The console and the test share one SQLite game."""

import io
from importlib import import_module
from inspect import isgenerator

import httpx
import pytest
from click.testing import CliRunner

from swingy_web.cli import swingy
from swingy_web.console import game
from swingy_web.console.connection import Connection
from swingy_web.console.lines import Lines
from swingy_web.console.tokens import TokenFile


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
def piped(app, database_url, tmp_path, monkeypatch):
    """Runs `swingy console` on lines of input, and gives what it printed."""
    command = import_module("swingy_web.cli.console")
    monkeypatch.setattr(command, "user_data_path", lambda *_, **__: tmp_path)
    monkeypatch.setenv("SWINGY_DATABASE_URL", str(database_url))
    monkeypatch.chdir(tmp_path)

    def run(*lines, options=(), charset="utf-8"):
        typed = "".join(f"{line}\n" for line in lines)
        result = CliRunner(charset).invoke(
            swingy, ["console", *options], typed, catch_exceptions=False
        )
        assert result.exit_code == 0, result.output
        return result.output

    return run


@pytest.fixture
def through(app, tmp_path, monkeypatch, capsys):
    """Plays with `meddle(request, serve)` on the wire.

    A callable among the lines is called, and a generator gives lines as they are asked for.
    """

    def run(meddle, *lines):
        def read():
            for line in remaining:
                if not callable(line):
                    return line
                line()
            raise EOFError

        def serve(request):
            reply = httpx.WSGITransport(app).handle_request(request)
            reply.read()
            return httpx.Response(reply.status_code, content=reply.content)

        remaining = (each for line in lines for each in (line if isgenerator(line) else [line]))
        monkeypatch.setattr("builtins.input", read)
        monkeypatch.setattr("sys.stdin", io.StringIO())
        transport = httpx.MockTransport(lambda request: meddle(request, serve))
        http = httpx.Client(transport=transport, base_url="http://localhost")
        game.play(Connection(http, TokenFile(tmp_path, "game")), Lines(), game.Place("", ""))
        return capsys.readouterr().out

    return run
