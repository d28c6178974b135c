"""The charts count players and missions by day, and outlast them both."""

import re

from click.testing import CliRunner

from swingy_web.accounts import visits
from swingy_web.cli import backups, swingy
from swingy_web.config import Config
from swingy_web.database import migrate
from swingy_web.database.clock import DAY
from swingy_web.errors import SetupError
from swingy_web.host import health
from tests.clients import Api
from tests.rows import sql
from tests.together import player, set_out, sqlite_only


def days(app, count):
    with app.app_context():
        return [(day.players, day.missions) for day in visits.latest(count)]


def attend(app):
    app.extensions["hub"].attend()


def test_each_player_counts_once_a_day_and_the_figures_outlive_them(app, make_app, hana, let_pass):
    ada, guest, leaver = player(app, "Ada"), Api.guest(app), Api.guest(app)
    mission = ada.start(ada.hero)
    guest.start(), leaver.start()
    attend(app)
    guest.sign_in("Ada"), leaver.do("DELETE", "/me")
    let_pass(2 * DAY)
    for worker in app, make_app():
        ada.on(worker).show(mission)
        attend(worker), attend(worker)
    assert days(app, 4) == [(0, 0), (2, 3), (0, 0), (1, 0)]
    page = hana.get("/host/health").text
    assert re.findall(r": (\d \w+)</title></rect>", page) == ["2 players", "1 player", "3 missions"]
    assert "1 today, and 2 in all in 30 days" in page


def test_the_upgrade_counts_the_missions_that_are_there_already(app, database_url, let_pass):
    ada, bob = player(app, "Ada"), player(app, "Bob")
    set_out(ada, bob), ada.start(ada.create("Tam"))
    with app.app_context():
        sql(app, "UPDATE swingy_missions SET started_at = :at", at=visits.today() - 1)
    sql(app, "DELETE FROM swingy_visits")
    for _ in range(2):
        sql(app, "UPDATE swingy_alembic_version SET version_num = '0016'")
        migrate.prepare(Config(database_url))
    assert days(app, 2) == [(2, 2), (0, 0)]


def back_up(database_url, file):
    env = {"SWINGY_DATABASE_URL": database_url.render_as_string(False)}
    return CliRunner().invoke(swingy, ["backup", str(file)], env=env)


def test_the_page_tells_the_size_and_the_last_backup(app, hana, database_url, tmp_path, let_pass):
    with app.app_context():
        assert 100_000 < health.show().bytes < 10_000_000
    assert "None noted A backup is due" in hana.read("/host/health")
    back_up(database_url, tmp_path / "game.backup")
    let_pass(2 * DAY)
    assert "Last backup 2 days ago Players by day" in hana.read("/host/health")
    let_pass(6 * DAY)
    assert "8 days ago A backup is due" in hana.read("/host/health")


@sqlite_only
def test_a_backup_whose_time_cannot_be_noted_still_succeeds(
    app, database_url, tmp_path, monkeypatch
):
    def refuse(*_):
        raise SetupError("It takes no writes.")

    monkeypatch.setattr(backups, "note", refuse)
    ran = back_up(database_url, tmp_path / "game.backup")
    assert (ran.exit_code, "The backup is whole" in ran.stderr) == (0, True)
