"""A fresh game for each test, on SQLite and on a real MariaDB."""

import os
from dataclasses import replace
from unittest.mock import patch

import pytest
from hypothesis import settings
from jinja2 import FileSystemBytecodeCache
from sqlalchemy import URL

from swingy_web.accounts import credentials
from swingy_web.app import create_app
from swingy_web.config import Config, Limits
from swingy_web.database import clock
from swingy_web.database.migrate import prepare
from swingy_web.extensions import db
from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from swingy_web.missions import hooks
from swingy_web.warlord import health
from tests.clients import Api, Visitor
from tests.game.drawn import Drawn
from tests.quests import seeded
from tests.rigs import mariadb as rig
from tests.rigs import steady
from tests.rigs.borrowed import Borrowed
from tests.rigs.server import Server

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.register_profile("long", max_examples=1000, derandomize=False, deadline=5000)
settings.load_profile("seeded")
steady.fix_the_date()
steady.fix_luck()
Server.command = steady.COMMAND


@pytest.fixture(scope="session", autouse=True)
def current_test_file(tmp_path_factory):
    file = tmp_path_factory.mktemp("luck") / "test"
    steady.begin("shared fixtures", file)
    return file


@pytest.fixture(autouse=True)
def own_luck(request, current_test_file):
    steady.begin(request.node.nodeid, current_test_file)


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("SWINGY_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"May not be skipped: {report.longrepr}"
    return report


@pytest.fixture(autouse=True)
def no_settings_of_the_developer(monkeypatch):
    monkeypatch.delenv("SWINGY_CONFIG", raising=False)
    monkeypatch.delenv("SWINGY_DATABASE_URL", raising=False)


@pytest.fixture(scope="session")
def mariadb():
    """SWINGY_TEST_MYSQL names a server to use instead."""
    if url := os.environ.get("SWINGY_TEST_MYSQL"):
        with Borrowed(url) as server:
            yield server
        return
    if not rig.is_installed():
        pytest.skip("MariaDB is not installed")
    with rig.MariaDB("--innodb-flush-log-at-trx-commit=2", "--debug-no-sync") as server:
        yield server


@pytest.fixture
def sqlite_url(tmp_path):
    return URL.create("sqlite", database=str(tmp_path / "swingy.sqlite3"))


@pytest.fixture
def mariadb_url(mariadb, request):
    plays = "make_app" in request.fixturenames and not request.node.get_closest_marker("unmigrated")
    return mariadb.wiped_url() if plays and isinstance(mariadb, Borrowed) else mariadb.new_url()


@pytest.fixture(params=["sqlite", "mariadb"])
def database_url(request):
    """Override it with `sqlite_url` where storage is not what is tested."""
    return request.getfixturevalue(f"{request.param}_url")


@pytest.fixture(scope="session")
def compiled_templates(tmp_path_factory):
    """Each test's application would otherwise compile the templates again."""
    return FileSystemBytecodeCache(tmp_path_factory.mktemp("templates"))


@pytest.fixture
def make_app(database_url, compiled_templates):
    """Each call is another worker, or a restart, on the same database."""
    apps = []

    def make(proxies=0, **limits):
        config = Config(database_url, Limits(**{"turns_per_second": 100_000} | limits), proxies)
        apps.append(create_app(config, prepare(config)))
        apps[-1].jinja_env.bytecode_cache = compiled_templates
        return apps[-1]

    yield make
    for app in apps:
        with app.app_context():
            db.engine.dispose()


@pytest.fixture
def app(make_app):
    return make_app()


@pytest.fixture
def guest(app):
    return Api.guest(app)


@pytest.fixture
def visitor(app):
    return Visitor(app)


@pytest.fixture
def quick_hashes(monkeypatch):
    """scrypt at a cost that protects nothing, for tests that sign in often."""
    monkeypatch.setattr(credentials, "METHOD", "scrypt:256:8:1")


@pytest.fixture
def let_pass(monkeypatch):
    """Stops the game's clock. It then moves only by the seconds given."""
    moments = [clock.now()]
    monkeypatch.setattr(clock, "now", lambda: sum(moments))
    return moments.append


@pytest.fixture
def easy_escapes():
    """One Demon before the border, for the hero who was sent."""

    def start(heroes, *_):
        picture = ". . . . .\n. . . . .\n. . H V ."
        game = Drawn(picture, heroes[0].hero_class, max(heroes[0].experience, 9000))
        return game.board, Outcome(game.state, [])

    with patch.dict(KINDS, escape=replace(KINDS["escape"], start=start)), seeded("1"):
        yield


@pytest.fixture(autouse=True)
def peace(monkeypatch):
    """The Warlord and graves keep away from tests that do not override this."""
    monkeypatch.setattr(hooks.setting_out, "subscribers", {})
    monkeypatch.setattr(health, "LEAST_HEALTH", 10**12)
