"""The run holds contests for the bots, ends some in mid-play, and audits tries and results."""

from collections import Counter
from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import select

from benchmarks.faults.journal import Journal
from benchmarks.faults.line import Line
from benchmarks.faults.stories import Story, owners
from swingy_web.contests import hosting
from swingy_web.extensions import db
from swingy_web.game.kinds import KINDS, STORED
from swingy_web.logbook.service import COMMAND_LINE
from tests.rigs import tables

_CONTESTS = tables.metadata.tables["swingy_contests"]
_TRIES = tables.metadata.tables["swingy_contest_tries"]


def prepare(level: int) -> None:
    """Two of each kind run at all times, for everyone."""
    for kind in [*KINDS, *KINDS]:
        _hold(hosting.Plan(kind, kind, "warrior", level, hosting.MOST_MINUTES))


def end_one_in_play(journal: Journal) -> None:
    """Another takes its place. The journal keeps how far its tries had come at that moment."""
    playing = select(_TRIES.c.contest_id).filter_by(status="playing").order_by(_TRIES.c.id.desc())
    contest = db.session.scalar(playing.where(_TRIES.c.contest_id.not_in(journal.closed)).limit(1))
    if contest is None or len(hosting.everything()) == hosting.MOST_CONTESTS:
        return
    hosting.end(COMMAND_LINE, contest)
    turns = select(*tables.missions.c["id", "turn"]).join(_TRIES)
    journal.closed[contest] = dict(db.session.execute(turns.filter_by(contest_id=contest)).all())
    _hold(hosting.plan_of(contest))


def _hold(plan: hosting.Plan) -> None:
    hosting.start(COMMAND_LINE, hosting.prepare(COMMAND_LINE, plan))


def begin(line: Line, hero: int) -> Any:
    """The player first asks again for each try that they have had, and must get the same one."""
    tries, listed = line.journal.tries, line.ask("GET", "/contests")["contests"]
    had = [each["id"] for each in listed if (hero, each["id"]) in tries]
    untried = [each["id"] for each in listed if each["may_play"] and each["id"] not in had]
    mission = None
    for contest in [*had, line.chance.choice(untried or had)]:
        reply = line.send("POST", f"/contests/{contest}/mission")[0]
        if reply.status != 409:  # The contest may have ended meanwhile.
            mission = reply.data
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
        closed = journal.closed.get(row.contest_id)
        if closed is not None and closed.get(row.mission_id) != story.mission.turn:
            yield f"The try {row.mission_id} was played after its contest had ended"
        if (result := (row.status, row.reach, row.score)) != (due := _result(story)):
            yield f"The try {row.mission_id} has the result {result}, and its log gives {due}"


def _result(story: Story) -> tuple[str, int, int]:
    if not story.mission.turn:
        return "playing", 0, 0
    views = [entry.view for turn, entry in story.entries.items() if turn and entry.view]
    reach = max(map(STORED[story.mission.kind].reach, [*views, story.view]))
    return story.view.status, reach, story.view.tally.score
