"""The grants that the hosting page lists are enough for all that Swingy does."""

import json
import re
import secrets
from pathlib import Path

import pytest
from click.testing import CliRunner

from swingy_web import config
from swingy_web.cli import swingy
from tests import a_full_town
from tests.clients import PASSWORD, Api
from tests.returning import easy_wins as easy_wins
from tests.rigs.borrowed import connected
from tests.rigs.settings import settings_for
from tests.rows import every_row

PAGE = Path(__file__).parents[2] / "docs" / "databases.md"
pytestmark = pytest.mark.usefixtures("quick_hashes", "easy_wins")


@pytest.fixture
def file(mariadb, tmp_path):
    """These are the settings of a user with a password, for a database that does not exist yet."""
    (grants,) = re.findall(r"^GRANT ([A-Z,\s]+?)\sON ", PAGE.read_text("utf-8"), re.M)
    url, user, password = mariadb.new_url(), f"swingy_{secrets.token_hex(8)}", secrets.token_hex(8)
    file = tmp_path / "config.json"
    file.write_text(json.dumps(settings_for(url) | {"user": user, "password": password}))
    with connected(url.set(database="")) as admin:
        admin.exec_driver_sql(f"CREATE USER {user} IDENTIFIED BY '{password}'")
        try:
            admin.exec_driver_sql(f"GRANT {grants} ON {url.database}.* TO {user}")
            yield file
        finally:
            admin.exec_driver_sql(f"DROP USER {user}")


@pytest.fixture
def database_url(file):
    return config.load(file).database


def test_a_user_with_only_those_grants_runs_a_game(app, file, tmp_path):
    def run(*line):
        line = [*map(str, line), "--config", str(file)]
        return CliRunner().invoke(swingy, line, catch_exceptions=False).output

    a_full_town.fill(app)
    assert app.test_client().get("/healthz").status_code == 200
    assert "Bobbington" in run("players", "list")
    assert "Packed" in run("pack")
    before = every_row(app)
    assert "players 3" in run("backup", tmp_path / "game.backup")
    run("players", "unban", "Cy")
    for name in "Ada", "Bobbington", "Cy":
        Api(app).sign_in(name).do("DELETE", "/me", {"password": PASSWORD})
    run("restore", tmp_path / "game.backup")
    assert every_row(app) == before
