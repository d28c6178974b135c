"""This measures what ended missions take on disk, and what packing costs a replay."""

import gzip
from collections import Counter
from collections.abc import Iterator
from itertools import islice
from pathlib import Path
from secrets import token_hex
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter

import click
from flask import Flask
from flask.testing import FlaskClient
from sqlalchemy import URL, Table, func, select, text

from benchmarks.costs import compared
from benchmarks.game import foresee, throwaway_mariadb
from benchmarks.report import Finding, conclude
from swingy_web.app import create_app
from swingy_web.config import Config, Limits
from swingy_web.database import clock, migrate
from swingy_web.extensions import db
from swingy_web.game.bots.simulation import BOTS
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.missions import packing
from tests.rigs import tables

RELEASE = Path(__file__).parents[1] / "tests/database/samples/release-0.2.0/database.gz"
MOST_SEEK_RATIO = 1.25
CAST = [
    ("escape", "ranger", 3),
    ("quest", "warrior", 2),
    ("arena", "king", 12),
    ("siege", "knight", 30),
]
"""These heroes played the missions of that release's sample."""
MOST_TURNS = 600
_OF_A_MISSION = "missions", "boards", "seats", "turns", "chapters"
_PAGES = text(
    "SELECT SUM(stat_value) * @@innodb_page_size FROM mysql.innodb_index_stats "
    "WHERE database_name = DATABASE() AND stat_name = 'size'"
)


def bytes_by_mission(app: Flask) -> Counter[str]:
    """This adds up the values in each mission's rows. A number counts as four bytes."""
    sizes = Counter[str]()
    with app.app_context():
        for table in (tables.metadata.tables[f"swingy_{name}"] for name in _OF_A_MISSION):
            for row in db.session.execute(select(table)):
                size = sum(len(it) if isinstance(it, str | bytes) else 4 for it in row)
                sizes[row.id if table is tables.missions else row.mission_id] += size
    return sizes


def _bytes_a_turn(app: Flask) -> dict[str, float]:
    """This is for the missions of each kind that have ended."""
    sizes, missions = bytes_by_mission(app), tables.missions.c
    with app.app_context():
        ended = select(missions.id, missions.kind, missions.turn)
        rows = db.session.execute(ended.where(missions.status != "playing")).all()
    own = {kind: [row for row in rows if row.kind == kind] for kind in BOTS}
    return {
        kind: sum(sizes[row.id] for row in rows) / sum(row.turn + 1 for row in rows)
        for kind, rows in own.items()
    }


def _opened(url: URL) -> Flask:
    config = Config(url, Limits(turns_per_second=100_000))
    return create_app(config, migrate.prepare(config))


def _of_the_release() -> dict[str, float]:
    with TemporaryDirectory() as folder:
        file = Path(folder, "game.sqlite3")
        file.write_bytes(gzip.decompress(RELEASE.read_bytes()))
        return _bytes_a_turn(_opened(URL.create("sqlite", database=str(file))))


def _play(client: FlaskClient, kind: str, hero_class: str, level: int) -> Iterator[str]:
    """A bot plays a mission to its end. This gives the address of every tenth turn's replay."""
    new = {"name": token_hex(8), "class": hero_class}
    hero_id = client.post("/api/v1/heroes", json=new).get_json()["id"]
    with client.application.app_context():
        tables.change_hero(hero_id, experience=experience_to_reach(level))
    mission = client.post(f"/api/v1/heroes/{hero_id}/missions", json={"kind": kind}).get_json()
    address = f"/api/v1/missions/{mission['id']}/turns"
    plan = foresee(client.application, mission["id"], BOTS[kind]["careful"])
    for command in [*(turn.command for turn in islice(plan, MOST_TURNS)), "abandon"]:
        if mission["status"] == "playing":
            mission = client.post(
                address, json={"turn": mission["turn"], "command": command}
            ).get_json()
    return (f"{address}/{turn}" for turn in range(0, mission["turn"], 10))


def _seek(client: FlaskClient, address: str) -> float:
    began = perf_counter()
    assert client.get(address).status_code == 200
    return 1000 * (perf_counter() - began)


def _on_disk(app: Flask) -> int:
    """The tables are built again first, as if their freed pages had been used by later play."""
    with app.app_context():
        for name in _OF_A_MISSION:
            db.session.execute(text(f"OPTIMIZE TABLE swingy_{name}"))
        own = " AND table_name IN ({})".format(", ".join(f"'swingy_{it}'" for it in _OF_A_MISSION))
        return int(db.session.execute(text(_PAGES.text + own)).scalar_one())


def _copy(source: Flask, target: Flask) -> None:
    rows: dict[Table, list[dict[str, object]]] = {}
    with source.app_context():
        for table in tables.metadata.sorted_tables:
            rows[table] = [row._asdict() for row in db.session.execute(select(table))]
    with target.app_context():
        for table, own in rows.items():
            if own and table is not tables.settings:
                tables.write(table.insert(), own)


@click.command(help=__doc__)
@click.option("--runs", default=8, show_default=True, type=click.IntRange(1, 12))
def main(runs: int) -> None:
    with throwaway_mariadb() as database:
        apps = loose, packed = _opened(database.new_url()), _opened(database.new_url())
        clients = [app.test_client() for app in apps]
        token = clients[0].post("/api/v1/guests").get_json()["token"]
        for client in clients:
            client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
        addresses = [each for hero in CAST * runs for each in _play(clients[0], *hero)]
        _copy(loose, packed)
        with packed.app_context():
            missions = tables.missions
            tables.write(missions.update().values(played_at=missions.c.played_at - clock.HOUR))
            turns = sum(packing.steps())
            assert not db.session.scalar(select(func.count()).select_from(tables.turns))
        seeks = zip(
            *([_seek(client, each) for client in clients] for each in addresses), strict=True
        )
        before, after = map(median, seeks)
        then, now = _of_the_release(), _bytes_a_turn(packed)
        findings = [
            Finding(
                f"Bytes a turn in an ended {kind}",
                f"{now[kind]:,.0f}, or {now[kind] / then[kind]:.0%} of 0.2.0's {then[kind]:,.0f}",
                "at most a third", 3 * now[kind] <= then[kind],
            )
            for kind in BOTS
        ]  # fmt: skip
        pages = f"{_on_disk(packed):,} packed, against {_on_disk(loose):,} loose"
        findings.append(Finding(f"InnoDB's pages for {turns:,} turns, in bytes", pages))
        findings.append(compared("Median seek, packed and loose", after, before, MOST_SEEK_RATIO))
    conclude(findings)


if __name__ == "__main__":
    main()
