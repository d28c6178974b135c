"""Bots play while workers die, the database fails and replies are cut off. An audit follows."""

from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

import click
from sqlalchemy import URL, func, select

from benchmarks.faults import trades
from benchmarks.faults.audit import audit
from benchmarks.faults.journal import Journal
from benchmarks.faults.players import SORTS
from benchmarks.faults.run import Plan, backstage, run
from benchmarks.report import Finding, conclude
from swingy_web.extensions import db
from tests.rigs import mariadb, tables


def _findings(journal: Journal) -> Iterator[Finding]:
    for what, count in sorted(journal.counts.items()):
        yield Finding(what[0].upper() + what[1:], f"{count:,}")
    made = [sort for sort in trades.SORTS if journal.counts[f"trades: {sort}"]]
    yield Finding("Sorts of trade", ", ".join(made), "every sort", made == list(trades.SORTS))
    missions = db.session.execute(
        select(*tables.missions.c["kind", "mode", "status", "turn"])
    ).all()
    sorts = Counter(each.mode or each.kind for each in missions if each.turn)
    played = ", ".join(f"{sorts[sort]} {sort}" for sort in SORTS)
    yield Finding("Missions", played, "every kind", set(sorts) == set(SORTS))
    endings = Counter(each.status for each in missions).most_common()
    yield Finding("Endings", ", ".join(f"{count} {status}" for status, count in endings))
    yield Finding("Turns logged", f"{sum(each.turn for each in missions):,}")
    yield Finding("Turns acknowledged", f"{len(journal.acknowledged):,}")
    rows = db.session.execute(select(func.count()).select_from(tables.ledger)).scalar()
    yield Finding("Ledger rows", f"{rows:,}")
    reasons = Counter(db.session.scalars(select(tables.ledger.c.reason)))
    for name, reason in (
        ("Bounties paid", "bounty"),
        ("Spoils paid", "spoils"),
        ("Graves paid", "grave"),
    ):
        yield Finding(name, f"{reasons[reason]:,}", "some", reasons[reason] > 0)
    faults = audit(journal)
    for fault in faults[:20]:
        print(fault)
    yield Finding("Disagreements", str(len(faults)), "none", not faults)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--database", type=click.Choice(["mariadb", "sqlite"]), default="mariadb")
@click.option("--seed", default="1", help="Of the faults and of the bots' choices.")
@click.option("--players", type=click.IntRange(len(SORTS), 64), default=8)
@click.option("--kills", type=click.IntRange(1, 10_000), default=100, help="Of one or all workers.")
@click.option("--outages", type=click.IntRange(0, 100), default=6, help="Of the database.")
def main(database: str, seed: str, players: int, kills: int, outages: int) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        server, url = None, URL.create("sqlite", database=str(folder / "game.sqlite3"))
        if database == "mariadb":
            if not mariadb.is_installed():
                raise click.ClickException("Install mariadb-server, or use --database sqlite.")
            server = stack.enter_context(mariadb.MariaDB())  # Its defaults sync every commit.
            url = server.new_url()
        began = monotonic()
        journal, waits = run(Plan(seed, players, kills, outages), url, folder, server)
        times = [
            Finding("Length", f"{monotonic() - began:.0f} s"),
            Finding("Play went on", f"after {median(waits):.1f} s, at worst {max(waits):.1f} s"),
        ]
        with backstage(url):
            findings = [*times, *_findings(journal)]
    conclude(findings)


if __name__ == "__main__":
    main()
