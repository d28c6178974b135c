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
from benchmarks.faults.stories import packed_turns, read_all
from benchmarks.report import Finding, conclude
from swingy_web.extensions import db
from swingy_web.game.core.events.party import BoonTaken, PerilOpened
from tests.rigs import galera, mariadb, tables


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
    stories = read_all().values()
    for name, count in {
        "Bounties paid": reasons["bounty"],
        "Spoils paid": reasons["spoils"],
        "Graves paid": reasons["grave"],
        "Turns packed": packed_turns().total(),
        "Messages said": sum(bool(each.ids) for each in journal.said.values()),
        "Guild members": len(journal.joined),
        "Guilds' wins": sum(db.session.scalars(select(tables.guilds.c.wins))),
        "Boons taken": sum(len(each.events(BoonTaken)) for each in stories),
        "Missions at a Peril": sum(bool(each.view.peril) for each in stories),
        "Perils opened": sum(len(each.events(PerilOpened)) for each in stories),
        "Tries at contests": len(journal.tries),
        "Contests ended in mid-play": len(journal.closed),
        "Streaks shown": len(journal.streaks),
    }.items():
        yield Finding(name, f"{count:,}", "some", count > 0)
    faults = audit(journal)
    for fault in faults[:20]:
        print(fault)
    yield Finding("Disagreements", str(len(faults)), "none", not faults)


def _times(what: str, seconds: list[float]) -> Iterator[Finding]:
    if seconds:
        yield Finding(what, f"after {median(seconds):.1f} s, at worst {max(seconds):.1f} s")


def _started(database: str, stack: ExitStack) -> mariadb.MariaDB | galera.Galera | None:
    if database == "mariadb":
        if not mariadb.is_installed():
            raise click.ClickException("Install mariadb-server, or use --database sqlite.")
        return stack.enter_context(mariadb.MariaDB())  # Its defaults sync every commit.
    if database == "galera":
        if not galera.is_installed():
            raise click.ClickException("Install mariadb-server, galera-4, rsync and haproxy.")
        return stack.enter_context(galera.Galera())
    return None


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--database", type=click.Choice(["mariadb", "sqlite", "galera"]), default="mariadb")
@click.option("--seed", default="1", help="Of the faults and of the bots' choices.")
@click.option("--players", type=click.IntRange(len(SORTS), 64), default=8)
@click.option("--kills", type=click.IntRange(1, 10_000), default=100, help="Of one or all workers.")
@click.option("--outages", type=click.IntRange(0, 100), default=6, help="Of the database or node.")
def main(database: str, seed: str, players: int, kills: int, outages: int) -> None:
    with ExitStack() as stack:
        folder = Path(stack.enter_context(TemporaryDirectory()))
        server = _started(database, stack)
        file = URL.create("sqlite", database=str(folder / "game.sqlite3"))
        url, began = server.new_url() if server else file, monotonic()
        journal, waits = run(Plan(seed, players, kills, outages), url, folder, server)
        times = [
            Finding("Length", f"{monotonic() - began:.0f} s"),
            *_times("Play went on", waits),
            *_times("Play went on without a node", journal.failovers),
        ]
        with backstage(url):
            findings = [*times, *_findings(journal)]
    conclude(findings)


if __name__ == "__main__":
    main()
