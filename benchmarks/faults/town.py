"""The run sets bounties and a Warlord within the bots' reach, and audits what they paid."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Mapping
from typing import Any

from sqlalchemy import select

from benchmarks.faults.journal import Journal
from swingy_web.bounties import service as bounties
from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.game.bounties import BOUNTIES, banked
from swingy_web.game.content import warlords
from swingy_web.game.kinds import KINDS
from swingy_web.missions import feats
from swingy_web.warlord import health, spoils
from tests.rigs import tables

Due = defaultdict[tuple[int, str], Counter[str]]
_HEALTH_A_HERO, _LAST_WEEKS_BLOWS = 500, 4000


def prepare(journal: Journal) -> None:
    """Bounties get a head start. Last week's spoils wait, and this week's Warlord is frail."""
    week = clock.week_of(clock.now())
    owners = db.session.scalars(select(tables.heroes.c.player_id)).all()
    for player_id in owners:
        bounties.today(player_id)
    for row in db.session.execute(select(tables.bounties)).all():
        key, bounty = {"player_id": row.player_id, "bounty": row.bounty}, BOUNTIES[row.bounty]
        start = journal.head_starts[row.player_id, row.day, row.bounty] = bounty.need - 1
        tables.write(tables.bounties.update().filter_by(**key).values(progress=start))
    for each in week - 1, week:
        facts = {"warlord": warlords.of_week(each).id, "health": _HEALTH_A_HERO * len(owners)}
        tables.write(tables.warlords.insert().values(week=each, **facts))
    old = {"week": week - 1, "blows": _LAST_WEEKS_BLOWS, "earned": 0, "blow": 0, "paid": 0}
    tables.write(tables.strikes.insert(), [old | {"player_id": each} for each in owners])


def check(journal: Journal, due: Due) -> Iterator[str]:
    """`due` has what each mission brought each hero. This adds their bounties and spoils."""
    heroes = {row.player_id: row.id for row in db.session.execute(select(tables.heroes))}
    paid_off = defaultdict(list)
    seated = select(tables.missions, tables.seats.c.player_id).join(tables.seats)
    stayed = tables.seats.c.left_at_turn.is_(None), tables.seats.c.hero_id.is_not(None)
    for row in db.session.execute(seated.where(*stayed, tables.missions.c.kind.in_(KINDS))).all():
        if row.status == "won" or (KINDS[row.kind].endless and row.status != "playing"):
            paid_off[row.player_id].append(row)
    yield from _check_bounties(journal, paid_off, heroes, due)
    yield from _check_strikes(paid_off, heroes, due)


def _check_bounties(
    journal: Journal, paid_off: Mapping[int, list[Any]], heroes: Mapping[int, int], due: Due
) -> Iterator[str]:
    for row in db.session.execute(select(tables.bounties)):
        bounty = BOUNTIES[row.bounty]
        progress = journal.head_starts.get((row.player_id, row.day, row.bounty), 0)
        for mission in paid_off[row.player_id]:
            if mission.played_at // clock.DAY == row.day:
                progress = banked(bounty, progress, feats.read(mission.feats))
        if (row.progress, bool(row.paid)) != (progress, progress == bounty.need):
            yield f"The bounty {row} should have come to {progress} of {bounty.need}"
        due[heroes[row.player_id], bounties.REASON]["gold"] += row.paid or 0


def _check_strikes(
    paid_off: Mapping[int, list[Any]], heroes: Mapping[int, int], due: Due
) -> Iterator[str]:
    rows = db.session.execute(select(tables.strikes)).all()
    yield from _check_notices(Counter((row.player_id, row.spoils) for row in rows if row.spoils))
    for player_id, hero in heroes.items():
        earned = sum(due[hero, mission.id]["experience"] for mission in paid_off[player_id])
        if (struck := sum(row.earned for row in rows if row.player_id == player_id)) != earned:
            yield f"Player {player_id} struck the Warlord for {struck}, and earned {earned}"
    standings = {week: health.of_week(week) for week in {row.week for row in rows}}
    for week, standing in standings.items():
        if standing.wounds != (blows := sum(row.blows for row in rows if row.week == week)):
            yield f"The Warlord of week {week} shows {standing.wounds} wounds, and took {blows}"
    for row in rows:
        if row.spoils not in (None, spoils.share(row.blows, fell=not standings[row.week].health)):
            yield f"The spoils of {row} do not follow its blows"
        due[heroes[row.player_id], spoils.REASON]["gold"] += row.spoils if row.paid else 0


def _check_notices(shares: Counter[tuple[int, int]]) -> Iterator[str]:
    notices = db.session.execute(select(tables.notices)).all()
    told = Counter((it.player_id, it.amount) for it in notices if it.topic.startswith("warlord"))
    if told != shares:
        yield f"The notices of spoils are {told}, and not one for each share of {shares}"
