"""The bots keep streaks at the daily, and the audit holds those to their tries."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import select

from benchmarks.faults.journal import Journal
from benchmarks.faults.line import Line
from benchmarks.faults.stories import Story, owners
from swingy_web.daily import service as daily
from swingy_web.extensions import db
from tests.rigs import tables

_TRIES = tables.metadata.tables["swingy_dailies"]


def try_and_give_up(line: Line, times: int) -> None:
    for _ in range(times):
        mission_id = line.ask("POST", "/daily")["id"]
        line.journal.sent[mission_id, 1].add("abandon")
        line.ask("POST", f"/missions/{mission_id}/turns", {"turn": 0, "command": "abandon"})


def prepare() -> None:
    """The tries so far move to the days before this one, so that there are streaks to keep."""
    tables.write(_TRIES.update().values(day=_TRIES.c.day - _TRIES.c.attempt))
    tables.write(_TRIES.update().values(attempt=1))


def begin(line: Line, hero: int) -> Any:
    mission = line.ask("POST", "/daily")
    if (shown := line.ask("GET", "/daily"))["tries"]:  # It has none if midnight came between.
        line.journal.streaks[hero, shown["date"]] = shown["streak"]
    return mission


def check(journal: Journal, stories: Mapping[str, Story]) -> Iterator[str]:
    rows = db.session.execute(select(_TRIES).order_by(_TRIES.c.attempt)).all()
    played = {name for name, story in stories.items() if story.mission.mode == "daily"}
    if played != {row.mission_id for row in rows}:
        yield "The tries at the daily are not one for each of its missions"
    tries = defaultdict(list)
    for row in rows:
        tries[row.player_id, row.day].append(row.attempt)
    for (player, day), attempts in tries.items():
        if attempts != list(range(1, len(attempts) + 1)):
            yield f"The tries of player {player} on day {day} are numbered {attempts}"
    players, days = owners(), {daily.date_of(day): day for _, day in tries}
    for (hero, date), shown in journal.streaks.items():
        streak = 0
        while (players[hero], days.get(date, 0) - streak) in tries:
            streak += 1
        if streak != shown:
            yield f"Player {players[hero]} was shown a streak of {shown}, and kept one of {streak}"
