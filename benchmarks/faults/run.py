"""In one run, bots sign up and play until every fault has been dealt."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path
from random import Random
from threading import Event
from typing import NamedTuple

from sqlalchemy import URL

from benchmarks.faults import graves, town
from benchmarks.faults.havoc import Havoc
from benchmarks.faults.journal import Journal
from benchmarks.faults.line import Line
from benchmarks.faults.players import Player
from swingy_web.app import create_app
from swingy_web.config import Config
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.core.kit import Kit
from swingy_web.heroes import ledger
from tests.rigs.mariadb import MariaDB
from tests.rigs.server import Server

_NO_LIMITS = {"turns_per_second": 100_000, "new_players_per_hour": 100_000}
_GOLD, _LEVEL = 3000, 4


class Plan(NamedTuple):
    seed: str
    players: int
    kills: int
    outages: int


def run(plan: Plan, url: URL, folder: Path, mariadb: MariaDB | None) -> tuple[Journal, list[float]]:
    """This gives the journal, and the seconds that play took to get going after each fault."""
    journal, enough, called_off = Journal(), Event(), Event()
    with Server(url, folder, limits=_NO_LIMITS) as server, ThreadPoolExecutor(plan.players) as pool:

        def sign_up(number: int) -> Player:
            chance = Random(f"{plan.seed} {number}")
            return Player(Line(server.port, journal, chance, called_off), number)

        def check_bots() -> None:
            for game in games:
                if game.done():
                    game.result()

        try:
            players = list(pool.map(sign_up, range(plan.players)))
            with backstage(url):
                for player in players:
                    for account in player.accounts:
                        journal.granted[account.hero] = _grant(account.hero)
                    player.line.is_bad = True
                town.prepare(journal)
                graves.prepare(_LEVEL)
            games = [pool.submit(player.play_until, enough) for player in players]
            havoc = Havoc(server, journal, Random(plan.seed), check_bots)
            havoc.wreak(plan.kills, plan.outages, mariadb)
            enough.set()
            for game in games:
                game.result(timeout=120)
        finally:
            called_off.set()
    if (traceback := (log := server.log.read_text()).find('  File "')) >= 0:
        journal.surprises.append(f"The server logged: {log[traceback:][:3000]}")
    return journal, havoc.recoveries


@contextmanager
def backstage(url: URL) -> Iterator[None]:
    """It leaves no connection open, which would spare SQLite its recovery."""
    app = create_app(Config(url), "unused")
    with app.app_context():
        engine = db.engine
        yield
    engine.dispose()


@transaction
def _grant(hero_id: int) -> Counter[str]:
    """The hero gets enough to trade from the start."""
    ledger.add_experience(hero_id, experience_to_reach(_LEVEL), "grant")
    ledger.change_kit(hero_id, Kit(_GOLD), "grant")
    return Counter(gold=_GOLD, experience=experience_to_reach(_LEVEL))
