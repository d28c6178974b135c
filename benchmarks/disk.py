"""This measures what ended missions take on disk, and what packing costs a replay."""

import gzip
from collections import Counter
from collections.abc import Iterator
from itertools import islice, product
from operator import truediv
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
from swingy_web.database import migrate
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
LEVELS = 10, 30, 50
"""A board grows with its hero's level, so a year's disk is reckoned from all of these."""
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


def _ended(app: Flask) -> dict[str, tuple[int, int]]:
    """By kind, this gives the bytes and the logged turns of all missions that have ended."""
    sizes, missions = bytes_by_mission(app), tables.missions.c
    size, turns = Counter[str](), Counter[str]()
    with app.app_context():
        ended = select(missions.id, missions.kind, missions.turn)
        for row in db.session.execute(ended.where(missions.status != "playing")):
            size[row.kind] += sizes[row.id]
            turns[row.kind] += row.turn + 1
    return {kind: (size[kind], turns[kind]) for kind in sorted(size)}


def pack(app: Flask) -> int:
    with app.app_context():
        tables.write(tables.missions.update().values(played_at=1))
        turns = sum(packing.steps())
        assert not db.session.scalar(select(func.count()).select_from(tables.turns))
    return turns


def _third(what: str, now: float, then: float) -> Finding:
    figure = f"{now:,.0f}, or {now / then:.0%} of 0.2.0's {then:,.0f}"
    return Finding(what, figure, "at most a third", 3 * now <= then)


def opened(url: URL) -> Flask:
    config = Config(url, Limits(turns_per_second=100_000))
    return create_app(config, migrate.prepare(config))


def _against_the_release(today: Flask) -> Iterator[Finding]:
    """Its own missions are compared whole. Today's have other lengths, and go by the turn."""
    with TemporaryDirectory() as folder:
        file = Path(folder, "game.sqlite3")
        file.write_bytes(gzip.decompress(RELEASE.read_bytes()))
        app = opened(URL.create("sqlite", database=str(file)))
        stored = _ended(app)
        pack(app)
        for kind, (size, turns) in _ended(app).items():
            yield _third(f"Bytes of 0.2.0's own {turns} turns: {kind}", size, stored[kind][0])
    for kind, ended in _ended(today).items():
        yield _third(f"Bytes a turn today: {kind}", truediv(*ended), truediv(*stored[kind]))


def signed_in(app: Flask) -> FlaskClient:
    client = app.test_client()
    token = client.post("/api/v1/guests").get_json()["token"]
    client.environ_base["HTTP_AUTHORIZATION"] = f"Bearer {token}"
    return client


def play(client: FlaskClient, kind: str, hero_class: str, level: int) -> Iterator[str]:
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
        db.session.execute(text(f"OPTIMIZE TABLE {', '.join(tables.metadata.tables)}"))
        return int(db.session.execute(_PAGES).scalar_one())


def _growth(app: Flask, runs: int) -> Finding:
    """This counts every table and index. A Siege's many small steps would flatter the figure."""
    empty = _on_disk(app)
    for _, level in product(range(runs), LEVELS):
        client = signed_in(app)
        for kind, hero_class, _ in CAST[:3]:
            play(client, kind, hero_class, level)
    loose, turns = _on_disk(app) - empty, pack(app)
    figure = f"{(_on_disk(app) - empty) / turns:,.0f} packed, against {loose / turns:,.0f} loose"
    return Finding(f"InnoDB's bytes a turn, over {turns:,} at levels {LEVELS}", figure)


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
        loose, packed = opened(database.new_url()), opened(database.new_url())
        clients = signed_in(loose), packed.test_client()
        clients[1].environ_base.update(clients[0].environ_base)
        addresses = [each for hero in CAST * runs for each in play(clients[0], *hero)]
        _copy(loose, packed)
        pack(packed)
        seeks = zip(
            *([_seek(client, each) for client in clients] for each in addresses), strict=True
        )
        before, after = map(median, seeks)
        findings = [
            *_against_the_release(packed),
            compared("Median seek, packed and loose", after, before, MOST_SEEK_RATIO),
            _growth(opened(database.new_url()), runs),
        ]
    conclude(findings)


if __name__ == "__main__":
    main()
