"""The run holds contests for the bots, and audits their tries and results."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import select

from benchmarks.faults.journal import Journal
from benchmarks.faults.line import Line
from benchmarks.faults.stories import Story, owners
from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.game.kinds import KINDS, STORED
from swingy_web.missions import launch
from tests.rigs import tables

_CONTESTS = tables.metadata.tables["swingy_contests"]
_TRIES = tables.metadata.tables["swingy_contest_tries"]


def prepare(level: int) -> None:
    """There are two of each kind, for everyone, and they outlast the run."""
    now = clock.now()
    times = {"created_at": now, "started_at": now, "ends_at": now + clock.DAY, "minutes": 24 * 60}
    for kind in [*KINDS, *KINDS]:
        keys = {name: launch.new_id() for name in ("id", "board_key", "seed")}
        terms = {"name": kind, "kind": kind, "hero_class": "warrior", "level": level}
        tables.write(_CONTESTS.insert().values(**keys, **terms, **times, for_everyone=1))


def begin(line: Line, hero: int) -> Any:
    """The player first asks again for each try that they have had, and must get the same one."""
    tries, listed = line.journal.tries, line.ask("GET", "/contests")["contests"]
    had = [each["id"] for each in listed if (hero, each["id"]) in tries]
    untried = [each["id"] for each in listed if each["id"] not in had]
    for contest in [*had, line.chance.choice(untried or had)]:
        mission = line.ask("POST", f"/contests/{contest}/mission")
        tries[hero, contest].add(mission["id"])
    return mission


def check(journal: Journal, stories: Mapping[str, Story]) -> Iterator[str]:
    rows, players = db.session.execute(select(_TRIES)).all(), owners()
    played = Counter(name for name, story in stories.items() if story.mission.mode == "contest")
    if played != Counter(row.mission_id for row in rows):
        yield "The tries at contests are not one for each of their missions"
    kept = {(row.player_id, row.contest_id): row.mission_id for row in rows}
    for (hero, contest), given in journal.tries.items():
        if given != {kept.get((players[hero], contest))}:
            yield f"Player {players[hero]} was given {given} as their one try at {contest}"
    seeds: dict[str, str] = dict(db.session.execute(select(*_CONTESTS.c["id", "seed"])).all())
    for row in (row for row in rows if row.mission_id in stories):
        story = stories[row.mission_id]
        if story.mission.seed != seeds[row.contest_id]:
            yield f"The try {row.mission_id} lacks its contest's seed"
        if (result := (row.status, row.reach, row.score)) != (due := _result(story)):
            yield f"The try {row.mission_id} has the result {result}, and its log gives {due}"


def _result(story: Story) -> tuple[str, int, int]:
    if not story.mission.turn:
        return "playing", 0, 0
    views = [entry.view for turn, entry in story.entries.items() if turn and entry.view]
    reach = max(map(STORED[story.mission.kind].reach, [*views, story.view]))
    return story.view.status, reach, story.view.tally.score
