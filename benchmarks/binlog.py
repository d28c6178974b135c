"""This measures what a turn adds to MySQL 8.4's binary log, as it is played and then packed."""

from itertools import product

import click

from benchmarks.disk import CAST, LEVELS, opened, pack, play, signed_in
from benchmarks.report import Finding, conclude
from swingy_web.extensions import db
from tests.rigs.mysql import MYSQLD, MySQL

SETTINGS = "binlog_row_image=FULL", "binlog_row_image=MINIMAL"
"""The first is MySQL's default."""


def _logged(server: MySQL) -> int:
    return sum(int(size) for _, size, *_ in server.ask("SHOW BINARY LOGS"))


@click.command(help=__doc__)
@click.option("--runs", default=1, show_default=True, type=click.IntRange(1, 12))
def main(runs: int) -> None:
    if not MYSQLD.exists():
        raise click.ClickException("This benchmark needs MySQL. Run .ci/mysql to install it.")
    findings = []
    with MySQL() as server:
        app = opened(server.url.set(database="swingy"))
        for setting in SETTINGS:
            server.ask(f"SET GLOBAL {setting}")
            with app.app_context():
                db.engine.dispose()  # Only new connections take the setting.
            before = _logged(server)
            for _, level, (kind, hero_class, _) in product(range(runs), LEVELS, CAST[:3]):
                play(signed_in(app), kind, hero_class, level)
            played, turns = _logged(server) - before, pack(app)
            whole = _logged(server) - before
            figure = f"{whole / turns:,.0f}, of which packing is {(whole - played) / turns:,.0f}"
            findings.append(Finding(f"Bytes a turn over {turns:,}, with {setting}", figure))
    conclude(findings)


if __name__ == "__main__":
    main()
