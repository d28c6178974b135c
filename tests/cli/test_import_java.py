import json
import re
from pathlib import Path

import pytest
from click.testing import CliRunner

from swingy_web import config
from swingy_web.cli import swingy
from swingy_web.config import Config
from swingy_web.database.migrate import patient_engine, prepare
from swingy_web.errors import NotFound, SetupError
from swingy_web.heroes import service as heroes
from swingy_web.java import old_table
from swingy_web.java.service import bring_over
from tests.clients import at_once
from tests.rigs.settings import settings_for
from tests.rows import empty_database, sql

SAMPLES = Path(__file__).parent / "samples" / "java-swingy"
NAMES = ["Thandi", "Björn", "thandi 2", "Nameless Warrior"]


def on(url, statement, values=None):
    engine = patient_engine(url)
    with engine.begin() as connection:
        result = connection.exec_driver_sql(statement, values)
        rows = result.all() if result.returns_rows else None
    engine.dispose()
    return rows


def add_rows(url, *rows):
    on(url, "INSERT INTO hero (name, type, experience) VALUES (%s, %s, %s)", list(rows))


def fill(connection):
    for statement in (SAMPLES / "heroes.sql").read_text("utf-8").split(";")[:-1]:
        connection.exec_driver_sql(statement)


@pytest.fixture
def old(mariadb):
    """The Java Swingy's database."""
    with empty_database(url := mariadb.new_url()) as connection:
        fill(connection)
    return url


@pytest.fixture
def ada(guest, quick_hashes):
    return guest.sign_up()


@pytest.fixture
def run(database_url, tmp_path, monkeypatch):
    monkeypatch.setenv("SWINGY_DATABASE_URL", database_url.render_as_string(False))
    monkeypatch.chdir(tmp_path)

    def run(source=None, host=None, player="ada"):
        options = ["import-java", "--player", player]
        if source:
            settings = json.loads((SAMPLES / "config.json").read_text())
            settings |= settings_for(source)
            if host and source.host == "127.0.0.1" and not source.query:  # It is another name.
                settings["host"] = f"{host}:{source.port}"
            Path("java.json").write_text(json.dumps(settings))
            options += ["--from", "java.json"]
        return CliRunner().invoke(swingy, options, catch_exceptions=False).output

    return run


def test_the_sample_table_imports_whole_and_is_not_changed(app, ada, old, run):
    before = on(old, "SELECT * FROM hero")
    printed = run(old)

    figures = "name", "class", "experience", "level", "attack", "defense", "hit_points"
    assert [tuple(map(hero.get, figures)) for hero in ada.get("/heroes")["heroes"]] == [
        ("Thandi", "wizard", 0, 1, 13, 7, 80),
        ("Björn", "warrior", 1350, 2, 20, 4, 146),
        ("thandi 2", "alchemist", 2750, 3, 41, 3, 150),
        ("Nameless Warrior", "warrior", 450, 1, 15, 3, 110),
    ]
    assert re.search(
        r"before +Björn +Worrior +1 +1350 +19 +4 +130\s+after +Björn +Warrior +2 +1350 +20 +4 +146",
        printed,
    )
    ledger = sql(app, "SELECT amount, reason FROM swingy_ledger ORDER BY id")
    assert ledger == [(1350, "import"), (2750, "import"), (450, "import")]
    assert on(old, "SELECT * FROM hero") == before
    assert on(old, "SHOW TABLES") == [("hero",)]


def test_a_second_run_adds_nothing_whatever_has_happened_since(ada, old, run):
    run(old)
    first, second, *_ = ada.get("/heroes")["heroes"]
    ada.do("PATCH", f"/heroes/{first['id']}", {"name": "Renamed"})
    ada.do("DELETE", f"/heroes/{second['id']}")
    on(old, "UPDATE hero SET experience = experience + 500")

    printed = run(old, host="localhost")
    assert "0 imported, 4 imported before" in printed
    assert "is now Renamed" in printed and "has been deleted since" in printed
    assert ada.names() == ["Renamed", *NAMES[2:]]

    add_rows(old, ("Newcomer", "Wizard", 10))
    assert "1 imported, 4 imported before" in run(old)


def test_two_runs_at_once_add_each_hero_once(app, ada, old):
    rows = old_table.read(Config(old))

    def bring():
        with app.app_context():
            return [each.fate for each in bring_over("Ada", rows)]

    assert sorted(at_once([bring, bring])) == [["known"] * 4, ["new"] * 4]
    assert ada.names() == NAMES


def test_odd_names_are_mended_and_unreadable_rows_reported(ada, old, run):
    ada.create("BJÖRN")
    add_rows(
        old,
        ("Thandi 2", " wizard ", 0),
        (None, "WARRIOR", 0),
        ("[red]\x1b[2J\n€", "Wizard", 2**31 - 1),
        ("Bard", "Bard\x07", 0),
        ("Classless", None, 0),
        ("Debtor", "Wizard", -1),
        ("Blank", "Wizard", None),
    )
    printed = run(old)
    assert ada.names() == [
        "BJÖRN", "Thandi", "Björn 2", "thandi 3", "Nameless Warrior", "Thandi 2",
        "Nameless Warrior 2", "[red] [2J €",
    ]  # fmt: skip
    assert re.findall(r"Row (\d+) \((\w+)\) cannot be read", printed) == [
        ("8", "Bard"), ("9", "Classless"), ("10", "Debtor"), ("11", "Blank"),
    ]  # fmt: skip
    assert "[red]" in printed and "\x1b" not in printed and "\x07" not in printed

    on(old, "UPDATE hero SET experience = 0 WHERE name = 'Debtor'")
    assert "1 imported, 7 imported before, 3 unreadable" in run(old)


def test_its_migration_can_run_again_over_what_it_has_made(app, ada, database_url, old, run):
    run(old)
    sql(app, "UPDATE swingy_alembic_version SET version_num = '0001'")
    prepare(Config(database_url))
    assert "0 imported, 4 imported before" in run(old)


class TestOnOneDatabase:
    @pytest.fixture
    def database_url(self, mariadb):
        return mariadb.new_url()

    def test_the_source_is_the_games_own_database_by_default(self, ada, database_url, run):
        with pytest.raises(SetupError, match=r"no `hero` table.*--from"):
            run()
        engine = patient_engine(database_url)
        with engine.begin() as connection:
            fill(connection)
        engine.dispose()
        run()
        assert ada.names() == NAMES


class TestOnSQLite:
    @pytest.fixture
    def database_url(self, sqlite_url):
        return sqlite_url

    def test_a_full_roster_takes_them_all(self, ada, old, run, monkeypatch):
        monkeypatch.setattr(heroes, "MOST_HEROES", 1)
        ada.create()
        run(old)
        assert ada.names() == ["Merlin", *NAMES]

    def test_a_guest_is_told_to_sign_up(self, guest, old, run):
        with pytest.raises(NotFound, match="Sign up in `swingy console`"):
            run(old)

    def test_with_no_source_it_asks_for_one(self, run):
        with pytest.raises(SetupError, match="--from"):
            run()

    def test_a_missing_source_is_not_created(self, ada, mariadb, run):
        missing = mariadb.new_url()
        with pytest.raises(SetupError, match="Unknown database"):
            run(missing)
        assert (missing.database,) not in on(missing.set(database=""), "SHOW DATABASES")

    def test_it_fails_if_no_row_can_be_read(self, ada, old, run):
        on(old, "UPDATE hero SET type = 'Bard'")
        with pytest.raises(SetupError, match="No row could be read"):
            run(old)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_the_java_config_is_read_as_windows_editors_save_it(tmp_path, encoding):
    path = tmp_path / "config.json"
    path.write_text((SAMPLES / "config.json").read_text(), encoding, newline="\r\n")
    url = config.as_written(path).database
    assert (url.host, url.port, url.database, url.username) == ("localhost", 3306, "swingy", "root")
