"""The tests leave the server that SWINGY_TEST_MYSQL names as they found it."""

from swingy_web.config import Config
from swingy_web.database.migrate import prepare
from tests.rigs.borrowed import Borrowed, connected
from tests.rows import empty_database

ADD = "INSERT INTO swingy_players (pace, created_at) VALUES (0, 7)"


def ask(url, statement):
    with connected(url) as connection:
        result = connection.exec_driver_sql(statement)
        return result.scalars().all() if result.returns_rows else None


def test_only_its_own_databases_are_wiped_and_dropped(mariadb):
    with empty_database(theirs := mariadb.new_url()) as connection:
        connection.exec_driver_sql("CREATE TABLE swingy_players (pace INT, created_at INT)")
        connection.exec_driver_sql(ADD)
    with Borrowed(theirs.render_as_string(False)) as server:
        prepare(Config(own := server.wiped_url()))
        ask(own, ADD)
        ask(own, "CREATE TABLE left_over (id INT)")
        assert server.wiped_url() == own and "left_over" not in ask(own, "SHOW TABLES")
        ask(own, ADD)
        assert ask(own, "SELECT id FROM swingy_players") == [1]
        ask(own, "DELETE FROM swingy_alembic_version")
        assert server.wiped_url() != own
    assert own.database not in ask(theirs, "SHOW DATABASES")
    assert ask(theirs, "SELECT created_at FROM swingy_players") == [7]
