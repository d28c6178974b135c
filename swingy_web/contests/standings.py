"""Tries are ranked by how far they have come, then by score, and then by who was there first."""

from collections.abc import Container, Sequence
from typing import NamedTuple

from sqlalchemy import func, select

from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.players import public_name
from swingy_web.contests.models import ContestRow, TryRow
from swingy_web.extensions import db
from swingy_web.game.kinds import STORED
from swingy_web.guilds.models import GuildMemberRow
from swingy_web.heroes import service as heroes
from swingy_web.schemas import extended
from swingy_web.schemas.contests import Entrant, Result

_ORDER = TryRow.reach.desc(), TryRow.score.desc(), TryRow.seconds


class Viewer(NamedTuple):
    """They see the heroes' names of the guests whom they `know`. With None, they know all."""

    player_id: int | None = None
    know: Container[int] | None = ()


HOST = Viewer(know=None)


def results(contest: ContestRow, viewer: Viewer, most: int | None = None) -> list[Result]:
    rows = db.session.execute(
        select(TryRow, PlayerRow, func.rank().over(order_by=_ORDER))
        .outerjoin(PlayerRow, PlayerRow.id == TryRow.player_id)
        .where(TryRow.contest_id == contest.id, TryRow.listed == 1)
        .order_by(*_ORDER, TryRow.id)
        .limit(most)
    ).all()
    named = _named([player for _, player, _ in rows], viewer)
    return [
        _result(contest, tried, who, place)
        for (tried, _, place), who in zip(rows, named, strict=True)
    ]


def own_result(contest: ContestRow, tried: TryRow) -> Result:
    player = db.session.get(PlayerRow, tried.player_id)
    (who,) = _named([player], Viewer(tried.player_id, know=None))
    return _result(contest, tried, who, place_of(tried))


def place_of(tried: TryRow) -> int:
    listed = select(TryRow.id, func.rank().over(order_by=_ORDER).label("place"))
    ranked = listed.filter_by(contest_id=tried.contest_id, listed=1).subquery()
    return db.session.scalar(select(ranked.c.place).where(ranked.c.id == tried.id)) or 0


def entrants(contest_id: str) -> int:
    listed = select(func.count(TryRow.id)).filter_by(contest_id=contest_id, listed=1)
    return db.session.scalar(listed) or 0


def without_a_try(contest: ContestRow, viewer: Viewer) -> list[Entrant]:
    """The guild's founder is left out, since that is the teacher of a class."""
    if contest.guild_id is None:
        return []
    tried = select(TryRow.id).filter_by(contest_id=contest.id, player_id=PlayerRow.id)
    members = select(PlayerRow).join(GuildMemberRow).filter_by(guild_id=contest.guild_id, founder=0)
    idle = members.where(~tried.exists()).order_by(GuildMemberRow.id)
    return _named(db.session.scalars(idle).all(), viewer)


def summary(contest: ContestRow, tried: TryRow) -> str:
    kind = STORED[contest.kind]
    reached = kind.reach_text(tried.reach)
    if not tried.score:
        return reached
    score = kind.score_text(tried.score)
    return score if kind.endless else f"{reached} · {score}"


def _result(contest: ContestRow, tried: TryRow, who: Entrant, place: int) -> Result:
    is_stopped = tried.status == "playing" and contest.state == "over"
    return extended(
        Result,
        who,
        place=place,
        status="stopped" if is_stopped else tried.status,
        reached=STORED[contest.kind].reach_text(tried.reach),
        score=tried.score,
        seconds=tried.seconds,
        summary=summary(contest, tried),
    )


def _named(everyone: Sequence[PlayerRow | None], viewer: Viewer) -> list[Entrant]:
    guests = [each.id for each in everyone if each and not each.name]
    known = heroes.leading([it for it in guests if viewer.know is None or it in viewer.know])

    def entrant(player: PlayerRow | None) -> Entrant:
        if player is None or player.banned:
            return Entrant(None, public_name(player), guest=False, yours=False)
        name = known[player.id].name if player.id in known else public_name(player)
        return Entrant(player.id, name, not player.name, player.id == viewer.player_id)

    return [*map(entrant, everyone)]
