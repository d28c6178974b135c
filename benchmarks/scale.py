"""This times every page, and the commonest writes, in a large game and one a tenth of its size."""

import asyncio
import json
import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from contextlib import ExitStack
from datetime import date
from statistics import median
from typing import NamedTuple

import click
from flask import Flask, session
from flask.sessions import SecureCookieSessionInterface
from flask_wtf.csrf import generate_csrf
from sqlalchemy import insert, select

from benchmarks import copies, village
from benchmarks.costs import Costs, compared
from benchmarks.game import Game, on_mariadb, on_sqlite
from benchmarks.report import conclude
from benchmarks.village import Probe, Village
from benchmarks.wire import Line
from swingy_web.accounts.models import SignInRow
from swingy_web.app import create_app
from swingy_web.config import Config
from swingy_web.database import clock
from swingy_web.database.migrate import prepare
from swingy_web.extensions import db
from swingy_web.fame.service import HALLS, MOST_PAGES, PAGE_SIZE
from swingy_web.news.models import AttendanceRow
from tests.rigs import tables

MOST_RATIO = 1.5
# The probe is on an Escape, which has no places.
_NOT_PAGES = "/api/", "/static/", "/live", "/host", "/missions/<mission:mission_id>/places"
_WARM_UP = 3  # This counts rounds.


class _Visit(NamedTuple):
    what: str
    request: bytes


class _Side:
    """Each side is a server with a MariaDB of its own, so neither takes the other's buffers."""

    def __init__(self, game: Game, sample: Village, size: int) -> None:
        config = Config(game.server.database)
        copies.fill(config.database, sample, size)
        self.app, self.line = create_app(config, prepare(config)), Line(game.server.port)
        with self.app.app_context():
            _bring_online(size)
        self.costs: Costs = defaultdict(list)
        order = random.Random(0).sample(range(1, size + 1), size)
        self._probes = (copies.probe_of(sample, copy) for copy in order)

    def next_round(self, deep_page: int) -> list[_Visit]:
        """The player has not been here yet, so their rows are as cold as anyone's."""
        probe, line = next(self._probes), self.line
        line.cookie, line.csrf_token = _cookie_and_form_token(self.app, probe)
        pages = [*_pages(self.app, probe), *_halls(deep_page)]
        idler, trade = f"/heroes/{probe.idler_id}", {"command": "buy healing-flask"}
        return [
            *(_Visit(what, line.request(path)) for what, path in pages),
            _Visit("A turn", line.turn(probe.mission_id, 0, probe.command)),
            _Visit("A trade", line.request(f"{idler}/shop", trade | {"revision": "0"})),
            _Visit("A mission's start", line.request(f"{idler}/missions", {"kind": "escape"})),
            _Visit(
                "A hero's deletion",
                line.request(f"/heroes/{probe.veteran_id}/delete", {"sent": "on"}),
            ),
        ]

    async def time(self, visit: _Visit) -> None:
        reply = await self.line.send(visit.request)
        if reply.status >= 400 or "/login" in reply.header("location"):
            raise RuntimeError(f"{visit.what} got {reply.status}: {reply.text[-500:]}")
        self.costs[visit.what].append(reply.seconds * 1000)


def _bring_online(players: int) -> None:
    """They are listed as another worker would list those who hold its streams."""
    streaming = db.session.scalars(select(SignInRow.id).limit(players)).all()
    report = json.dumps({"streaming": streaming}).encode()
    row = {"worker": "elsewhere", "version": 1, "expires_at": clock.now() + clock.DAY}
    tables.write(insert(AttendanceRow).values(**row, report=report))


def _cookie_and_form_token(app: Flask, probe: Probe) -> tuple[str, str]:
    signer = SecureCookieSessionInterface().get_signing_serializer(app)
    assert signer
    with app.test_request_context():
        session.update(token=copies.token_of(probe), day=date.today().toordinal())
        form_token = generate_csrf()
        return f"{app.config['SESSION_COOKIE_NAME']}={signer.dumps(dict(session))}", form_token


def _pages(app: Flask, probe: Probe) -> Iterator[tuple[str, str]]:
    """The pages come from the routes themselves, so that a new one cannot be left out."""
    known, urls = probe._asdict() | {"hero_id": probe.veteran_id}, app.url_map.bind("")
    known |= {"room_id": "town", "code": "code1", "key": "key1"}
    for rule in sorted(app.url_map.iter_rules(), key=str):
        if "GET" in (rule.methods or ()) and not rule.rule.startswith(_NOT_PAGES):
            path = urls.build(rule.endpoint, {name: known[name] for name in rule.arguments})
            yield rule.rule.replace("mission:", "").replace("number:", ""), path


def _halls(deep_page: int) -> Iterator[tuple[str, str]]:
    kinds = [f"kind={kind}" for kind in HALLS[1:]]
    deep = [f"page={deep_page}", f"kind=challenge&page={deep_page}"]
    for query in [*kinds, "class=king&period=week", *deep]:
        yield f"/hall-of-fame?{query}", f"/hall-of-fame?{query}"


def _deep_page(sample: Village, size: int) -> int:
    """This gives the last page that is full in the smaller game too."""
    wanted = "escape", "all", 1
    famed = sum((r["kind"], r["period"], r["listed"]) == wanted for r in sample.rows[tables.fame])
    listed = min(famed, len(sample.rows[tables.ratings])) * size
    return max(1, min(MOST_PAGES, listed // PAGE_SIZE - 2))


async def _alternate(sides: Sequence[_Side], rounds: int, deep_page: int) -> None:
    async with sides[0].line, sides[1].line:
        for number in range(_WARM_UP + rounds):
            order = sides[:: 1 if number % 2 else -1]
            for visits in zip(*(side.next_round(deep_page) for side in order), strict=True):
                for side, visit in zip(order, visits, strict=True):
                    await side.time(visit)


@click.command(help=__doc__, context_settings={"show_default": True})
@click.option(
    "--heroes",
    type=click.IntRange(10_000, copies.MOST_COPIES * village.HEROES),
    default=100_000,
    help="Of the larger game. The shortest run, with 10000, takes about two minutes.",
)
@click.option(
    "--rounds", type=click.IntRange(1, 1000), default=90, help="At most 1 a 1,000 heroes."
)
def main(heroes: int, rounds: int) -> None:
    large, small = heroes // village.HEROES, heroes // village.HEROES // 10
    with on_sqlite() as game:
        sample = asyncio.run(village.played(game))
    counts = (f"{len(rows) * large:,} {table.name}" for table, rows in sample.rows.items() if rows)
    print(f"Filling the larger with {', '.join(counts).replace(tables.PREFIX, '')}.\n")
    with ExitStack() as games:
        sides = [_Side(games.enter_context(on_mariadb(1)), sample, n) for n in (large, small)]
        asyncio.run(_alternate(sides, min(rounds, small - _WARM_UP), _deep_page(sample, small)))
    these, those = (
        {what: median(costs[_WARM_UP:]) for what, costs in side.costs.items()} for side in sides
    )
    conclude([compared(what, these[what], those[what], MOST_RATIO) for what in these])


if __name__ == "__main__":
    main()
