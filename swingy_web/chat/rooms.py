"""This tells who is in which room. A room's id is `town`, `guild-ID` or `party-ID`."""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Row, exists, select

from swingy_web.coop.models import PartyMemberRow, PartyRow
from swingy_web.database import clock
from swingy_web.database.clock import DatabaseNow
from swingy_web.errors import NotFound
from swingy_web.extensions import db
from swingy_web.guilds import members as guild_members
from swingy_web.heroes import service as heroes
from swingy_web.heroes.models import HeroRow
from swingy_web.missions.models import MissionRow, SeatRow
from swingy_web.news import channels
from swingy_web.news import service as news
from swingy_web.schemas.chat import Room

TOWN = Room("town", "Town")
MISSING = "You are in no such room."
LINGERS = 10 * clock.MINUTE

_ID = f"town|guild-{channels.NUMBER}|party-{channels.CODE}"


def of_guild(guild_id: int) -> Room:
    return Room(f"guild-{guild_id}", "Guild")


def of_party(party_id: str, mission_id: str | None = None) -> Room:
    return Room(f"party-{party_id}", "Party", mission_id)


def channel(room_id: str) -> str:
    return f"chat:{room_id}"


def of_player(player_id: int) -> list[Room]:
    guild_id = guild_members.guild_of(player_id)
    parties = [of_party(*row[:2]) for row in _in_parties(HeroRow.player_id == player_id)]
    return [TOWN, *([of_guild(guild_id)] if guild_id else []), *dict.fromkeys(parties)]


def entered(player_id: int, room_id: str) -> Room:
    if room_id == TOWN.id:
        return TOWN
    for room in of_player(player_id):
        if room.id == room_id:
            return room
    raise NotFound(MISSING)


def has_heard(player_id: int, room_id: str) -> bool:
    """Those who set out with a party can still report what was said, once its room has closed."""
    return player_id in _audience(room_id) or _hero_in_party(player_id, room_id) is not None


def speaker(player_id: int, room_id: str) -> HeroRow | None:
    """A guest is known in the room by this hero."""
    return _hero_in_party(player_id, room_id) or heroes.leading([player_id]).get(player_id)


def _hero_in_party(player_id: int, room_id: str) -> HeroRow | None:
    if not room_id.startswith("party-"):
        return None
    own = select(HeroRow).filter_by(player_id=player_id).join(PartyMemberRow)
    return db.session.scalar(own.filter_by(party_id=room_id.removeprefix("party-")))


def _in_parties(condition: ColumnElement[bool]) -> Sequence[Row[str, str | None, int]]:
    """A member is in the room while the party gathers, and then while their hero is with it.

    Those who saw the mission to its end stay for a while, unless the hero sets out again.
    """
    saw_the_end = exists().where(
        MissionRow.id == PartyRow.mission_id,
        MissionRow.played_at > DatabaseNow() - LINGERS,
        SeatRow.mission_id == MissionRow.id,
        SeatRow.hero_id == HeroRow.id,
        SeatRow.left_at_turn.is_(None),
    )
    with_it = PartyRow.mission_id.is_(None) | (HeroRow.mission_id == PartyRow.mission_id)
    with_it |= HeroRow.mission_id.is_(None) & saw_the_end
    members = select(PartyRow.id, PartyRow.mission_id, HeroRow.player_id)
    members = members.join_from(PartyRow, PartyMemberRow).join_from(PartyMemberRow, HeroRow)
    return db.session.execute(members.where(with_it, condition).order_by(PartyMemberRow.id)).all()


def _audience(room_id: str) -> channels.Audience:
    sort, _, key = room_id.partition("-")
    if sort == "guild":
        return set(guild_members.player_ids(int(key)))
    if sort == "party":
        return {row.player_id for row in _in_parties(PartyRow.id == key)}
    return channels.PLAYERS


@guild_members.left.subscribe(order=10)
def _close(guild_id: int) -> None:
    news.recheck(channel(of_guild(guild_id).id))


def _own(player_id: int) -> list[str]:
    return [channel(room.id) for room in of_player(player_id)]


channels.register(channels.Family("chat", _audience, _ID, own=_own))
