"""Real Chromium on a real server."""

import pytest
from playwright.sync_api import sync_playwright
from sqlalchemy import URL

from tests.browser.visitor import DESKTOP, ROOM_FOR_ALL, Visitor
from tests.rigs.chromium import find_chromium
from tests.rigs.server import Server


@pytest.fixture(scope="session")
def chromium():
    path = find_chromium()
    if not path:
        pytest.skip("Chromium is not on PATH")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path)


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("server")
    database = URL.create("sqlite", database=str(folder / "game.sqlite3"))
    with Server(database, folder, 1, limits=ROOM_FOR_ALL) as running:
        yield running


@pytest.fixture
def visit(chromium, request):
    """Opens a browser of its own. A script error or a breach of the CSP fails the test."""
    visitors = []

    def open_browser(size=DESKTOP, on=None, **options):
        context = chromium.new_context(viewport=size, **options)
        visitors.append(Visitor(context.new_page(), on or request.getfixturevalue("server")))
        return visitors[-1]

    yield open_browser
    for visitor in visitors:
        visitor.close()
    assert [fault for visitor in visitors for fault in visitor.faults] == []
