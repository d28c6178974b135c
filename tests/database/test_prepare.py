import os
import socket
import subprocess
import sys
from contextlib import contextmanager, suppress

import pytest
from alembic.autogenerate import compare_metadata
from alembic.migration import MigrationContext
from sqlalchemy import URL, Engine, event, inspect
from sqlalchemy.exc import PendingRollbackError

from swingy_web.config import Config
from swingy_web.database.migrate import prepare
from swingy_web.errors import SetupError
from tests.rigs.tables import metadata
from tests.rows import connected, empty_database, sql

STARTER = """
from swingy_web import config
from swingy_web.database.migrate import prepare
print("ready", flush=True)
input()
print(prepare(config.load()))
"""


class Killed(BaseException):
    pass


def differences(connection):
    options = {"version_table": "swingy_alembic_version"}
    return compare_metadata(MigrationContext.configure(connection, opts=options), metadata)


@contextmanager
def killed_after_each_new_step():
    steps = set()

    def kill(statement, **_):
        is_step = statement.split()[0] in ("CREATE", "ALTER", "DROP")
        if is_step and statement not in steps:
            steps.add(statement)
            raise Killed

    event.listen(Engine, "after_cursor_execute", kill, named=True)
    try:
        yield steps
    finally:
        event.remove(Engine, "after_cursor_execute", kill)


def test_the_migrations_make_the_tables_that_the_code_describes(app):
    with connected(app) as connection:
        assert differences(connection) == []
        assert all(name.startswith("swingy_") for name in inspect(connection).get_table_names())


@pytest.mark.unmigrated
def test_a_migration_that_is_killed_at_any_step_runs_again(database_url, make_app):
    with killed_after_each_new_step() as steps:
        for _ in range(200):
            # When it rebuilds a table, Alembic tries to tidy up on the connection that was killed.
            with suppress(Killed, PendingRollbackError):
                prepare(Config(database_url))
                break
    assert len(steps) > len(metadata.tables)
    with connected(make_app()) as connection:
        assert differences(connection) == []


def test_servers_that_start_together_agree_on_one_secret_key(database_url):
    environment = os.environ | {"SWINGY_DATABASE_URL": database_url.render_as_string(False)}
    pipes = {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE, "text": True}
    servers = [
        subprocess.Popen([sys.executable, "-c", STARTER], env=environment, **pipes)
        for _ in range(3)
    ]
    for server in servers:
        server.stdout.readline()
    for server in servers:
        print(file=server.stdin, flush=True)
    keys = {server.communicate()[0].strip() for server in servers}
    assert keys == {prepare(Config(database_url))}


def test_each_game_has_a_secret_key_of_its_own(tmp_path):
    urls = [URL.create("sqlite", database=str(tmp_path / name)) for name in "ab"]
    assert len({prepare(Config(url)) for url in urls}) == 2


def test_a_latin1_database_is_shared_with_the_java_swingy(database_url, request):
    with empty_database(database_url) as connection:
        connection.exec_driver_sql("CREATE TABLE hero (name VARCHAR(20))")
        connection.exec_driver_sql("INSERT INTO hero VALUES ('Duke')")
    guest = request.getfixturevalue("guest")
    guest.create("梅林 🧙")
    assert guest.names() == ["梅林 🧙"]
    assert sql(guest.app, "SELECT * FROM hero") == [("Duke",)]


def test_a_newer_schema_is_refused_by_name(app, database_url):
    sql(app, "UPDATE swingy_alembic_version SET version_num = '9999'")
    with pytest.raises(SetupError, match=r"newer Swingy.*9999"):
        prepare(Config(database_url))


def test_a_file_that_is_no_database_is_refused_and_left_alone(tmp_path, sqlite_url):
    file = tmp_path / "swingy.sqlite3"
    file.write_text("My notes\n" * 100)
    with pytest.raises(SetupError, match="not a database"):
        prepare(Config(sqlite_url))
    assert file.read_text() == "My notes\n" * 100


def test_a_port_that_listens_in_silence_does_not_hang_the_start(monkeypatch):
    monkeypatch.setattr("swingy_web.database.migrate._GREETING_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as silent:
        url = URL.create("mysql+pymysql", "root", "", *silent.getsockname(), "swingy")
        with pytest.raises(SetupError, match='"host" and "port"'):
            prepare(Config(url))
