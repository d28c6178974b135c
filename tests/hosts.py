"""The host's command line and pages, on the test's game."""

import pytest
from click.testing import CliRunner

from swingy_web.cli import swingy
from swingy_web.host import service
from swingy_web.logbook import service as logbook
from tests.clients import Visitor


def make_host(app, name):
    with app.app_context():
        service.set_host(name, True)


def a_host(app, name="Hana"):
    """A browser that is signed up, and has been made a host."""
    browser = Visitor(app)
    browser.sign_up(name)
    make_host(app, name)
    return browser


@pytest.fixture
def host(app, database_url, tmp_path, monkeypatch):
    """Runs `swingy players`, and gives what it printed."""
    monkeypatch.setenv("SWINGY_DATABASE_URL", database_url.render_as_string(False))
    monkeypatch.chdir(tmp_path)

    def run(*typed, answer=None):
        return (
            CliRunner().invoke(swingy, ["players", *typed], answer, catch_exceptions=False).stdout
        )

    return run


def inbox(api):
    """The oldest notice comes first."""
    return [each["text"] for each in reversed(api.get("/town")["inbox"])]


def logged(app):
    """The oldest entry comes first."""
    with app.app_context():
        return [f"{each.actor} {each.deed}" for each in reversed(logbook.read().entries)]
