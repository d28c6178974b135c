"""A short form of `python -m benchmarks.faults`, and proof that its audit can fail."""

import sqlite3
import sys
from contextlib import closing
from copy import copy

import pytest
from sqlalchemy import URL

from benchmarks.faults.audit import audit
from benchmarks.faults.run import Plan, backstage, run
from tests.rigs import mariadb

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="Workers are found through /proc")

LAST = "(SELECT mission_id, MAX(turn) FROM swingy_turns WHERE turn > 0 GROUP BY mission_id)"
DAMAGE = {
    f"DELETE FROM swingy_turns WHERE (mission_id, turn) IN {LAST}": "acknowledged, and is lost",
    "UPDATE swingy_turns SET command = 'abandon' WHERE turn > 0": "and logged as abandon",
    "UPDATE swingy_turns SET command = 'wait' WHERE command LIKE 'shoot % 0'": "which is none of",
    "UPDATE swingy_missions SET turn = turn + 1": "is not its turns",
    "UPDATE swingy_heroes SET experience = experience + 1": "their ledger adds up",
    "UPDATE swingy_heroes SET gold = gold + 1": "their ledger adds up",
    "UPDATE swingy_heroes SET pack = pack || ' healing-flask'": "their ledger adds up",
    "DELETE FROM swingy_ledger WHERE reason = 'shop'": "for shop",
    "UPDATE swingy_heroes SET talents = talents || ' frost'": "and picked",
    "UPDATE swingy_heroes SET picks = picks + 13": "too many for their level",
    "INSERT INTO swingy_grave_dues (player_id, gold) VALUES (1, 5)": "for grave",
    "UPDATE swingy_graves SET avenged_in = 'elsewhere'": "and fell in",
    # Paid in the row and in the ledger alike, which only the log can show to be wrong.
    "UPDATE swingy_heroes SET gold = gold + 1 WHERE id = 1;"
    "INSERT INTO swingy_ledger (hero_id, what, amount, reason, mission_id, created_at) "
    "SELECT 1, 'gold', 1, 'mission', MIN(id), 0 FROM swingy_missions": "The ledger of hero 1",
}


def audited(url, journal):
    with backstage(url):
        return audit(journal)


def audited_after(damage, url, journal, url_of_copy):
    with (
        closing(sqlite3.connect(url.database)) as whole,
        closing(sqlite3.connect(url_of_copy.database)) as damaged,
    ):
        whole.backup(damaged)
        damaged.executescript(damage)
    return "\n".join(audited(url_of_copy, journal))


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    url = URL.create("sqlite", database=str(folder / "game.sqlite3"))
    return url, run(Plan("short", players=7, kills=3, outages=1), url, folder, None)[0]


def test_nothing_is_lost_or_doubled_on_sqlite(on_sqlite):
    assert audited(*on_sqlite) == []


def test_the_bots_pick_retrain_and_visit_the_smith(on_sqlite):
    counts = on_sqlite[1].counts
    assert counts["trades: learn"] and counts["trades: retrain"]
    assert counts["trades: temper"] + counts["trades: reforge"]


@pytest.mark.skipif(not mariadb.is_installed(), reason="MariaDB is not installed")
def test_nothing_is_lost_or_doubled_on_mariadb(tmp_path):
    with mariadb.MariaDB() as database:
        url = database.new_url()
        journal, _ = run(Plan("short", players=7, kills=3, outages=2), url, tmp_path, database)
        assert audited(url, journal) == []


@pytest.mark.parametrize(("damage", "complaint"), DAMAGE.items(), ids=range(len(DAMAGE)))
def test_the_audit_finds_damage(on_sqlite, sqlite_url, damage, complaint):
    assert complaint in audited_after(damage, *on_sqlite, sqlite_url)


def test_the_audit_finds_a_turn_that_was_acknowledged_twice(on_sqlite):
    url, journal = on_sqlite[0], copy(on_sqlite[1])
    journal.acknowledged = [*journal.acknowledged, journal.acknowledged[0]]
    [fault] = audited(url, journal)
    assert "acknowledged 2 times" in fault


def test_the_audit_finds_bounties_and_spoils_that_are_wrong(on_sqlite, sqlite_url):
    damage = {
        "UPDATE swingy_missions SET feats = 'chests:9'": "The feats of",
        "UPDATE swingy_bounties SET paid = 1 + COALESCE(paid, 0)": "for bounty",
        "UPDATE swingy_bounties SET progress = progress + 1": "should have come to",
        "UPDATE swingy_strikes SET earned = earned + 1": "struck the Warlord for",
        "UPDATE swingy_strikes SET total = 1": "wounds, and took",
        "UPDATE swingy_strikes SET paid = 0": "for spoils",
        "DELETE FROM swingy_notices": "one for each share",
    }
    found = audited_after(";".join(damage), *on_sqlite, sqlite_url)
    assert [each for each in damage.values() if each not in found] == []
