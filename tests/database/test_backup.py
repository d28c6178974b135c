"""To make a release's sample: `swingy backup` a small game in which Ada's hero is on a mission."""

import gzip
import os
from functools import partial
from pathlib import Path

import pytest
from msgspec.structs import replace
from sqlalchemy import URL, inspect

from swingy_web.app import create_app
from swingy_web.config import Config
from swingy_web.database import migrate
from swingy_web.errors import SetupError
from swingy_web.extensions import db
from swingy_web.host import backup_file
from swingy_web.host.backup import back_up
from swingy_web.host.restore import restore
from swingy_web.missions import packing
from tests import a_full_town
from tests.clients import Api, Visitor
from tests.returning import easy_wins as easy_wins
from tests.rows import connected, empty_database, every_row, sql

pytestmark = pytest.mark.usefixtures("quick_hashes")
SAMPLES = sorted(Path(__file__).with_name("samples").glob("*.backup"))


def unseen(*_):
    pass


@pytest.fixture
def file(tmp_path):
    (tmp_path / "backups").mkdir()
    return tmp_path / "backups" / "game.backup"


@pytest.fixture(params=["sqlite", "mariadb"])
def target(request, tmp_path):
    if request.param == "sqlite":
        return Config(URL.create("sqlite", database=str(tmp_path / "new" / "swingy.sqlite3")))
    return Config(request.getfixturevalue("mariadb").new_url())


@pytest.fixture
def restored(target):
    apps = []

    def open_game(path):
        restore(target, path, unseen)
        apps.append(create_app(target, migrate.prepare(target)))
        return apps[-1]

    yield open_game
    for app in apps:
        with app.app_context():
            db.engine.dispose()


def test_a_game_moves_whole_as_it_stood_while_people_play(app, database_url, file, restored):
    ada, visitor = Api(app).sign_up(), Visitor(app)
    mission = ada.play(ada.start(ada.create("Mérlin 🧙"), "quest"), "east")
    sheet = visitor.create("Tam")
    gone = Api.guest(app)
    last_hero, last_sign_in = gone.create()["id"], gone.get("/tokens")["current"]
    gone.do("DELETE", "/me")
    sql(app, "CREATE TABLE hero (id INTEGER)")
    before, meanwhile = every_row(app), []

    def play(*_):
        meanwhile.append(Api.guest(app).start())

    header = back_up(Config(database_url), file, play)
    moved = restored(file)
    assert len(meanwhile) > 5
    assert every_row(moved) == before
    assert {*header.tables} == {f"swingy_{name}" for name in before}
    assert ada.on(moved).play(mission, "abandon")["status"] == "abandoned"
    assert "Tam" in visitor.twin(moved).read(sheet)
    newcomer = Api.guest(moved)
    assert newcomer.create()["id"] > last_hero
    assert newcomer.get("/tokens")["current"] > last_sign_in


@pytest.mark.usefixtures("app", "target", "easy_wins")
def test_a_full_town_moves_whole_though_its_logs_are_packed_meanwhile(
    app, database_url, file, restored
):
    a_full_town.fill(app)
    sql(app, "UPDATE swingy_missions SET played_at = 0")
    before = every_row(app)

    def pack(*_):
        with app.app_context():
            next(packing.steps(), None)

    back_up(Config(database_url), file, pack)
    assert every_row(app)["turns"] == [] != before["turns"]
    assert every_row(restored(file)) == before
    assert {name for name, rows in before.items() if not rows} <= a_full_town.LEFT_EMPTY


@pytest.mark.parametrize("sample", SAMPLES, ids=lambda path: path.stem)
def test_a_stored_backup_is_migrated_and_played_on(sample, restored):
    app = restored(sample)
    ada = Api(app).sign_in()
    (hero,) = ada.get("/heroes")["heroes"]
    mission = ada.show({"id": hero["mission"]})
    assert ada.play(mission, mission["commands"][0])["turn"] == mission["turn"] + 1
    assert sql(app, "SELECT * FROM swingy_alembic_version") == [(migrate.schemas()[0],)]


def test_an_older_database_is_backed_up_as_it_is(sqlite_url, file, restored):
    with empty_database(sqlite_url) as connection:
        migrate.upgrade(connection, "0001")
        connection.exec_driver_sql("INSERT INTO swingy_players (pace, created_at) VALUES (0, 7)")
    assert back_up(Config(sqlite_url), file, unseen).schema == "0001"
    assert sql(restored(file), "SELECT created_at, banned FROM swingy_players") == [(7, 0)]


def test_a_database_with_players_is_left_alone(app, guest, database_url):
    before = every_row(app)
    with pytest.raises(SetupError, match="already has players"):
        restore(Config(database_url), SAMPLES[0], unseen)
    assert every_row(app) == before


def test_an_interrupted_restore_leaves_no_player_and_can_be_run_again(target, restored):
    def interrupt(step, done, rows):
        if (step, done) == ("Loading", rows):
            raise KeyboardInterrupt

    migrate.prepare(target)
    with migrate.locked(target) as connection:
        connection.exec_driver_sql("CREATE TABLE hero (id INTEGER)")
        connection.commit()
    with pytest.raises(KeyboardInterrupt):
        restore(target, SAMPLES[0], interrupt)
    with migrate.locked(target) as connection:
        assert not connection.exec_driver_sql("SELECT * FROM swingy_players").all()
    with connected(restored(SAMPLES[0])) as connection:
        assert connection.exec_driver_sql("SELECT * FROM swingy_players").all()
        assert inspect(connection).has_table("hero")


def test_a_file_that_is_cut_short_or_damaged_leaves_nothing_behind(sqlite_url, file):
    whole = SAMPLES[0].read_bytes()
    plain = gzip.decompress(whole)
    places = [*range(10, len(whole), len(whole) // 40), len(whole) - 1]
    header_end = 20 + int.from_bytes(plain[16:20])
    for data in (
        *(whole[:at] for at in [0, *places]),
        *(whole[:at] + bytes([whole[at] ^ 1]) + whole[at + 1 :] for at in places),
        *(gzip.compress(plain[:at]) for at in (16, header_end, len(plain) - 1)),
        gzip.compress(plain[:16] + b"\xff" * 8),
        whole + b"more",
        plain,
    ):
        file.write_bytes(data)
        with pytest.raises(SetupError, match="cut short, damaged"):
            restore(Config(sqlite_url), file, unseen)
    assert not Path(sqlite_url.database).exists()


def test_a_newer_schema_or_format_is_refused_by_name(sqlite_url, file):
    header, batches = backup_file.read(SAMPLES[0])
    backup_file.write(file, replace(header, schema="9999"), batches, replace=False)
    with pytest.raises(SetupError, match=r"newer Swingy.*schema 9999"):
        restore(Config(sqlite_url), file, unseen)
    file.write_bytes(gzip.compress(b"Swingy backup 7\n"))
    with pytest.raises(SetupError, match=r"newer Swingy.*format 7"):
        restore(Config(sqlite_url), file, unseen)
    assert not Path(sqlite_url.database).exists()


def test_a_backup_is_private_and_replaces_only_a_backup_when_asked(sqlite_url, file):
    migrate.prepare(Config(sqlite_url))
    take = partial(back_up, Config(sqlite_url))
    take(file, unseen)
    assert os.name != "posix" or file.stat().st_mode & 0o777 == 0o600
    with pytest.raises(SetupError, match="--force"):
        take(file, unseen)
    with pytest.raises(SetupError, match="not a Swingy backup"):
        take(Path(sqlite_url.database), unseen, replace=True)
    take(file, unseen, replace=True)


def test_a_backup_that_fails_leaves_the_earlier_one_and_no_half_file(app, database_url, file):
    def fill_the_disk(*_):
        raise OSError(28, "No space left on device")

    back_up(Config(database_url), file, unseen)
    earlier = file.read_bytes()
    with pytest.raises(SetupError, match="No space left"):
        back_up(Config(database_url), file, fill_the_disk, replace=True)
    assert [each.read_bytes() for each in file.parent.iterdir()] == [earlier]


def test_a_database_that_is_not_there_is_not_made(target, file):
    for _ in range(2):
        with pytest.raises(SetupError, match="There is no game in"):
            back_up(target, file, unseen)
    assert not [*file.parent.iterdir()]
