"""In one run, bots sign up and play until every fault has been dealt."""

from collections import Counter
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from pathlib import Path
from random import Random
from threading import Event
from typing import NamedTuple

from sqlalchemy import URL

from benchmarks.faults import contests, dailies, daring, graves, town
from benchmarks.faults.havoc import PATIENCE, HastyServer, Havoc
from benchmarks.faults.journal import Journal
from benchmarks.faults.line import Line, Signals
from benchmarks.faults.players import Player
from benchmarks.faults.stories import packed_turns
from swingy_web.app import create_app
from swingy_web.config import Config
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.core.kit import Kit
from swingy_web.heroes import ledger
from tests.rigs.galera import Galera
from tests.rigs.mariadb import MariaDB
from tests.rigs.ports import wait_until

_NO_LIMITS = {"turns_per_second": 100_000, "new_players_per_hour": 100_000}
_GOLD, _LEVEL = 3000, 4
_ENDINGS_A_FAULT = 0.2


class Plan(NamedTuple):
    seed: str
    players: int
    kills: int
    outages: int


def run(
    plan: Plan, url: URL, folder: Path, database: MariaDB | Galera | None
) -> tuple[Journal, list[float]]:
    """This gives the journal, and the seconds that play took to get going after each fault."""
    journal, signals = Journal(), Signals(Event(), Event(), Event())
    count = 2 if isinstance(database, Galera) else 1
    servers = [HastyServer(url, folder, limits=_NO_LIMITS) for _ in range(count)]

    def sign_up(number: int) -> Player:
        chance = Random(f"{plan.seed} {number}")
        return Player(Line([each.port for each in servers], journal, chance, signals), number)

    def check_bots() -> None:
        for game in games:
            if game.done():
                game.result()

    def meddle() -> None:
        # The first chance is always taken, so that even a short run ends a contest.
        if not journal.closed or whim.random() < _ENDINGS_A_FAULT:
            with backstage(url):
                contests.end_one_in_play(journal)

    whim = Random(f"{plan.seed} host")
    with ExitStack() as stack:
        for server in servers:
            server.launch()
            stack.callback(server.stop)
        for server in servers:
            server.wait_until_healthy()
        pool = stack.enter_context(ThreadPoolExecutor(plan.players))
        stack.callback(signals.go.set)
        stack.callback(signals.called_off.set)
        signals.go.set()
        players = list(pool.map(sign_up, range(plan.players)))
        with backstage(url):
            _prepare(players, journal)
        games = [pool.submit(player.play) for player in players]
        havoc = Havoc(servers, journal, Random(plan.seed), signals.go, check_bots, meddle)
        havoc.wreak(plan.kills, plan.outages, database)
        signals.enough.set()
        for game in games:
            game.result(timeout=PATIENCE)
        with backstage(url):
            wait_until(packed_turns, "a log to be packed", PATIENCE)
    for log in (server.log.read_text() for server in servers):
        if (traceback := log.find('  File "')) >= 0:
            journal.surprises.append(f"The server logged: {log[traceback:][:3000]}")
    return journal, havoc.recoveries


def _prepare(players: list[Player], journal: Journal) -> None:
    for player in players:
        for account in player.accounts:
            journal.granted[account.hero] = _grant(account.hero)
            daring.prepare(journal, account.hero, peril=player.number % 3)
        player.line.is_bad = True
    town.prepare(journal)
    graves.prepare(_LEVEL)
    dailies.prepare()
    contests.prepare(_LEVEL)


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
