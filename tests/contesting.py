"""Contests for the tests, called with no host's browser."""

from contextlib import contextmanager
from dataclasses import replace
from unittest.mock import patch

from msgspec import structs

from swingy_web.contests import hosting
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.heroes import experience_to_reach
from swingy_web.game.core.mission import Outcome
from swingy_web.game.kinds import KINDS
from swingy_web.logbook.service import COMMAND_LINE
from tests.game.drawn import Drawn
from tests.quests import seeded

CROSSROADS = """
    . . . . . . .
    . . . . . . .
    . . . V . . .
    . . . H . . .
    . . . G . . .
"""


class Called:
    def __init__(self, app, contest_id):
        self.app, self.id, self.path = app, contest_id, f"/contests/{contest_id}"
        with app.app_context():
            self.key = hosting.overview(contest_id).board_key
        self.board = f"/scoreboard/{self.key}"

    def do(self, deed):
        """`deed` is start, end or delete."""
        with self.app.app_context():
            getattr(hosting, deed)(COMMAND_LINE, self.id)
        return self

    def begin(self, api):
        return api.do("POST", f"{self.path}/mission")

    def play(self, api, commands):
        mission = self.begin(api)
        for command in commands.split():
            mission = api.play(mission, command)
        return mission

    def results(self, *fields):
        """The standings as the host sees them."""
        with self.app.app_context():
            found = hosting.overview(self.id).standings.results
        return [tuple(getattr(each, name) for name in fields) for each in found]


def call(app, guild=None, name="Friday", *, start=True, **plan):
    with app.app_context():
        plan = hosting.Plan(name, guild_id=guild and guild["id"], **plan)
        contest = Called(app, hosting.prepare(COMMAND_LINE, plan))
    return contest.do("start") if start else contest


def onwards(api, mission):
    """Plays the first command that is legal."""
    return api.play(mission, mission["commands"][0])


@contextmanager
def drawn_contests():
    game = Drawn(CROSSROADS, experience=experience_to_reach(6))
    board = structs.replace(game.board, foes=(Foe("demon"), Foe("dragon", 4)))
    kind = replace(KINDS["escape"], start=lambda *_: (board, Outcome(game.state, [])))
    with patch.dict(KINDS, escape=kind), seeded("1"):
        yield
