"""A mission is private until one of its players shares a link, which lasts as their seat does."""

from typing import NamedTuple

from sqlalchemy import ColumnElement, bindparam, delete, exists, func, select

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import players
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.sign_ins import Player
from swingy_web.database import fast_path
from swingy_web.database.transactions import transaction
from swingy_web.errors import NotFound
from swingy_web.extensions import db
from swingy_web.heroes import hooks as hero_hooks
from swingy_web.missions import hooks as mission_hooks
from swingy_web.missions import launch, modes, saved
from swingy_web.missions.models import MissionRow, SeatRow
from swingy_web.missions.news import of_watchers
from swingy_web.news import service as news
from swingy_web.watching.models import ShareRow

_SHARED = (SeatRow.mission_id == ShareRow.mission_id) & (SeatRow.seat == ShareRow.seat)
# A banned player's links show nothing until the ban is lifted.
_IN_FORCE = ~exists().where(PlayerRow.id == SeatRow.player_id, PlayerRow.banned == 1)
_POLL = fast_path.Compiled(
    select(ShareRow.mission_id, ShareRow.seat, func.coalesce(SeatRow.left_at_turn, MissionRow.turn))
    .join_from(ShareRow, MissionRow)
    .join(SeatRow, _SHARED)
    .where(ShareRow.id == bindparam("link"), _IN_FORCE)
)


class Shared(NamedTuple):
    """A link shows this seat, which has reached this turn."""

    mission_id: str
    seat: int
    turn: int


def opened_by(link: str) -> Shared:
    """A watcher's poll with no news takes only this light query."""
    if not (rows := fast_path.read(_POLL(link=link))):
        raise NotFound("There is nothing to watch here. The link may have been withdrawn.")
    return Shared(*rows[0])


def is_in_force(link: str) -> bool:
    return bool(fast_path.read(_POLL(link=link)))


def link_of(player: Player, mission_id: str) -> str | None:
    return next(iter(_own(player, mission_id)), None)


@transaction
def share(player: Player, mission_id: str) -> str:
    players.lock(player.id)
    if not (link := link_of(player, mission_id)):
        mission = saved.load(mission_id)
        modes.named(mission.mode).check_replay(mission)
        link, seat = launch.new_id(), mission.seat_of(player.id)
        db.session.add(ShareRow(id=link, mission_id=mission_id, seat=seat))
        db.session.get_one(SeatRow, (mission_id, seat)).watched = 1
    return link


@transaction
def withdraw(player: Player, mission_id: str) -> None:
    players.lock(player.id)
    _remove(_own(player, mission_id))


@account_hooks.banned.subscribe(order=35)
def _send_watchers_away(player_id: int) -> None:
    watched = select(SeatRow.mission_id).filter_by(player_id=player_id, watched=1)
    for mission_id in db.session.scalars(watched).all():
        news.recheck(of_watchers(mission_id))


@account_hooks.deleting.subscribe(order=30)
def _remove_of_player(player_id: int) -> None:
    _remove(_links(SeatRow.player_id == player_id))


@hero_hooks.deleting.subscribe(order=30)
def _remove_of_hero(hero_id: int) -> None:
    _remove(_links(SeatRow.hero_id == hero_id))


@mission_hooks.vacated.subscribe(order=10)
def _remove_of_seat(mission_id: str, seat: int) -> None:
    _remove(_links(SeatRow.mission_id == mission_id, SeatRow.seat == seat))


@mission_hooks.deleting.subscribe(order=10)
def _remove_of_missions(mission_ids: list[str]) -> None:
    db.session.execute(delete(ShareRow).where(ShareRow.mission_id.in_(mission_ids)))


def _own(player: Player, mission_id: str) -> list[str]:
    """A player has two if they shared as a guest, and then signed in as another of the party."""
    saved.load(mission_id).seat_of(player.id)
    return _links(SeatRow.player_id == player.id, SeatRow.mission_id == mission_id)


def _links(*where: ColumnElement[bool]) -> list[str]:
    return list(db.session.scalars(select(ShareRow.id).join(SeatRow, _SHARED).where(*where)))


def _remove(links: list[str]) -> None:
    shown = select(SeatRow).join(ShareRow, _SHARED).where(ShareRow.id.in_(links))
    for seat in db.session.scalars(shown).all():
        seat.watched = 0
        news.recheck(of_watchers(seat.mission_id))
    db.session.execute(delete(ShareRow).where(ShareRow.id.in_(links)))
