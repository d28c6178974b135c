"""Signed-up players on the browsers' server."""

import re
from itertools import count

import pytest

from swingy_web.app import create_app
from swingy_web.config import Config, Limits
from swingy_web.extensions import db
from tests.browser.visitor import ROOM_FOR_ALL
from tests.clients import PASSWORD
from tests.together import player

_NUMBERS = count()


@pytest.fixture
def enter(server):
    """Makes a player with a long name on the browsers' server."""
    limits = Limits(turns_per_second=100_000, **ROOM_FOR_ALL)
    app = create_app(Config(server.database, limits), "unused")

    def make(name):
        api = player(app, name := f"{name} {next(_NUMBERS)} {'W' * 20}", level=5, gold=100)
        api.name = name
        return api

    yield make
    with app.app_context():
        db.engine.dispose()


def signed_in(browser, api):
    browser.go("/login").page.get_by_label("Name").fill(api.name)
    browser.page.get_by_label("Password").fill(PASSWORD)
    browser.button("Sign in").click()
    browser.page.wait_for_url(re.compile("/(heroes|town)$"))
    return browser
