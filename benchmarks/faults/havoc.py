"""The faults are dealt here. After each, the bots must get on with no help to the server."""

import sys
import time
from collections.abc import Callable, Sequence
from pathlib import Path
from random import Random
from threading import Event

from benchmarks.faults.journal import Journal
from tests.rigs.galera import Galera
from tests.rigs.mariadb import MariaDB
from tests.rigs.ports import wait_until
from tests.rigs.server import Server, is_running

PATIENCE = 300
_TURNS_BEFORE, _TURNS_AFTER = 10, 15
_REFUSALS = 8  # The bots must meet this many before an outage ends.


class HastyServer(Server):
    command = (sys.executable, "-m", "benchmarks.faults.hasty")

    def helper_ids(self) -> list[int]:
        """One of these forks the workers."""
        return _children(self.process.pid)

    def worker_ids(self) -> list[int]:
        forked = (child for helper in self.helper_ids() for child in _children(helper))
        return [*filter(is_running, forked)]


class Havoc:
    def __init__(
        self,
        servers: Sequence[HastyServer],
        journal: Journal,
        chance: Random,
        go: Event,
        check_bots: Callable[[], None],
        meddle: Callable[[], None],
    ) -> None:
        """`meddle` is what a host does just before each fault."""
        self.servers, self.server, self.journal, self.chance = servers, servers[0], journal, chance
        self.go, self.check_bots, self.meddle = go, check_bots, meddle
        self.recoveries: list[float] = []

    def wreak(self, kills: int, outages: int, database: MariaDB | Galera | None) -> None:
        faults: list[Callable[[], None]] = [self._kill_workers] * kills
        if isinstance(database, Galera):
            faults += [lambda: self._kill_node(database)] * outages
        elif database:
            restarts = [
                lambda: self._restart(database, database.kill, "MariaDB killed"),
                lambda: self._restart(database, database.stop, "MariaDB shut down"),
            ]
            faults += (restarts * outages)[:outages]
        else:
            faults += [self._kill_server, self._fill_file] * outages
        self.chance.shuffle(faults)
        for fault in faults:
            self._rest_until_all_serve()
            self._await_turns(_TURNS_BEFORE)
            self.meddle()
            time.sleep(self.chance.uniform(0, 0.02))
            fault()
            ended = time.monotonic()
            self._await_turns(_TURNS_AFTER)
            self.recoveries.append(time.monotonic() - ended)
        batches = self.journal.batches  # Even the shortest run must have one to audit.
        self._await(lambda: sum(each.reached > each.turn + 1 for each in batches), 1, "a batch")

    def _rest_until_all_serve(self) -> None:
        """So each kill hits a worker at work. Playing on meanwhile would only lengthen the run."""
        self.go.clear()
        wait_until(lambda: all(map(_has_loaded, self._workers())), "the workers", PATIENCE)
        self.go.set()

    def _workers(self) -> list[int]:
        return [worker for server in self.servers for worker in server.wait_for_workers()]

    def _kill_workers(self, every: bool = False) -> None:
        workers = self._workers()
        if not every and self.chance.random() < 0.8:
            workers = [self.chance.choice(workers)]
        self.server.kill_workers(workers)
        self.journal.count("workers killed", len(workers))

    def _kill_node(self, cluster: Galera) -> None:
        """Play must go on without it, and must be on one node when it is back."""
        node = cluster.in_use()
        node.kill()
        killed = time.monotonic()
        cluster.in_use()  # Turns that were on their way do not count as going on.
        self._await_turns(_TURNS_AFTER)
        self.journal.failovers.append(time.monotonic() - killed)
        node.rejoin()
        for each in cluster.nodes:
            each.wait_until_synced()
        self._kill_workers()  # Its heir's connections would show any failing back.
        self._rest_until_all_serve()
        self._await_turns(_TURNS_AFTER)
        url = self.server.database
        wait_until(lambda: cluster.serving(url) == [cluster.in_use()], "one node", PATIENCE)
        self.journal.count("nodes killed")

    def _restart(self, mariadb: MariaDB, end: Callable[[], None], what: str) -> None:
        end()
        self._endure()
        mariadb.start()
        self.journal.count(what)

    def _kill_server(self) -> None:
        """SQLite has no server to restart, but now no process is left that knows its log."""
        self.server.kill()
        self.server.start()
        self.journal.count("servers killed")

    def _fill_file(self) -> None:
        self._limit_files(Path(self.server.database.database or "").stat().st_size)
        self._endure()
        self._limit_files(None)
        self.journal.count("files at their limit")

    def _limit_files(self, size: int | None) -> None:
        """New workers inherit it from the helper that forks them."""
        import resource  # Windows lacks it, and the tests import this module.

        usual, hard = resource.getrlimit(resource.RLIMIT_FSIZE)
        for process_id in [*self.server.helper_ids(), *self._workers()]:
            resource.prlimit(process_id, resource.RLIMIT_FSIZE, (size or usual, hard))

    def _endure(self) -> None:
        """Old workers must tell the trouble, and so must ones that start in the midst of it."""
        self._await_refusals()
        self._kill_workers(every=True)
        self._await_refusals()

    def _await_refusals(self) -> None:
        counts = self.journal.counts
        self._await(lambda: counts["answers of 503"], counts["answers of 503"] + _REFUSALS, "503s")

    def _await_turns(self, more: int) -> None:
        turns = self.journal.acknowledged
        self._await(lambda: len(turns), len(turns) + more, "play to go on")

    def _await(self, count: Callable[[], int], goal: int, what: str) -> None:
        def is_reached() -> bool:
            self.check_bots()
            return count() >= goal

        wait_until(is_reached, what, PATIENCE)


def _children(parent: int) -> list[int]:
    return [*map(int, Path(f"/proc/{parent}/task/{parent}/children").read_text().split())]


def _has_loaded(worker: int) -> bool:
    """Its first thread starts when its application has been made."""
    return len(list(Path(f"/proc/{worker}/task").iterdir())) > 1
