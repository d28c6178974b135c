"""A player finds their contests and begins their try, and a scoreboard shows how all stand."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, case, func, select

from swingy_web.accounts import players
from swingy_web.accounts.sign_ins import Player
from swingy_web.contests import entrants, news, standings
from swingy_web.contests.mode import ContestMode, seconds_run
from swingy_web.contests.models import ContestRow, TryRow
from swingy_web.contests.standings import Viewer
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.errors import Conflict, NotFound
from swingy_web.extensions import db
from swingy_web.guilds import members
from swingy_web.guilds.models import GuildRow
from swingy_web.missions import launch
from swingy_web.schemas.contests import Contest, Standings

MISSING = "There is no such contest."
MOST_LISTED, MOST_RESULTS = 10, members.MOST_MEMBERS
_MOST_CURRENT, _CURRENT_FOR = 2, clock.DAY


class Board(NamedTuple):
    """The guild's `code` is there only while the contest waits."""

    standings: Standings
    code: str | None


def of_player(player: Player) -> list[Contest]:
    return _listed(player, MOST_LISTED)


def current(player: Player) -> list[Contest]:
    """These have not ended, or did so lately with the player in them. Playable ones come first."""
    lately = ContestRow.ends_at > clock.now() - _CURRENT_FOR
    found = _listed(player, MOST_LISTED, entrants.unfinished() | (lately & _has_tried(player)))
    return sorted(found, key=lambda each: not each.may_play)[:_MOST_CURRENT]


def show(player: Player, contest_id: str) -> Standings:
    contest = db.session.scalar(select(ContestRow).filter_by(id=contest_id).where(_seen_by(player)))
    if contest is None:
        raise NotFound(MISSING)
    guildmates = _members(contest)
    known = guildmates if player.id in guildmates else {player.id}
    return standings_of(contest, Viewer(player.id, known))


def board(key: str) -> Board:
    """Whoever has the key stands in the guild's room, and sees what its members do."""
    if (contest := db.session.scalar(select(ContestRow).filter_by(board_key=key))) is None:
        raise NotFound("There is no such scoreboard. Its contest may have been deleted.")
    guild = _guild(contest) if contest.state == "waiting" else None
    shown = standings_of(contest, Viewer(know=_members(contest)))
    return Board(shown, guild.code if guild else None)


@transaction
def begin(player: Player, contest_id: str) -> str:
    """The result is the id of the player's one try, which may have been begun before."""
    players.lock(player.id)
    wanted = select(ContestRow).filter_by(id=contest_id).with_for_update(read=True)
    contest = db.session.scalar(wanted)
    if contest is None or not entrants.may_enter(contest, player.id):
        raise NotFound(MISSING)
    if (tried := entrants.try_of(contest.id, player.id)) and tried.mission_id:
        return tried.mission_id
    if contest.state == "waiting":
        raise Conflict("The host has not started this contest yet.")
    if contest.state == "over":
        raise Conflict("This contest is over.")
    loan = launch.Loan(contest.kind, contest.hero_class, contest.level)
    mission_id = launch.lend(player.id, loan, ContestMode.id, seed=contest.seed)
    tried = TryRow(contest_id=contest.id, player_id=player.id, mission_id=mission_id, listed=1)
    tried.status, tried.reach, tried.score, tried.seconds = "playing", 0, 0, seconds_run(contest)
    db.session.add(tried)
    news.tell_board(contest)
    return mission_id


def standings_of(contest: ContestRow, viewer: Viewer, most: int | None = MOST_RESULTS) -> Standings:
    return Standings(
        described(contest, viewer.player_id),
        standings.results(contest, viewer, most),
        [] if contest.state == "over" else standings.without_a_try(contest, viewer),
    )


def described(contest: ContestRow, player_id: int | None = None) -> Contest:
    tried = entrants.try_of(contest.id, player_id) if player_id else None
    own = standings.own_result(contest, tried) if tried and tried.listed else None
    guild, state = _guild(contest), contest.state
    audience = guild.name if guild else "Everyone" if contest.for_everyone else "A former guild"
    is_open = state == "running" and (own.status == "playing" if own else not tried)
    return Contest(
        contest.id, contest.name, contest.kind, contest.hero_class, contest.level, contest.minutes,
        audience, state, contest.seconds_left, standings.entrants(contest.id),
        may_play=bool(player_id and is_open), mission=tried.mission_id if tried else None, own=own,
    )  # fmt: skip


def in_order() -> tuple[ColumnElement[int], ...]:
    """Those that run come first, and then those that were prepared or ended last."""
    running = case((ContestRow.ends_at > clock.now(), 0), else_=1)
    return running, func.coalesce(ContestRow.ends_at, ContestRow.created_at).desc()


def _listed(player: Player, most: int, *where: ColumnElement[bool]) -> list[Contest]:
    seen = select(ContestRow).where(_seen_by(player), *where).order_by(*in_order(), ContestRow.id)
    return [described(each, player.id) for each in db.session.scalars(seen.limit(most)).all()]


def _seen_by(player: Player) -> ColumnElement[bool]:
    return entrants.open_to(player.id) | _has_tried(player)


def _has_tried(player: Player) -> ColumnElement[bool]:
    return ContestRow.id.in_(select(TryRow.contest_id).filter_by(player_id=player.id, listed=1))


def _guild(contest: ContestRow) -> GuildRow | None:
    return db.session.get(GuildRow, contest.guild_id) if contest.guild_id else None


def _members(contest: ContestRow) -> set[int]:
    return set(members.player_ids(contest.guild_id)) if contest.guild_id else set()
