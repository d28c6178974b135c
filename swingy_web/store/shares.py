"""Links that let others watch a mission from one seat."""

from sqlalchemy import bindparam, delete, insert, select

from swingy_web.store.database import execute
from swingy_web.store.prepared import Prepared
from swingy_web.store.tables import missions, seats, shares

# Not of a daily, of which not even the turn may show before its day is over.
_TURN = Prepared(
    select(missions.c.turn)
    .join(shares)
    .where(shares.c.id == bindparam("link"), missions.c.mode != "daily")
)


def turn_behind(link: str) -> int | None:
    rows = _TURN(link=link).rows
    return rows[0][0] if rows else None


def of_seat(mission_id: str, seat: int) -> str | None:
    found = select(shares.c.id).where(shares.c.mission_id == mission_id, shares.c.seat == seat)
    return execute(found).scalar()


def opened_by(link: str) -> tuple[str, int] | None:
    """The mission and the seat."""
    row = execute(select(shares.c.mission_id, shares.c.seat).where(shares.c.id == link)).first()
    return (row.mission_id, row.seat) if row else None


def add(link: str, mission_id: str, seat: int) -> None:
    execute(insert(shares).values(id=link, mission_id=mission_id, seat=seat))


def remove(mission_id: str, seat: int) -> None:
    execute(delete(shares).where(shares.c.mission_id == mission_id, shares.c.seat == seat))


def remove_of_player(player_id: int) -> None:
    shared = (seats.c.mission_id == shares.c.mission_id) & (seats.c.seat == shares.c.seat)
    links = select(shares.c.id).join(seats, shared).where(seats.c.player_id == player_id)
    execute(delete(shares).where(shares.c.id.in_(execute(links).scalars().all())))
