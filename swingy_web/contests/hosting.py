"""A host prepares, starts, ends and deletes contests. A request that comes twice counts once."""

from typing import NamedTuple

from sqlalchemy import func, select

from swingy_web import seeds
from swingy_web.accounts import players
from swingy_web.contests import news, standings
from swingy_web.contests import service as contests
from swingy_web.contests.models import ContestRow, TryRow
from swingy_web.database import clock, settings
from swingy_web.database.transactions import locked, transaction
from swingy_web.errors import BadInput, Conflict, NotFound
from swingy_web.extensions import db
from swingy_web.game.core.heroes import TOP_LEVEL
from swingy_web.game.kinds import KINDS
from swingy_web.guilds import codes, members
from swingy_web.guilds.models import GuildRow
from swingy_web.heroes import service as heroes
from swingy_web.logbook import service as logbook
from swingy_web.logbook.service import Actor
from swingy_web.missions import erasing, launch
from swingy_web.missions import service as missions
from swingy_web.missions.models import SeatRow
from swingy_web.schemas.contests import Contest, Entrant, Standings

MOST_CONTESTS, MOST_MINUTES = 200, 180


class Plan(NamedTuple):
    """With no guild, the contest is for everyone."""

    name: str
    kind: str = next(iter(KINDS))
    hero_class: str = "knight"
    level: int = 5
    minutes: int = 10
    guild_id: int | None = None


class Overview(NamedTuple):
    """The guild's `code` is there until the contest is over, so that a latecomer can be let in."""

    standings: Standings
    board_key: str
    code: str | None


def everything() -> list[Contest]:
    found = select(ContestRow).order_by(*contests.in_order(), ContestRow.id)
    return [*map(contests.described, db.session.scalars(found).all())]


def guild_names() -> dict[int, str]:
    return {it.id: it.name for it in db.session.scalars(select(GuildRow).order_by(GuildRow.name))}


def overview(contest_id: str) -> Overview:
    """A host sees every result, and the name of every guest's hero."""
    contest = _get(contest_id)
    shown = contests.standings_of(contest, standings.HOST, most=None)
    code = db.session.scalar(select(GuildRow.code).filter_by(id=contest.guild_id))
    return Overview(shown, contest.board_key, None if contest.state == "over" else code)


def absentees(contest_id: str) -> list[Entrant]:
    return standings.without_a_try(_get(contest_id), standings.HOST)


def first_plan(host_id: int) -> Plan:
    """A host who leads a guild is most likely a teacher, who means that class."""
    own = members.row_of(host_id)
    return Plan("", guild_id=own.guild_id if own and own.founder else None)


def plan_of(contest_id: str) -> Plan:
    contest = _get(contest_id)
    return Plan._make(getattr(contest, name) for name in Plan._fields)


@transaction
def prepare(by: Actor, plan: Plan) -> str:
    """The result is the contest's id. One just like it that still waits is not made twice."""
    plan = _checked(plan)
    if plan.guild_id is not None and not members.lock(plan.guild_id):
        raise BadInput("Choose a guild, or everyone.")
    settings.lock()  # Contests are made one at a time, so that they can be counted.
    wanted = plan._asdict() | {"for_everyone": int(plan.guild_id is None)}
    if same := db.session.scalar(select(ContestRow.id).filter_by(**wanted, ends_at=None)):
        return same
    if db.session.scalars(select(func.count(ContestRow.id))).one() >= MOST_CONTESTS:
        raise Conflict(f"A server keeps {MOST_CONTESTS} contests. Delete an old one first.")
    contest = ContestRow(id=launch.new_id(), **wanted, created_at=clock.now())
    contest.seed, contest.board_key = seeds.fresh(), codes.new()
    db.session.add(contest)
    _tell(by, "prepared", contest)
    return contest.id


@transaction
def start(by: Actor, contest_id: str) -> None:
    contest = _lock(contest_id)
    if contest.state == "over":
        raise Conflict("This contest is over. Run another like it.")
    if contest.state == "waiting":
        contest.started_at = now = clock.now()
        contest.ends_at = now + contest.minutes * clock.MINUTE
        _tell(by, "started", contest)


@transaction
def end(by: Actor, contest_id: str) -> None:
    contest = _lock(contest_id)
    if contest.state == "waiting":
        raise Conflict("This contest has not started.")
    if contest.state == "running":
        contest.ends_at = clock.now()
        _tell(by, "ended", contest)


@transaction
def delete(by: Actor, contest_id: str) -> None:
    """Its results go with it, and so do its missions."""
    tries = select(TryRow).filter_by(contest_id=contest_id)
    players.lock_all({each.player_id for each in db.session.scalars(tries) if each.player_id})
    contest = _lock(contest_id)
    # The mission of a player who has left for good is being erased already.
    played = db.session.scalars(tries.join(SeatRow, SeatRow.mission_id == TryRow.mission_id))
    erasing.remove([each.mission_id for each in played if each.mission_id])
    _tell(by, "deleted", contest)
    db.session.delete(contest)


def _checked(plan: Plan) -> Plan:
    if not 1 <= plan.level <= TOP_LEVEL:
        raise BadInput(f"Choose a level from 1 to {TOP_LEVEL}.")
    if not 1 <= plan.minutes <= MOST_MINUTES:
        raise BadInput(f"Choose a time limit from 1 to {MOST_MINUTES} minutes.")
    name, hero_class = heroes.checked(plan.name, plan.hero_class)
    return plan._replace(name=name, hero_class=hero_class, kind=missions.checked_kind(plan.kind))


def _tell(by: Actor, deed: str, contest: ContestRow) -> None:
    logbook.write(by, f"{deed} the contest {{detail}}", detail=contest.name)
    news.announce(contest)


def _get(contest_id: str) -> ContestRow:
    if (contest := db.session.get(ContestRow, contest_id)) is None:
        raise NotFound(contests.MISSING)
    return contest


def _lock(contest_id: str) -> ContestRow:
    locked(select(ContestRow).filter_by(id=contest_id))
    return _get(contest_id)
