"""This runs schemathesis against the API of a throwaway server: `python -m benchmarks.fuzz`."""

import os
import shutil
import subprocess
import sys
from contextlib import ExitStack
from pathlib import Path
from tempfile import TemporaryDirectory

import click
from sqlalchemy import URL

from benchmarks.game import Game, throwaway_mariadb
from swingy_web.config import Limits
from swingy_web.contests import hosting
from swingy_web.game.kinds import KINDS
from swingy_web.logbook.service import COMMAND_LINE
from tests.rigs.server import Server

_CHECKS = (
    "not_a_server_error,status_code_conformance,content_type_conformance,"
    "response_schema_conformance"
)
_HANG_SECONDS = 10


@click.command()
@click.option("--database", type=click.Choice(["sqlite", "mariadb"]), default="sqlite")
@click.option("--examples", default=50, show_default=True, help="For each operation.")
@click.option("--seed", default=1, show_default=True)
@click.option("--schemathesis", "program", default="schemathesis", help="Its command.")
def main(database: str, examples: int, seed: int, program: str) -> None:
    """Fail on a 5xx, a hang, a reply that the description does not allow, or a logged error."""
    if not (found := shutil.which(program)):
        raise click.ClickException("Install it apart from the game: pipx install schemathesis")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        url = URL.create("sqlite", database=str(folder / "swingy.sqlite3"))
        if database == "mariadb":
            url = stack.enter_context(throwaway_mariadb()).new_url()
        limits = dict.fromkeys(Limits.__struct_fields__, 100_000)
        server = stack.enter_context(Server(url, folder, workers=1, limits=limits))
        with Game(server).backstage():
            for kind in KINDS:
                hosting.start(COMMAND_LINE, hosting.prepare(COMMAND_LINE, hosting.Plan(kind, kind)))
        api, hooks = f"{server.url}/api/v1", Path(__file__).with_name("fuzz_hooks.py")
        options = (
            f"--checks {_CHECKS} --continue-on-failure "
            "--exclude-path /live "  # A stream never ends, which would pass for a hang.
            f"--max-examples {examples} --seed {seed} --request-timeout {_HANG_SECONDS} "
            "--suppress-health-check all --warnings off"
        )
        ran = subprocess.run(
            [Path(found).absolute(), "run", f"{api}/openapi.json", *options.split()],
            cwd=folder,
            env=os.environ | {"SCHEMATHESIS_HOOKS": str(hooks), "SWINGY_API": api, "no_proxy": "*"},
        )
        if has_failed := " failed" in (log := server.log.read_text()):
            click.echo(log)
    sys.exit(ran.returncode or has_failed)


if __name__ == "__main__":
    main()
