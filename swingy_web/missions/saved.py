"""A mission is read from the database with its seats, as one value that never changes."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from sqlalchemy import bindparam, case, exists, func, select

from swingy_web.accounts.models import PlayerRow
from swingy_web.caches import Cache
from swingy_web.database import clock
from swingy_web.database.clock import DatabaseNow
from swingy_web.errors import NotFound, Unavailable
from swingy_web.extensions import db
from swingy_web.game.core.options import Options
from swingy_web.game.kinds import STORED
from swingy_web.heroes.models import HeroRow
from swingy_web.missions import saves
from swingy_web.missions.models import FORGOTTEN, BoardRow, MissionRow, SeatRow

MISSING = "You have no such mission."
_BOARD_OVERHEAD = 2000  # A board takes this in memory, beyond its save of up to 150 KB.
_PACKED_OVERHEAD = 500

_boards = Cache[Any](1_500_000, clock.HOUR)
# A crowd's boards fit only while they are packed, and unpacking one costs far less than a query.
_packed_boards = Cache[bytes](2_000_000, clock.HOUR)


class Seat(NamedTuple):
    """`told` and `perils` are as the hero's row holds them."""

    player_id: int | None
    hero_id: int | None
    name: str | None
    left_at_turn: int | None
    watched: int
    told: str = ""
    perils: str = ""


class SavedMission(NamedTuple):
    """`revision` is that of the player for whose turn the mission was loaded."""

    id: str
    kind: str
    mode: str
    signals: str
    turn: int
    seed: str
    state: bytes
    seats: list[Seat]
    feats: str = ""
    revision: int | None = None

    def seat_of(self, player_id: int) -> int:
        own = [number for number, seat in enumerate(self.seats) if seat.player_id == player_id]
        if not own:
            raise NotFound(MISSING)
        return min(own, key=lambda number: self.seats[number].left_at_turn is not None)

    def present(self) -> dict[int, Seat]:
        """These are the seats of those who have not left."""
        seated = enumerate(self.seats)
        return {n: seat for n, seat in seated if seat.player_id and seat.left_at_turn is None}

    def player_ids(self) -> set[int]:
        return {seat.player_id for seat in self.present().values() if seat.player_id}

    def heroes_by_player(self) -> dict[int, list[int]]:
        """These are the heroes who are still there, in the order of their seats. None is lent."""
        found: dict[int, list[int]] = {}
        for seat in self.present().values():
            if seat.player_id and seat.hero_id:
                found.setdefault(seat.player_id, []).append(seat.hero_id)
        return found

    def players(self) -> list[int]:
        """Each seat is given the first that its player holds. One that was left stands alone."""
        first: dict[int | None, int] = {}
        return [
            first.setdefault(seat.player_id, number) if seat.left_at_turn is None else number
            for number, seat in enumerate(self.seats)
        ]

    def last_turn_of(self, seat: int) -> int:
        left_at = self.seats[seat].left_at_turn
        return self.turn if left_at is None else left_at


# A ban closes a player's links. Only a mode shows their hero to others without one.
_BANNED = exists().where(PlayerRow.id == SeatRow.player_id, PlayerRow.banned == 1)
_NAME = case((MissionRow.mode == "", HeroRow.name), (~_BANNED, HeroRow.name))
WITH_SEATS = (
    select(MissionRow.kind, MissionRow.mode, MissionRow.signals)
    .add_columns(MissionRow.turn, MissionRow.seed, MissionRow.state)
    .add_columns(SeatRow.player_id, SeatRow.hero_id, _NAME, SeatRow.left_at_turn, SeatRow.watched)
    .add_columns(func.coalesce(HeroRow.told, ""), func.coalesce(HeroRow.perils, ""))
    .add_columns(MissionRow.feats)
    .join_from(MissionRow, SeatRow)
    .outerjoin(HeroRow, HeroRow.id == SeatRow.hero_id)
    .where(MissionRow.id == bindparam("mission"))
    .order_by(SeatRow.seat)
)
_PERIL = select(MissionRow.peril).filter_by(id=bindparam("mission"))


def load(mission_id: str) -> SavedMission:
    return from_rows(mission_id, db.session.execute(WITH_SEATS, {"mission": mission_id}).all())


def from_rows(mission_id: str, rows: Sequence[Sequence[Any]]) -> SavedMission:
    """The rows are those of `WITH_SEATS`."""
    if not rows:
        raise NotFound(MISSING)
    if rows[0][0] not in STORED:
        raise Unavailable("This kind of mission is from a newer Swingy. Ask the host to upgrade.")
    if rows[0][5] == FORGOTTEN:
        raise NotFound("This mission is too old for this server to keep its replay.")
    seats = [Seat(*row[6:13]) for row in rows]
    return SavedMission._make((mission_id, *rows[0][:6], seats, rows[0][13], None))


def board(mission_id: str, kind: str) -> Any:
    """A board never changes, so a worker may keep it."""
    if (found := _boards.get(mission_id)) is not None:
        return found
    text = saves.plain(_packed_boards.get(mission_id) or _read_board(mission_id))
    found = saves.load(text, STORED[kind].board_type)
    _boards.put(mission_id, found, len(text) + _BOARD_OVERHEAD)
    return found


def _read_board(mission_id: str) -> bytes:
    save = db.session.scalar(select(BoardRow.board).filter_by(mission_id=mission_id))
    if save is None:
        raise NotFound(MISSING)
    _packed_boards.put(mission_id, save, len(save) + _PACKED_OVERHEAD)
    return save


def options_of(mission_id: str) -> Options:
    chosen = db.session.scalar(select(BoardRow.options).filter_by(mission_id=mission_id))
    return saves.load(chosen, Options) if chosen else Options()


def peril_of(mission_id: str) -> int | None:
    return db.session.scalar(_PERIL, {"mission": mission_id})


def silence(mission_id: str) -> int:
    """This gives the seconds since the mission's last turn, by the database's clock."""
    since = select(DatabaseNow() - MissionRow.played_at).where(MissionRow.id == mission_id)
    return db.session.scalar(since) or 0


def ended_at(mission_id: str) -> int | None:
    over = MissionRow.id == mission_id, MissionRow.status != "playing"
    return db.session.scalar(select(MissionRow.played_at).where(*over))


def note_ending(mission_id: str, moment: int) -> None:
    """This is for an ending that this server's clock judged, which the database's may not match."""
    db.session.get_one(MissionRow, mission_id).played_at = moment
