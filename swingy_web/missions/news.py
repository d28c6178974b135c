"""A party hears of its mission's turns and signals, and a watcher of its turns."""

from sqlalchemy import select

from swingy_web.database.fast_path import Statement
from swingy_web.extensions import db
from swingy_web.missions import modes
from swingy_web.missions.models import MissionRow, SeatRow
from swingy_web.missions.saved import SavedMission
from swingy_web.news import channels
from swingy_web.news import service as news

_PRESENT = SeatRow.left_at_turn.is_(None), SeatRow.player_id.is_not(None)


def of_party(mission_id: str) -> str:
    return f"mission:{mission_id}"


def of_watchers(mission_id: str) -> str:
    """Nobody can listen to this channel itself. A shared link's channel relays it."""
    return f"watched:{mission_id}"


def writes(mission: SavedMission, turn: int) -> list[Statement]:
    """These tell of a turn. There are none if nobody else can be looking."""
    told = [of_party(mission.id)] if modes.named(mission.mode).shared else []
    if any(seat.watched for seat in mission.seats):
        told.append(of_watchers(mission.id))
    return [news.statement(channel, "turn", {"turn": turn}) for channel in told]


def signalled(mission_id: str, number: int) -> None:
    news.publish(of_party(mission_id), "signal", {"heard": number})


def _party(mission_id: str) -> channels.Audience:
    seated = select(SeatRow.player_id).where(SeatRow.mission_id == mission_id, *_PRESENT)
    return set(db.session.scalars(seated))


def _under_way(player_id: int) -> list[str]:
    own = select(MissionRow.id, MissionRow.mode).join(SeatRow)
    own = own.where(SeatRow.player_id == player_id, *_PRESENT, MissionRow.status == "playing")
    return [of_party(each) for each, mode in db.session.execute(own) if modes.named(mode).shared]


channels.register(channels.Family("mission", _party, channels.CODE, own=_under_way))
