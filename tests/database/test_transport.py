"""config.json's `ssl_ca` and `socket`, against a MariaDB that has a certificate."""

import json
import shutil
import socket
import ssl
from pathlib import Path

import pytest
from click.testing import CliRunner
from sqlalchemy import make_url

from swingy_web import config
from swingy_web.app import create_app
from swingy_web.cli import swingy
from swingy_web.database import migrate
from swingy_web.errors import SetupError
from swingy_web.extensions import db
from tests.cli.test_import_java import fill
from tests.database.test_backup import SAMPLES
from tests.rigs import mariadb
from tests.rigs.borrowed import connected
from tests.rigs.certificates import certify
from tests.rigs.ports import free_port
from tests.rigs.server import Server
from tests.rows import empty_database

pytestmark = pytest.mark.skipif(
    not (mariadb.is_installed() and mariadb.program("openssl")), reason="Needs MariaDB and openssl"
)
PASSWORD = "hunter2 ✓"
FILE = Path("settings/config.json")


@pytest.fixture(scope="module")
def keys(tmp_path_factory):
    return tmp_path_factory.mktemp("keys")


@pytest.fixture(scope="module")
def server(keys):
    with mariadb.MariaDB("--debug-no-sync", *certify(keys)) as own:
        with connected(own.new_url().set(database="")) as root:
            root.exec_driver_sql(f"GRANT ALL ON *.* TO ada@localhost IDENTIFIED BY '{PASSWORD}'")
        yield own


@pytest.fixture(autouse=True)
def settings(server, keys, tmp_path, monkeypatch):
    """This writes the settings beside the CA's file, in a folder that is not the current one."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("PYTHONPATH", str(Path(__file__).parents[2]))  # A server starts here too.
    FILE.parent.mkdir()
    shutil.copy(keys / "ca.pem", FILE.parent)
    usual = {"host": "127.0.0.1", "port": server.port, "user": "ada", "password": PASSWORD}

    def write(**own):
        FILE.write_text(json.dumps(usual | {"database": "mysql"} | own))
        return config.load(FILE)

    return write


def cipher(game):
    migrate.reach_mysql(game, create=False)
    with connected(game.database) as connection:
        return connection.exec_driver_sql("SHOW STATUS LIKE 'Ssl_cipher'").one()[1]


def refusal(game):
    with pytest.raises(SetupError) as refused:
        cipher(game)
    assert "hunter2" not in str(refused.value) and "\n" not in str(refused.value)
    return str(refused.value)


def run(*line):
    return CliRunner().invoke(swingy, [*map(str, line), "--config", str(FILE)])


def test_a_certificate_is_verified_by_a_ca_beside_the_settings(settings):
    assert cipher(settings(ssl_ca="ca.pem"))


def test_a_certificate_from_another_ca_is_refused(settings):
    certify(FILE.parent)
    said = refusal(settings(ssl_ca="ca.pem"))
    assert "not trusted" in said and '"ssl_ca"' in said and "running" not in said


def test_a_certificate_for_another_name_is_refused(settings):
    assert "is not for localhost" in refusal(settings(ssl_ca="ca.pem", host="localhost"))


@pytest.mark.parametrize(
    ("name", "cause"),
    [("gone.pem", "No such file"), (".", "Is a directory"), ("config.json", "PEM"),
     ("ca.der", "PEM"), ("empty.pem", "PEM"), (" ", "No such file")],
)  # fmt: skip
def test_a_file_that_holds_no_ca_is_refused(settings, name, cause):
    der = ssl.PEM_cert_to_DER_cert((FILE.parent / "ca.pem").read_text())
    (FILE.parent / "ca.der").write_bytes(der)
    (FILE.parent / "empty.pem").touch()
    said = refusal(settings(ssl_ca=name))
    assert cause in said and '"ssl_ca"' in said and str(FILE.parent.absolute()) in said


def test_a_ca_file_saved_on_windows_reads_the_same(settings):
    file = FILE.parent / "ca.pem"
    file.write_text(file.read_text(), "utf-8-sig", newline="\r\n")
    assert cipher(settings(ssl_ca="ca.pem"))


def test_tls_is_taken_when_offered(settings):
    assert cipher(settings(host="localhost"))


def test_with_a_ca_of_its_own_the_systems_cas_are_not_loaded(settings, monkeypatch):
    monkeypatch.setattr(ssl.SSLContext, "load_default_certs", lambda *_: pytest.fail("Loaded"))
    assert cipher(settings(ssl_ca="ca.pem"))


def test_a_server_that_loses_its_tls_gets_no_plain_text(server, settings):
    game = settings(ssl_ca="ca.pem", database=server.new_url().database)
    app = create_app(game, migrate.prepare(game))
    assert app.test_client().get("/healthz").status_code == 200
    server.stop()
    server.start("--skip-ssl")
    try:
        assert app.test_client().get("/healthz").status_code == 503
        assert "offers no TLS" in refusal(game)
        assert cipher(settings()) == ""
    finally:
        server.stop()
        server.start()
    assert app.test_client().get("/healthz").status_code == 200
    with app.app_context():
        db.engine.dispose()


@pytest.mark.parametrize(
    ("host", "options", "cause"),
    [
        ("127.0.0.1", "ssl_ca=settings/ca.pem&ssl_verify_cert=true", None),
        ("127.0.0.1", "ssl_ca=settings/ca.pem&ssl_verify_identity=true", None),
        ("127.0.0.1", "ssl_disabled=false", None),
        ("localhost", "ssl_ca=settings/ca.pem&ssl_check_hostname=false", None),
        ("localhost", "ssl_ca=settings/ca.pem&ssl_verify_cert=true", "is not for localhost"),
        ("127.0.0.1", "ssl_verify_cert=true", "not trusted"),
        ("127.0.0.1", "ssl_verify_cert=maybe", "ssl_verify_cert"),
        ("127.0.0.1", "ssl_ca=settings/ca.pem&ssl_disabled=true", "Keep one"),
        ("127.0.0.1", "ssl_ca=settings/ca.pem&ssl_verify_cert=false", "Keep one"),
        ("127.0.0.1", "ssl_cert=gone.pem", "ssl_cert"),
    ],
)
def test_the_options_of_a_url_mean_what_they_say(server, monkeypatch, host, options, cause):
    monkeypatch.setenv("SWINGY_DATABASE_URL", f"mysql://root@{host}:{server.port}/mysql?{options}")
    assert cause in refusal(config.load()) if cause else cipher(config.load())


def test_the_files_ca_also_guards_a_url(server, settings, monkeypatch):
    monkeypatch.setenv("SWINGY_DATABASE_URL", f"mysql://root@localhost:{server.port}/mysql")
    assert "is not for localhost" in refusal(settings(ssl_ca="ca.pem", host=""))


def test_a_socket_needs_no_port_and_no_tls(server, settings):
    game = settings(host="", port=free_port(), socket=str(server.socket))
    assert cipher(game) == "" and game.place.endswith(f"at {server.socket}")


def test_a_socket_that_is_missing_or_dead_is_named(settings, tmp_path_factory):
    path = str(tmp_path_factory.mktemp("s") / "socket")  # A socket's path must be short.
    assert f"{path}: No such file" in refusal(settings(host="", socket=path))
    with socket.socket(socket.AF_UNIX) as dead:
        dead.bind(path)
    said = refusal(settings(host="", socket=path))
    assert "refused" in said and '"socket"' in said


@pytest.mark.parametrize("key", ["ssl_ca", "socket"])
def test_every_command_goes_by_the_key(server, settings, key):
    route = {"ssl_ca": "ca.pem"} if key == "ssl_ca" else {"socket": str(server.socket), "host": ""}
    with empty_database(url := server.new_url()) as connection:
        fill(connection)
    lines = [
        ["restore", SAMPLES[0]],
        ["players", "list"],
        ["pack"],
        ["import-java", "--player", "Ada"],
        ["import-java", "--player", "Ada", "--from", FILE],
        ["backup", "game.backup"],
    ]
    serve = ["serve", "--port", str(free_port()), "--workers", "1"]
    settings(**route | ({"host": "localhost"} if key == "ssl_ca" else {"socket": "/dev/null"}))
    for line in [*lines, serve]:
        assert ("is not for" if key == "ssl_ca" else '"socket"') in str(run(*line).exception), line

    settings(**route, database=url.database)
    for line in lines:
        assert run(*line).exception is None, line
    # The server's address and password come in SWINGY_DATABASE_URL, and the key in its file.
    address = make_url(f"mysql://root@/{url.database}") if key == "socket" else url
    with Server(address, FILE.parent.absolute(), workers=1, **route) as serving:
        assert serving.health() == 200
