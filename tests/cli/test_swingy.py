import json
import socket
from pathlib import Path
from typing import NamedTuple

import pytest

from swingy_web import __version__
from swingy_web.cli import main
from tests.rigs.ports import free_port
from tests.rigs.settings import settings_for


class Ran(NamedTuple):
    status: int
    out: str
    error: str


@pytest.fixture
def swingy(tmp_path, monkeypatch, capsys):
    """Runs the command in an empty folder, with settings if any are given."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setattr(
        "swingy_web.server.supervisor.run", lambda *_: pytest.fail("The server started")
    )

    def run(line, **settings):
        if settings:
            Path("config.json").write_text(json.dumps({"data_dir": "data"} | settings))
        monkeypatch.setattr("sys.argv", ["swingy", *line.split()])
        with pytest.raises(SystemExit) as end:
            main()
        return Ran(end.value.code or 0, *capsys.readouterr())

    return run


def assert_fails(ran, *causes):
    (line,) = ran.error.splitlines()
    assert ran.status != 0
    assert all(cause in line for cause in causes), line
    assert "hunter2" not in ran.out + ran.error
    assert not Path("data").exists()  # It never falls back to SQLite.


def test_help_and_version(swingy):
    assert swingy("--version") == (0, f"swingy {__version__}\n", "")
    helped = swingy("--help")
    assert helped.status == 0
    assert all(command in helped.out for command in ["gui", "serve", "simulate"])


def test_simulate_prints_the_same_json_for_the_same_seed_and_reads_no_settings(swingy):
    line = "simulate escape --class Warrior --level 2 --bot rush --runs 10 --json --seed"
    first, again, other = (swingy(f"{line} {seed}", broken=True) for seed in (1, 1, 2))
    summary = json.loads(first.out)
    assert summary.keys() >= {"runs", "win_rate", "mean_turns", "mean_experience"}
    assert summary["runs"] == 10 and 0 <= summary["win_rate"] <= 1
    assert first == again != other


@pytest.mark.parametrize(
    ("line", "cause"),
    [("dance", "dance"), ("simulate", "escape"), ("simulate escape --level 0", "--level"),
     ("serve --port http", "--port"), ("--config none.json serve", "none.json"),
     ("serve --config none.json", "none.json"), ("simulate quest --bot greedy", "rush, careful"),
     ("simulate career --level 5", "level 1"), ("simulate arena --only quest", "--only"),
     ("simulate career --only quest --bot greedy", "rush, careful")],
)  # fmt: skip
def test_a_wrong_command_line_is_one_line(swingy, line, cause):
    assert_fails(swingy(line), cause)


def test_a_broken_config_is_one_line(swingy):
    assert_fails(swingy("gui", pasword="hunter2"), "config.json", '"password"')


def test_a_port_in_use_is_one_line(swingy):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert_fails(swingy(f"serve --port {port}", host=""), f"{port} is in use", "--port")


def test_mysql_being_away_is_one_line(swingy):
    host = f"127.0.0.1:{free_port()}"
    ran = swingy(f"serve --port {free_port()}", host=host, password="hunter2")
    assert_fails(ran, host, "server is running")


def test_a_wrong_mysql_password_is_one_line(swingy, mariadb):
    settings = settings_for(mariadb.new_url()) | {"password": "hunter2"}
    ran = swingy(f"serve --port {free_port()}", **settings)
    assert_fails(ran, "Access denied", '"password"')


def test_a_host_that_cannot_be_a_name_is_one_line(swingy):
    assert_fails(swingy(f"serve --port {free_port()}", host="127.0..1"), '"host"')


def test_an_unknown_option_in_the_database_url_is_one_line(swingy, monkeypatch):
    url = f"mysql://ada:hunter2@127.0.0.1:{free_port()}/game?useSSL=false"
    monkeypatch.setenv("SWINGY_DATABASE_URL", url)
    assert_fails(swingy(f"serve --port {free_port()}"), "useSSL", "SWINGY_DATABASE_URL")


def test_a_career_gives_its_turns_to_each_milestone(swingy, monkeypatch):
    monkeypatch.setattr("swingy_web.game.bots.career.TOP_LEVEL", 10)
    told = json.loads(swingy("simulate career --only escape --bot greedy --runs 1 --json").out)
    assert list(told["turns_to_level"]) == ["10", "25", "50"]
    assert told["turns_to_level"]["10"] > 100 and told["turns_to_level"]["50"] is None
