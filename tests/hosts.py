"""The host's command line, on the test's game."""

import pytest
from click.testing import CliRunner

from swingy_web.cli import swingy


@pytest.fixture
def host(app, database_url, tmp_path, monkeypatch):
    """Runs `swingy players`, and gives what it printed."""
    monkeypatch.setenv("SWINGY_DATABASE_URL", database_url.render_as_string(False))
    monkeypatch.chdir(tmp_path)

    def run(*typed, answer=None):
        return (
            CliRunner().invoke(swingy, ["players", *typed], answer, catch_exceptions=False).stdout
        )

    return run
