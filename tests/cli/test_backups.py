from click.testing import CliRunner

from swingy_web.cli import swingy


def test_a_game_is_backed_up_and_restored_once(app, guest, database_url, tmp_path):
    def run(command, url):
        line = [command, str(tmp_path / "game.backup")]
        return CliRunner().invoke(swingy, line, env={"SWINGY_DATABASE_URL": url})

    guest.start()
    new = f"sqlite:///{tmp_path / 'new.sqlite3'}"
    assert "Cannot read" in str(run("restore", new).exception)
    for ran in (run("backup", database_url.render_as_string(False)), run("restore", new)):
        assert (ran.exit_code, ran.stderr) == (0, "")
        assert "players 1, heroes 1, missions 1" in ran.stdout
    assert "already has players" in str(run("restore", new).exception)
