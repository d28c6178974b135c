"""A short form of `python -m benchmarks.faults`, and proof that its audit can fail."""

import sqlite3
import sys
import zlib
from contextlib import closing
from copy import copy

import pytest
from sqlalchemy import URL

from benchmarks.faults.audit import audit
from benchmarks.faults.run import Plan, backstage, run
from swingy_web.game.content.warlords import WARLORDS
from swingy_web.game.kinds import KINDS
from swingy_web.missions.chapters import lines_in
from swingy_web.missions.saves import plain
from swingy_web.warlord import health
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
    "DELETE FROM swingy_chapters": "is not its turns",
    # Paid in the row and in the ledger alike, which only the log can show to be wrong.
    "UPDATE swingy_heroes SET gold = gold + 1 WHERE id = 1;"
    "INSERT INTO swingy_ledger (hero_id, what, amount, reason, mission_id, created_at) "
    "SELECT 1, 'gold', 1, 'mission', MIN(id), 0 FROM swingy_missions": "The ledger of hero 1",
}


def audited(url, journal):
    with backstage(url):
        return audit(journal)


def unpack(database):
    """Each packed turn gets its row back, where SQL can damage it. The chapters stay."""
    packed = "SELECT mission_id, first_turn, commands, entries FROM swingy_chapters"
    add = "INSERT INTO swingy_turns (mission_id, turn, seat, command, record) VALUES (?,?,?,?,?)"
    for mission_id, *chapter in database.execute(packed).fetchall():
        for *order, entry in lines_in(*chapter, 0, sys.maxsize):
            database.execute(add, (mission_id, *order, entry and zlib.compress(entry)))
    database.commit()


def audited_after(damage, url, journal, url_of_copy):
    with (
        closing(sqlite3.connect(url.database)) as whole,
        closing(sqlite3.connect(url_of_copy.database)) as damaged,
    ):
        whole.backup(damaged)
        damaged.create_function("plain", 1, lambda save: plain(save).decode())
        if "swingy_turns" in damage:
            unpack(damaged)
            damage = f"DELETE FROM swingy_chapters; {damage}"
        damaged.executescript(damage)
    return "\n".join(audited(url_of_copy, journal))


@pytest.fixture(scope="module")
def on_sqlite(tmp_path_factory):
    folder = tmp_path_factory.mktemp("faults")
    url = URL.create("sqlite", database=str(folder / "game.sqlite3"))
    return url, run(Plan("short", players=8, kills=3, outages=1), url, folder, None)[0]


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
        journal, _ = run(Plan("short", players=8, kills=3, outages=2), url, tmp_path, database)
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


def test_the_audit_finds_a_turn_that_is_both_packed_and_loose(on_sqlite, sqlite_url):
    audited_after("", *on_sqlite, sqlite_url)
    with closing(sqlite3.connect(sqlite_url.database)) as database:
        unpack(database)
    assert "The rows and chapters of" in "\n".join(audited(sqlite_url, on_sqlite[1]))


def test_the_audit_finds_chat_guilds_streaks_perils_and_boons_that_are_wrong(on_sqlite, sqlite_url):
    columns, boon = "room, author_id, text, request_hash, created_at", KINDS["escape"].boons[0].id
    twice = f"json_set(plain(state), '$.data.party.boons', json_array('{boon}', '{boon}'))"
    copied = f"INSERT INTO swingy_messages ({columns}) SELECT {columns} FROM swingy_messages"
    earlier = "day < (SELECT MAX(day) FROM swingy_dailies)"
    damage = {
        f"{copied} WHERE id = 1": "shows 2 times",
        "DELETE FROM swingy_messages WHERE id = 2": "and shows as []",
        "UPDATE swingy_messages SET room = 'guild-9' WHERE id = 3": "Nobody said",
        "DELETE FROM swingy_guild_members WHERE founder = 0": "not those who joined",
        "UPDATE swingy_guilds SET wins = wins + 1": "and its members won",
        f"UPDATE swingy_dailies SET day = day - 9 WHERE {earlier}": "was shown a streak",
        "UPDATE swingy_dailies SET attempt = attempt + 1": "are numbered",
        "UPDATE swingy_heroes SET perils = ''": "has opened the Perils",
        f"UPDATE swingy_missions SET state = CAST({twice} AS BLOB) WHERE kind = 'escape'": "boons",
    }
    found = audited_after(";".join(damage), *on_sqlite, sqlite_url)
    assert [each for each in damage.values() if each not in found] == []


@pytest.mark.parametrize(
    ("damage", "complaint"),
    [
        ("UPDATE swingy_contest_tries SET score = score + 1", "and its log gives"),
        ("UPDATE swingy_contest_tries SET player_id = NULL", "as their one try"),
        ("DELETE FROM swingy_contest_tries", "not one for each of their missions"),
        ("UPDATE swingy_contests SET seed = 'another'", "lacks its contest's seed"),
    ],
)
def test_the_audit_finds_a_contest_that_is_wrong(on_sqlite, sqlite_url, damage, complaint):
    assert complaint in audited_after(damage, *on_sqlite, sqlite_url)


def test_the_audit_finds_a_turn_after_a_contests_end(on_sqlite):
    url, journal = on_sqlite[0], copy(on_sqlite[1])
    (_, contest), (mission,) = next(iter(journal.tries.items()))
    journal.closed = journal.closed | {contest: {mission: -1}}
    assert f"The try {mission} was played after its contest had ended" in audited(url, journal)


def test_the_audit_allows_for_deeds_in_chat(on_sqlite, sqlite_url):
    audited_after("", *on_sqlite, sqlite_url)
    with backstage(sqlite_url):
        health.felled.run(1, next(iter(WARLORDS.values())))
        assert audit(on_sqlite[1]) == []
