"""This measures how long turns wait while the server packs a backlog of old logs."""

import asyncio
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import monotonic

import click
from sqlalchemy import URL, Table, func, select

from benchmarks import disk
from benchmarks.game import DATABASES, Game
from benchmarks.load import Round, run_round
from benchmarks.player import Player
from benchmarks.report import Finding, conclude, percentile
from swingy_web.extensions import db
from swingy_web.missions import launch
from tests.rigs import tables
from tests.rigs.ports import wait_until

Rows = dict[Table, list[dict[str, object]]]

_IN_HAND, _SECONDS = 150, 2
_LONG_AGO = 1


def _ended_missions() -> Rows:
    """Bots play one of each kind, in a game of its own that nothing packs."""
    with TemporaryDirectory() as folder:
        app = disk.opened(URL.create("sqlite", database=str(Path(folder, "game.sqlite3"))))
        client = disk.signed_in(app)
        for hero in disk.CAST:
            disk.play(client, *hero)
        with app.app_context():
            tables.write(tables.missions.update().values(played_at=_LONG_AGO))
            kept = tables.missions, tables.metadata.tables["swingy_boards"], tables.turns
            return {it: [row._asdict() for row in db.session.execute(select(it))] for it in kept}


def _pile_up(game: Game, rows: Rows, copies: int) -> None:
    with game.backstage():
        for _ in range(copies):
            ids = {mission["id"]: launch.new_id() for mission in rows[tables.missions]}
            for table, own in rows.items():
                key = "id" if table is tables.missions else "mission_id"
                tables.write(table.insert(), [row | {key: ids[row[key]]} for row in own])


def _backlog(game: Game) -> int:
    loose = select(func.count()).select_from(tables.turns.join(tables.missions))
    with game.backstage():
        return db.session.scalar(loose.where(tables.missions.c.played_at == _LONG_AGO)) or 0


async def _play(players: Sequence[Player], rounds: int) -> list[Round]:
    played = []
    for _ in range(rounds):
        for player in players:
            await player.prepare(_IN_HAND)
        played.append(await run_round([player.sender for player in players], _SECONDS))
    return played


def _waits(what: str, rounds: Sequence[Round]) -> Finding:
    waits = [wait * 1000 for each in rounds for wait in each.waits]
    return Finding(
        what,
        f"{median(each.turns_per_second for each in rounds):.0f} turns/s, "
        f"p50 {percentile(waits, 50):.0f} ms, p99 {percentile(waits, 99):.0f} ms, "
        f"worst {max(waits):.0f} ms",
    )


def _measure(game: Game, count: int, rounds: int, copies: int) -> Iterator[Finding]:
    rows, players = _ended_missions(), [Player(game, "escape", n) for n in range(count)]
    yield _waits("With no backlog", asyncio.run(_play(players, 1 + rounds))[1:])
    _pile_up(game, rows, copies)
    piled = _backlog(game)
    wait_until(lambda: _backlog(game) < piled, "packing to begin", seconds=60)
    before, began = _backlog(game), monotonic()
    yield _waits("While it is packed", asyncio.run(_play(players, rounds)))
    left, took = _backlog(game), monotonic() - began
    figure = f"{(before - left) / took:,.0f} turns a second, with {left:,} of {piled:,} left"
    yield Finding("Packed", figure, "throughout", 0 < left < before)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option("--database", type=click.Choice(list(DATABASES)), default="mariadb")
@click.option("--players", type=click.IntRange(1, 256), default=4)
@click.option("--rounds", type=click.IntRange(1, 100), default=5)
@click.option("--copies", type=click.IntRange(1, 10_000), default=150, help="Of four missions.")
def main(database: str, players: int, rounds: int, copies: int) -> None:
    with DATABASES[database](2) as game:
        conclude([*_measure(game, players, rounds, copies)])


if __name__ == "__main__":
    main()
