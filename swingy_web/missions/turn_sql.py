"""A turn reads and writes its mission with these statements, on the fast path.

A worker also keeps the mission as it last saved it, which spares the next turn its load. That
copy is only a guess. The turn's writes fail unless the mission's row and the player's revision
are still what the copy says, and the turn is then played again from the database.
"""

from sqlalchemy import bindparam, exists, insert, select, update

from swingy_web.accounts import sign_ins
from swingy_web.accounts.models import PlayerRow, SignInRow
from swingy_web.accounts.players import SIGNED_OUT
from swingy_web.caches import Cache
from swingy_web.database import clock, fast_path
from swingy_web.database.clock import DatabaseNow
from swingy_web.database.fast_path import Compiled, Statement
from swingy_web.errors import NotFound, NotSignedIn, Refusal, StaleTurn
from swingy_web.game.core.views import View
from swingy_web.game.kinds import STORED
from swingy_web.missions import saved
from swingy_web.missions.log import packed
from swingy_web.missions.models import MissionRow, SeatRow, TurnRow
from swingy_web.missions.saved import SavedMission
from swingy_web.missions.saves import Record

STALE = "That was meant for another turn, so nothing was changed."

_lately_saved, _BYTES_BESIDE_STATE = Cache[SavedMission](2_000_000, clock.MINUTE), 1000

_OWN_SIGN_IN = SignInRow.id == bindparam("sign_in")
_REVISION = select(PlayerRow.revision).join_from(SignInRow, PlayerRow).where(_OWN_SIGN_IN)
_LOAD = Compiled(saved.WITH_SEATS.add_columns(_REVISION.scalar_subquery()))
_POLL = Compiled(
    select(MissionRow.turn, MissionRow.signals, SeatRow.left_at_turn)
    .join_from(MissionRow, SeatRow)
    .where(MissionRow.id == bindparam("mission"), SeatRow.player_id == bindparam("player"))
    .where(exists().where(_OWN_SIGN_IN))
)
_ADVANCE = Compiled(
    update(MissionRow)
    .where(MissionRow.id == bindparam("mission"), MissionRow.turn == bindparam("was"))
    .where(MissionRow.state == bindparam("before"))
    .values(played_at=DatabaseNow())
)
_LOG = Compiled(insert(TurnRow))


def load(sign_in_id: int, mission_id: str) -> SavedMission:
    """The same query reads the player's revision, and so checks that the sign-in holds."""
    rows = fast_path.read(_LOAD(mission=mission_id, sign_in=sign_in_id))
    if not rows or (revision := rows[0][-1]) is None:
        raise _why_not(sign_in_id)
    return saved.from_rows(mission_id, rows)._replace(revision=revision)


def keep(sign_in_id: int, mission: SavedMission) -> None:
    _lately_saved.put((sign_in_id, mission.id), mission, len(mission.state) + _BYTES_BESIDE_STATE)


def kept(sign_in_id: int, mission_id: str, turn: int) -> SavedMission | None:
    mission = _lately_saved.get((sign_in_id, mission_id))
    return mission if mission and mission.turn == turn else None


def poll(sign_in_id: int, player_id: int, mission_id: str) -> tuple[int, str]:
    """This gives the turn and the signals, as far as they are this player's to know."""
    rows = fast_path.read(_POLL(mission=mission_id, player=player_id, sign_in=sign_in_id))
    if not rows:
        raise _why_not(sign_in_id)
    turn, signals, left_at = min(rows, key=lambda row: row[2] is not None)
    return (turn, signals) if left_at is None else (left_at, "")


def advance(mission: SavedMission, state: bytes, feats: str, view: View) -> Statement:
    """This saves the next turn, or fails the transaction if the row is no longer `mission`."""
    return _ADVANCE(
        StaleTurn(STALE),
        mission=mission.id,
        was=mission.turn,
        before=mission.state,
        turn=mission.turn + 1,
        state=state,
        feats=feats,
        status=view.status,
        score=STORED[mission.kind].score(view),
    )


def log(mission: SavedMission, seat: int, command: str, record: Record) -> Statement:
    turn = mission.turn + 1
    save = packed(mission.kind, turn, record)
    return _LOG(mission_id=mission.id, turn=turn, seat=seat, command=command, record=save)


def _why_not(sign_in_id: int) -> Refusal:
    return NotFound(saved.MISSING) if sign_ins.holds(sign_in_id) else NotSignedIn(SIGNED_OUT)
