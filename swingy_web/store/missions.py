"""Missions with their boards, seats and logs. The turn's statements are built once."""

from functools import lru_cache
from typing import Any, NamedTuple

from msgspec import Struct
from sqlalchemy import ColumnElement, bindparam, case, delete, exists, func, insert, select, update

from swingy_web.errors import NotFound, NotSignedIn, Unavailable
from swingy_web.game.content.siege import STEPS_A_SECOND
from swingy_web.game.kinds import KINDS
from swingy_web.game.views import View
from swingy_web.store import saves
from swingy_web.store.clock import DatabaseNow
from swingy_web.store.database import execute
from swingy_web.store.players import SIGNED_OUT
from swingy_web.store.prepared import Prepared
from swingy_web.store.saves import Entry, Record
from swingy_web.store.tables import boards, heroes, ledger, missions, seats, sign_ins, turns

_MISSING = "You have no such mission."


class Seat(NamedTuple):
    player_id: int | None
    hero_id: int | None
    name: str | None


class MissionRow(NamedTuple):
    id: str
    kind: str
    turn: int
    seed: str
    state: bytes
    seats: list[Seat]

    def seat_of(self, player_id: int) -> int:
        for number, seat in enumerate(self.seats):
            if seat.player_id == player_id:
                return number
        raise NotFound(_MISSING)


class Standing(Struct, frozen=True):
    """A hero's finished missions of one kind."""

    missions: int = 0
    won: int = 0
    best_score: int = 0


class Past(Struct, frozen=True):
    """A mission in a hero's history, with the experience that it gave him."""

    id: str
    kind: str
    status: str
    turn: int
    score: int
    started_at: int
    experience: int


_SEATED = (
    select(*missions.c["kind", "turn", "seed", "state"])
    .add_columns(seats.c.player_id, seats.c.hero_id, heroes.c.name)
    .join_from(missions, seats, seats.c.mission_id == missions.c.id)
    .outerjoin(heroes, heroes.c.id == seats.c.hero_id)
    .where(missions.c.id == bindparam("mission"))
    .order_by(seats.c.seat)
)
_SIGNED_IN = exists().where(sign_ins.c.id == bindparam("sign_in"))
_LOAD, _LOAD_IF_SIGNED_IN = Prepared(_SEATED), Prepared(_SEATED.where(_SIGNED_IN))
_ADVANCE = Prepared(
    update(missions)
    .where(missions.c.id == bindparam("mission"), missions.c.turn == bindparam("was"))
    .values(played_at=DatabaseNow())
)
_LOG = Prepared(insert(turns))


def add(mission_id: str, kind: str, seed: str, board: object, state: object) -> None:
    execute(
        insert(missions).values(
            id=mission_id,
            kind=kind,
            status="playing",
            turn=0,
            score=0,
            seed=seed,
            state=saves.dump(state),
            started_at=DatabaseNow(),
            played_at=DatabaseNow(),
        )
    )
    execute(insert(boards).values(mission_id=mission_id, board=saves.pack(board)))


def add_seat(mission_id: str, seat: int, player_id: int, hero_id: int) -> None:
    values = {"mission_id": mission_id, "seat": seat, "player_id": player_id, "hero_id": hero_id}
    execute(insert(seats).values(values))


def load(mission_id: str) -> MissionRow:
    return _mission(mission_id, _LOAD(mission=mission_id).rows)


def load_for(sign_in_id: int, mission_id: str) -> MissionRow:
    """Also checks, in the same query, that a sign-in has not ended."""
    rows = _LOAD_IF_SIGNED_IN(mission=mission_id, sign_in=sign_in_id).rows
    if not rows and not execute(select(_SIGNED_IN), {"sign_in": sign_in_id}).scalar():
        raise NotSignedIn(SIGNED_OUT)
    return _mission(mission_id, rows)


def _mission(mission_id: str, rows: list[tuple[Any, ...]]) -> MissionRow:
    if not rows:
        raise NotFound(_MISSING)
    if rows[0][0] not in KINDS:
        raise Unavailable("This kind of mission is from a newer Swingy. Ask the host to upgrade.")
    return MissionRow._make((mission_id, *rows[0][:4], [Seat(*row[4:]) for row in rows]))


@lru_cache(maxsize=256)
def board(mission_id: str, kind: str) -> Any:
    """A board never changes, so a process may keep it."""
    save = execute(select(boards.c.board).where(boards.c.mission_id == mission_id)).scalar()
    if save is None:
        raise NotFound(_MISSING)
    return saves.unpack(save, KINDS[kind].board_type)


def advance(mission: MissionRow, state: object, view: View) -> bool:
    """Saves the next turn, unless the mission has moved on since it was loaded."""
    values: dict[str, Any] = {
        "mission": mission.id,
        "was": mission.turn,
        "turn": mission.turn + 1,
        "state": saves.dump(state),
        "status": view.status,
        "score": score_of(view),
    }
    return _ADVANCE(**values).changed == 1


def score_of(view: View) -> int:
    """A Siege is never won, so it scores however it ends."""
    scores = view.status != "playing" if view.siege else view.status == "won"
    return view.tally.score if scores and view.tally.ranked else 0


def log(mission_id: str, turn: int, seat: int, command: str, record: Record) -> None:
    """A Siege keeps one view for each second of its Live clock, and its last."""
    view = record.view
    is_between = view.siege and view.status == "playing" and turn % STEPS_A_SECOND
    entry = saves.pack(Entry(record.events, None if is_between else view))
    _LOG(mission_id=mission_id, turn=turn, seat=seat, command=command, record=entry)


def records(mission_id: str, first: int, last: int) -> dict[int, Record]:
    """A turn that was logged with no view gets the latest one before it."""
    rows = execute(
        select(turns.c.turn, turns.c.record)
        .where(turns.c.mission_id == mission_id, turns.c.turn.between(first, last))
        .order_by(turns.c.turn)
    ).all()
    if not rows:
        raise NotFound(_MISSING)
    found, view = {}, None
    for turn, save in rows:
        entry = saves.unpack(save, Entry)
        second = turn - turn % STEPS_A_SECOND
        view = entry.view or view or records(mission_id, second, second)[second].view
        found[turn] = Record(entry.events, view)
    return found


def standings(hero_id: int) -> dict[str, Standing]:
    won = func.count(case((missions.c.status == "won", 1)))
    rows = execute(
        select(missions.c.kind, func.count(), won, func.max(missions.c.score))
        .join_from(seats, missions)
        .where(seats.c.hero_id == hero_id, missions.c.status != "playing")
        .group_by(missions.c.kind)
    )
    return {kind: Standing(*figures) for kind, *figures in rows}


def history(hero_id: int, most: int) -> list[Past]:
    """The newest first."""
    rows = execute(
        select(*missions.c["id", "kind", "status", "turn", "score", "started_at"])
        .join_from(seats, missions)
        .where(seats.c.hero_id == hero_id)
        .order_by(missions.c.started_at.desc(), missions.c.played_at.desc())
        .limit(most)
    ).all()
    gains = execute(
        select(ledger.c.mission_id, func.sum(ledger.c.amount))
        .where(ledger.c.mission_id.in_([row.id for row in rows]))
        .where(ledger.c.hero_id == hero_id, ledger.c.what == "experience")
        .group_by(ledger.c.mission_id)
    )
    gained = {mission_id: int(amount) for mission_id, amount in gains}
    return [Past(**row._asdict(), experience=gained.get(row.id, 0)) for row in rows]


def hand_over(player_id: int, heir_id: int) -> None:
    execute(update(seats).where(seats.c.player_id == player_id).values(player_id=heir_id))


def remove_of_hero(hero_id: int) -> None:
    """Those that he shared stay, for the other heroes."""
    other = seats.alias()
    shared = exists().where(other.c.mission_id == seats.c.mission_id, other.c.hero_id != hero_id)
    _remove_where(seats.c.hero_id == hero_id, ~shared)


def remove_of_player(player_id: int) -> None:
    _remove_where(seats.c.player_id == player_id)


def _remove_where(*seated: ColumnElement[bool]) -> None:
    for mission_id in execute(select(seats.c.mission_id).where(*seated)).scalars().all():
        execute(delete(missions).where(missions.c.id == mission_id))
