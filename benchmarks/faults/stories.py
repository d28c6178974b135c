"""The audit reads each mission once, with its log, from its rows and its chapters alike."""

from collections import Counter
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import select

from swingy_web.extensions import db
from swingy_web.game.core.views import View
from swingy_web.game.kinds import STORED
from swingy_web.missions import chapters, log, modes, saved, saves, screens
from swingy_web.missions.chapters import Line
from swingy_web.missions.saved import SavedMission
from swingy_web.server.requests import LARGEST_ID
from tests.rigs import tables

Sort = TypeVar("Sort")
CHAPTERS = tables.metadata.tables["swingy_chapters"]


class Story(NamedTuple):
    """`view` is of the saved state. `log` and `entries` go by turn."""

    mission: SavedMission
    view: View
    played_at: int
    log: dict[int, Line]
    entries: dict[int, Any]

    def events(self, sort: type[Sort]) -> list[tuple[int, Sort]]:
        told = ((turn, event) for turn, entry in self.entries.items() for event in entry.events)
        return [(turn, event) for turn, event in told if isinstance(event, sort)]

    @property
    def is_a_win(self) -> bool:
        """It has ended, and went far enough for a Peril and for a guild's standing."""
        is_over = self.view.status != "playing" and self.view.tally.ranked
        return is_over and STORED[self.mission.kind].opens_peril(self.view)


def read_all() -> dict[str, Story]:
    rows = db.session.execute(select(*tables.missions.c["id", "played_at"])).all()
    return {mission_id: _read(saved.load(mission_id), moment) for mission_id, moment in rows}


def _read(mission: SavedMission, played_at: int) -> Story:
    lines = {line.turn: line for line in log.lines(mission.id, 0, LARGEST_ID)}
    entries = {turn: saves.entry(line.entry, mission.kind) for turn, line in lines.items()}
    view = modes.rules_of(mission.kind, mission.mode).view(*screens.opened(mission), 0)
    return Story(mission, view, played_at, lines, entries)


def packed_turns() -> Counter[str]:
    """This counts the turns in each mission's chapters."""
    counts = Counter[str]()
    for row in db.session.execute(select(CHAPTERS)):
        counts[row.mission_id] += len(chapters.commands_in(row.commands))
    return counts


def owners() -> dict[int, int]:
    """This gives each hero's player."""
    return dict(db.session.execute(select(*tables.heroes.c["id", "player_id"])).all())
