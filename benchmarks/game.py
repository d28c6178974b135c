"""This sets up a throwaway game, and works its players' turns out before they are timed."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

import click
from flask import Flask
from flask.sessions import SecureCookieSessionInterface
from sqlalchemy import URL, insert, update

from benchmarks.wire import Line
from swingy_web.app import create_app
from swingy_web.config import Config
from swingy_web.database import migrate
from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.core.views import View
from swingy_web.game.kind import Bot
from swingy_web.game.kinds import parse
from swingy_web.missions import launch, modes, saved, saves
from swingy_web.watching.models import ShareRow
from tests.rigs import mariadb, tables
from tests.rigs.server import Server

_NO_LIMITS = dict.fromkeys(
    ["turns_per_second", "new_players_per_hour", "streams_per_address"], 100_000
)


class Turn(NamedTuple):
    """A turn is a command, with the state and the view that it is chosen in."""

    mission_id: str
    number: int
    command: str
    state: Any
    view: View

    @property
    def sort(self) -> str:
        word = self.command.split()[0]
        return "step" if word in ("north", "east", "south", "west") else word


class Game:
    def __init__(self, server: Server) -> None:
        self.server = server
        config = Config(server.database)
        self._app = create_app(config, migrate.prepare(config))
        self.backstage = self._app.app_context

    def cookie(self, token: str) -> str:
        """A browser that holds this sign-in's token would send this."""
        signer = SecureCookieSessionInterface().get_signing_serializer(self._app)
        assert signer
        return f"{self._app.config['SESSION_COOKIE_NAME']}={signer.dumps({'token': token})}"

    async def add_hero(self, line: Line, hero_class: str, level: int, name: str) -> int:
        if not line.cookie:
            await line.visit("/")
        sheet = await line.visit("/heroes", {"name": name, "class": hero_class})
        address = sheet.expect(303).header("location")
        with self.backstage():
            hero_id = int(address.rpartition("/")[2])
            tables.change_hero(hero_id, experience=experience_to_reach(level))
        return hero_id

    async def set_out(self, line: Line, kind: str, hero_class: str, level: int, name: str) -> str:
        """This starts a new hero's mission by the game's forms, opens it and gives its id."""
        hero_id = await self.add_hero(line, hero_class, level, name)
        started = await line.visit(f"/heroes/{hero_id}/missions", {"kind": kind})
        page = started.expect(303).header("location")
        (await line.visit(page)).expect(200)
        return page.rpartition("/")[2]

    def share(self, mission_id: str) -> str:
        """This gives the link by which the mission can be watched."""
        link = launch.new_id()
        with self.backstage():
            tables.write(insert(ShareRow).values(id=link, mission_id=mission_id, seat=0))
            seats = tables.seats
            tables.write(update(seats).where(seats.c.mission_id == mission_id).values(watched=1))
        return link

    def rewrite(self, mission_id: str, state: object) -> None:
        """This puts a mission into a state, as its next turn, behind the server's back."""
        row = tables.missions
        values = {"state": saves.dump(state), "turn": row.c.turn + 1}
        with self.backstage():
            tables.write(row.update().where(row.c.id == mission_id).values(values))

    def foresee(self, mission_id: str, make_bot: Callable[[Dice], Bot]) -> Iterator[Turn]:
        return foresee(self._app, mission_id, make_bot)


def foresee(app: Flask, mission_id: str, make_bot: Callable[[Dice], Bot]) -> Iterator[Turn]:
    """A bot would play these turns. The seed is the server's, so they will all be legal."""
    with app.app_context():
        mission = saved.load(mission_id)
        board = saved.board(mission_id, mission.kind)
    rules = modes.rules_of(mission.kind, mission.mode)
    dice, number = Dice(mission.seed), mission.turn
    state, bot = saves.load(mission.state, rules.state_type), make_bot(dice.of("bot"))
    while (view := rules.view(board, state, 0)).status == "playing":
        command = parse(bot.choose(view))
        assert not isinstance(command, FreeCommand)
        yield Turn(mission_id, number, str(command), state, view)
        state, number = rules.play(board, state, 0, command, dice).state, number + 1


def throwaway_mariadb() -> mariadb.MariaDB:
    """It keeps the server's defaults, so that every commit waits for the disk."""
    if not mariadb.is_installed():
        raise click.ClickException("This benchmark needs MariaDB. Install mariadb-server.")
    return mariadb.MariaDB()


@contextmanager
def on_mariadb(workers: int) -> Iterator[Game]:
    with throwaway_mariadb() as database, served(database.new_url(), workers) as game:
        yield game


@contextmanager
def on_sqlite(workers: int = 1) -> Iterator[Game]:
    with TemporaryDirectory() as folder:
        url = URL.create("sqlite", database=str(Path(folder, "game.sqlite3")))
        with served(url, workers) as game:
            yield game


DATABASES = {"mariadb": on_mariadb, "sqlite": on_sqlite}


@contextmanager
def served(url: URL, workers: int) -> Iterator[Game]:
    with (
        TemporaryDirectory() as folder,
        Server(url, Path(folder), workers, limits=_NO_LIMITS) as server,
    ):
        try:
            yield Game(server)
        except Exception as failure:
            failure.add_note(f"The server's log ends:\n{server.log.read_text()[-4000:]}")
            raise
