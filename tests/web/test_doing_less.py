"""The commonest requests read and draw only what they need."""

import re
import subprocess
import sys
import threading
from unittest.mock import patch

import pytest
from sqlalchemy import event

from swingy_web.accounts import rate_limits
from swingy_web.accounts.counts import Counts
from swingy_web.caches import Cache
from swingy_web.extensions import db
from swingy_web.heroes.models import HeroRow
from swingy_web.missions import saved
from tests.clients import Visitor, turn_shown
from tests.together import gather, player, set_out, sqlite_only

pytestmark = [sqlite_only, pytest.mark.usefixtures("quick_hashes", "database_url")]
HTMX = {"HX-Request": "true"}


@pytest.fixture
def tables_read(app):
    """The fast path's own statements are not among these."""
    tables = []

    def note(connection, cursor, statement, *_):
        tables.extend(re.findall(r"FROM swingy_(\w+)", statement))

    with app.app_context():
        event.listen(db.engine, "before_cursor_execute", note)
    return tables


def swaps(reply):
    return dict(re.findall(r'<hx-partial hx-target="#(\w+)"(?: hx-swap="(\w+)")?', reply.text))


def test_a_board_that_was_crowded_out_is_not_read_again(visitor, tables_read):
    mission = visitor.start()
    with patch.object(saved, "_boards", Cache(most_bytes=0, seconds=60)):
        replies = [visitor.play(mission, n, way, htmx=True) for n, way in enumerate(["w", "e"])]
    assert [*map(turn_shown, replies)] == [1, 2]
    assert tables_read.count("boards") == 1


def test_a_minimap_does_not_read_the_log(visitor, tables_read):
    mission = visitor.start()
    tables_read.clear()
    assert visitor.get(f"{mission}/minimap.svg").status_code == 200
    assert "missions" in tables_read and "turns" not in tables_read


def test_a_partner_gets_the_one_turn_that_is_new_or_else_the_whole_chronicle(app):
    ada, bob, browser = player(app, "Ada"), player(app, "Bob"), Visitor(app)
    browser.sign_in("Bob")
    quest = set_out(ada, bob)
    news = f"/missions/{quest['id']}/news?turn="
    ada.play(ada.play(quest, "rumour"), "rumour")

    latest, missed = (browser.get(f"{news}{shown}", headers=HTMX) for shown in (1, 0))
    assert turn_shown(latest) == turn_shown(missed) == 2
    assert (swaps(latest)["chronicle"], swaps(missed)["chronicle"]) == ("afterbegin", "innerHTML")
    assert set(re.findall(r'data-turn="(\d+)"', latest.text)) == {"2"}
    assert {"1", "2"} <= set(re.findall(r'data-turn="(\d+)"', missed.text))
    assert {"hero", "stage", "choice", "signals"} <= swaps(latest).keys()


def test_the_square_reads_as_much_for_three_open_parties_as_for_one(app, visitor, tables_read):
    def read_with_one_more(name):
        leader = player(app, name)
        leader.do("PATCH", gather(leader), {"open": True})
        tables_read.clear()
        return visitor.read("/town/square"), tables_read.count("party_members")

    visitor.create()
    (one, few), _, (three, many) = map(read_with_one_more, ["Ada", "Bob", "Cy"])
    assert "1 party is" in one and "3 parties are" in three
    assert many == few


def test_counting_a_command_starts_no_thread(app):
    with app.app_context(), patch.object(threading.Thread, "start") as start:
        rate_limits.spend(1, rate_limits.Work.COMMAND)
    start.assert_not_called()


def test_counts_add_up_by_key_and_are_forgotten_after_their_window(let_pass):
    counts = Counts(seconds=10)
    assert [counts.incr(key, 10, amount=2) for key in "aab"] == [2, 4, 2]
    counts.clear("b")
    assert [counts.get(key) for key in "ab"] == [4, 0]
    let_pass(10)
    assert counts.get("a") == 0


def static_files(*pages):
    return {file for page in pages for file in re.findall(r'"(/static/[^"#]+)', page.text)}


def test_a_mission_has_the_browser_fetch_the_towns_files_ahead(visitor):
    had = static_files(visitor.get("/"), visitor.get(visitor.start()))
    needed = static_files(visitor.get("/town"))
    assert any("town.css" in file for file in needed)
    assert needed - had == set()


def test_the_gate_reads_nothing_but_the_hero(visitor, tables_read):
    sheet = visitor.create()
    visitor.start(sheet)
    visitor.create("Tam")
    tables_read.clear()
    assert visitor.get("/town/gate").location == sheet
    assert tables_read == ["sign_ins", "players", "heroes"]  # The last two are one statement.


def test_an_ending_reads_its_heroes_once_and_looks_for_a_grave_only_after_a_loss(
    visitor, tables_read
):
    mission = visitor.start()
    tables_read.clear()
    assert 'id="ending"' in visitor.play(mission, 0, "abandon", htmx=True).text
    assert (tables_read.count("heroes"), tables_read.count("graves")) == (1, 0)


def test_the_town_loads_each_of_a_players_heroes_once(visitor):
    for name in "Merlin", "Tam", "Kofi":
        visitor.create(name)
    loaded = []

    def note(hero, _):
        loaded.append(hero.name)

    event.listen(HeroRow, "load", note)
    try:
        page = visitor.get("/town")
    finally:
        event.remove(HeroRow, "load", note)
    assert all(name in page.text for name in loaded)
    assert (loaded.count("Merlin"), loaded.count("Tam")) == (1, 1)  # Kofi is in the square too.


def test_a_worker_does_not_load_alembic():
    """With the libraries that it brings, that takes 10 MB."""
    script = "import sys, swingy_web.cli.serve; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "swingy_web.app" in loaded
    assert "alembic" not in loaded
