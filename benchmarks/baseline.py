"""This app is the least that a turn can cost: a token, a locked row, a log row and a grid.

It has no signed cookie, form token, rules, JSON, compression or security headers.
"""

import multiprocessing
import secrets
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial

from flask import Flask, request
from sqlalchemy import (
    URL,
    Column,
    Integer,
    MetaData,
    String,
    Table,
    bindparam,
    create_engine,
    event,
    insert,
    select,
    text,
    update,
)

from benchmarks.wire import Line
from swingy_web.config import Limits
from swingy_web.database import engines
from swingy_web.news import hub
from swingy_web.server import supervisor
from tests.rigs.ports import free_port

_SIDE = 15
_STARTING_SECONDS = 60
_GRID = """<input name="turn" value="{{ turn }}"><table>
{% for row in rows %}<tr>{% for cell in row %}<td>{{ cell }}</td>{% endfor %}</tr>{% endfor %}
</table>"""

_metadata = MetaData()
_tokens = Table(
    "baseline_tokens",
    _metadata,
    Column("token", String(64), primary_key=True),
    Column("game", Integer),
)
_games = Table(
    "baseline_games",
    _metadata,
    Column("id", Integer, primary_key=True, autoincrement=False),
    Column("turn", Integer),
)
_log = Table(
    "baseline_log",
    _metadata,
    Column("game", Integer, primary_key=True, autoincrement=False),
    Column("turn", Integer, primary_key=True, autoincrement=False),
    Column("command", String(200)),
)

_LOOK_UP = select(_tokens.c.game).where(_tokens.c.token == bindparam("token"))
_LOCK = select(_games.c.turn).where(_games.c.id == bindparam("game")).with_for_update()
_ADVANCE = update(_games).where(_games.c.id == bindparam("game"))
_LOG = insert(_log)
_BEGIN_IMMEDIATE = text("BEGIN IMMEDIATE")


def create_app(url: URL) -> Flask:
    app = Flask(__name__)
    hub.init_app(app, Limits())  # The front needs one, and it stays idle.
    engine = create_engine(url, **engines.options(url))
    if engines.is_sqlite(url):  # It has no FOR UPDATE, and would commit each statement apart.
        event.listen(engines.tune(engine), "begin", lambda link: link.execute(_BEGIN_IMMEDIATE))
    grid = app.jinja_env.from_string(_GRID)
    rows = ["." * _SIDE] * _SIDE

    @app.post("/missions/<mission_id>/turns")
    def play(mission_id: str) -> str:
        with engine.begin() as connection:
            game = connection.execute(_LOOK_UP, {"token": request.cookies["token"]}).scalar_one()
            turn = connection.execute(_LOCK, {"game": game}).scalar_one() + 1
            connection.execute(_ADVANCE, {"game": game, "turn": turn})
            connection.execute(
                _LOG, {"game": game, "turn": turn, "command": request.form["command"]}
            )
        return grid.render(turn=turn, rows=rows)

    return app


@contextmanager
def serving(url: URL, workers: int, players: int) -> Iterator[list[Line]]:
    """This gives a line for each player, whose game is at turn 0."""
    tokens = [secrets.token_hex(32) for _ in range(players)]
    engine = create_engine(url)
    with engine.begin() as connection:
        _metadata.create_all(connection)
        for game, token in enumerate(tokens):
            connection.execute(insert(_tokens).values(token=token, game=game))
            connection.execute(insert(_games).values(id=game, turn=0))
    engine.dispose()
    port = free_port()
    spawn = multiprocessing.get_context("spawn")
    started = spawn.Event()
    with supervisor.listen("127.0.0.1", port) as listener:
        process = spawn.Process(
            target=supervisor.run, args=(partial(create_app, url), listener, workers, started.set)
        )
        process.start()
    try:
        if not started.wait(_STARTING_SECONDS):
            raise TimeoutError("The baseline's server did not start.")
        yield [Line(port, f"token={token}") for token in tokens]
    finally:
        process.terminate()
        process.join()
