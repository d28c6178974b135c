import json
from pathlib import Path

import pytest

from swingy_web import config
from swingy_web.errors import SetupError

SHIPPED = Path(__file__).parent.parent / "config.json"


@pytest.fixture(autouse=True)
def in_an_empty_folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)


def written(name="config.json", **settings):
    path = Path(name)
    path.parent.mkdir(exist_ok=True)
    path.write_text(json.dumps(settings))
    return path


def test_the_shipped_file_holds_the_defaults():
    defaults = config.load()
    assert config.load(SHIPPED) == defaults
    assert defaults.place.startswith("SQLite")
    assert (defaults.limits.turns_per_second, defaults.limits.new_players_per_hour) == (40, 200)


def test_the_option_comes_before_the_variable_and_that_before_the_folder(monkeypatch):
    written(host="folder")
    assert config.load().database.host == "folder"
    monkeypatch.setenv("SWINGY_CONFIG", str(written("a.json", host="variable")))
    assert config.load().database.host == "variable"
    assert config.load(written("b.json", host="option")).database.host == "option"


def test_a_named_file_that_is_missing_is_an_error():
    with pytest.raises(SetupError, match=r"Cannot read missing\.json"):
        config.load(Path("missing.json"))


def test_the_data_folder_is_relative_to_the_file(tmp_path):
    loaded = config.load(written("settings/config.json", data_dir="saves"))
    assert Path(loaded.database.database).parent == tmp_path.resolve() / "settings" / "saves"


@pytest.mark.parametrize(
    ("host", "expected"),
    [("db", ("db", 3307)), (" db:3308 ", ("db", 3308)), ("::1", ("::1", 3307)),
     ("[::1]:3308", ("::1", 3308))],
)  # fmt: skip
def test_a_host_may_bring_its_own_port(host, expected):
    loaded = config.load(written(host=host, port="3307", password="p@ss/wörd"))
    assert (loaded.database.host, loaded.database.port) == expected
    assert loaded.database.password == "p@ss/wörd"
    assert "p@ss" not in loaded.place + repr(loaded)


def test_stray_spaces_count_only_in_the_password():
    url = config.load(written(host="db", database=" game", user="ada ", password=" x ")).database
    assert (url.database, url.username, url.password) == ("game", "ada", " x ")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_saved_on_windows_reads_the_same(encoding):
    Path("config.json").write_text('{\r\n"host": "db", "user": "zoë"\r\n}\r\n', encoding)
    assert config.load().database.username == "zoë"


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (b"", "line 1, column 1"),
        (b'{\n"host": db}', "line 2, column 9"),
        (b'{"user": "zo\xeb"}', "Save it as UTF-8"),
        (b"[]", "Expected `object`"),
        pytest.param(b"[" * 100_000, "config.json", id="deep"),
        (b'{"pasword": ""}', 'Did you mean "password"'),
        (b'{"limits": {"turns": 1}}', 'Did you mean "turns_per_second"'),
        (b'{"limits": {"turns_per_second": 0}}', "turns_per_second"),
        (b'{"port": 70000}', "port"),
        (b'{"host": "db:port"}', "name:port"),
        (b'{"password": "hunter2"}', 'Fill in "host"'),
        (b'{"host": "db", "password": ["hunter2"]}', "password"),
        (b'{"data_dir": "a\\u0000"}', "data_dir"),
        (b'{"host": "db", "ssl_ca": "a\\u0000"}', 'wrong "ssl_ca"'),
        (b'{"host": "db", "ssl_ca": "D:\\temp.pem"}', 'single backslash in "ssl_ca"'),
        (b'{"host": "db", "ssl_ca": true}', "ssl_ca"),
        (b'{"host": "db", "ssl-ca": "ca.pem"}', 'Did you mean "ssl_ca"'),
        (b'{"ssl_ca": "ca.pem"}', '"ssl_ca" but no host'),
        (b'{"host": "db", "socket": "/run/db"}', 'both "host" and "socket"'),
        (b'{"ssl_ca": "ca.pem", "socket": "/run/db"}', 'both "ssl_ca" and "socket"'),
    ],
)
def test_a_broken_file_is_refused_with_the_cause(content, message):
    Path("config.json").write_bytes(content)
    with pytest.raises(SetupError, match=message) as refusal:
        config.load()
    assert "hunter2" not in str(refusal.value)


@pytest.mark.parametrize(
    ("url", "has_socket"),
    [("", True), ("mysql://ada:x@/game", True), ("mysql://ada:x@localhost/game", True),
     ("mysql://ada:x@localhost:3307/game", False), ("mysql://ada:x@db/game", False),
     ("sqlite:///game", False)],
)  # fmt: skip
def test_a_socket_serves_a_url_that_names_no_other_place(monkeypatch, url, has_socket):
    monkeypatch.setenv("SWINGY_DATABASE_URL", url)
    loaded = config.load(written("settings/config.json", host="localhost", socket="db.sock"))
    socket = str(Path("settings/db.sock").absolute())
    assert loaded.database.query == ({"unix_socket": socket} if has_socket else {})


def test_the_database_url_overrides_the_database_and_nothing_else(monkeypatch):
    written(host="other", limits={"turns_per_second": 5})
    monkeypatch.setenv("SWINGY_DATABASE_URL", "mariadb://ada:p%40ss@db:3307/game")
    loaded = config.load()
    assert loaded.database.render_as_string(False) == "mysql+pymysql://ada:p%40ss@db:3307/game"
    assert loaded.limits.turns_per_second == 5


@pytest.mark.parametrize(
    "url",
    ["hunter2", "sqlite://", "postgresql://ada:hunter2@db/game", "mysql://ada:hunter2@db",
     "mysql://ada:a@hunter2@db/game", "mysql://ada:a@b/hunter2@db/game",
     "mysql://ada:hunter2@db:99999/game"],
)  # fmt: skip
def test_a_wrong_database_url_is_refused_without_showing_it(monkeypatch, url):
    monkeypatch.setenv("SWINGY_DATABASE_URL", url)
    with pytest.raises(SetupError, match="SWINGY_DATABASE_URL") as refusal:
        config.load()
    assert "hunter2" not in str(refusal.value)
