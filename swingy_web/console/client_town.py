"""These requests are for the Town, its people, its guilds, its chat and contests."""

import secrets
from types import NoneType

from swingy_web.console.connection import Connection, Refused
from swingy_web.schemas.chat import Message, Room, Rooms, Talk
from swingy_web.schemas.contests import Contest, Contests, Standings
from swingy_web.schemas.guilds import Guild, Guilds
from swingy_web.schemas.missions import Mission
from swingy_web.schemas.town import Profile, Town


class TownClient:
    def __init__(self, connection: Connection) -> None:
        self._send = connection.send

    def town(self) -> Town:
        return self._send("GET", "/town", Town)

    def clear_inbox(self, through: int) -> None:
        self._send("POST", "/town/inbox/clear", NoneType, {"through": through})

    def profile(self, player_id: int) -> Profile:
        return self._send("GET", f"/players/{player_id}", Profile)

    def set_unseen(self, unseen: bool) -> None:
        self._send("PUT", "/town/visibility", NoneType, {"unseen": unseen})

    def set_blocked(self, player_id: int, blocked: bool) -> None:
        self._send("PUT" if blocked else "DELETE", f"/players/{player_id}/block", NoneType)

    def report_player(self, player_id: int) -> None:
        self._send("POST", f"/players/{player_id}/reports", NoneType)

    def report_message(self, message_id: int) -> None:
        self._send("POST", f"/messages/{message_id}/reports", NoneType)

    def contests(self) -> list[Contest]:
        return self._send("GET", "/contests", Contests).contests

    def standings(self, contest_id: str) -> Standings:
        return self._send("GET", f"/contests/{contest_id}", Standings)

    def begin_contest(self, contest_id: str) -> Mission:
        """A player who has begun their try gets that one."""
        return self._send("POST", f"/contests/{contest_id}/mission", Mission)

    def guilds(self) -> Guilds:
        return self._send("GET", "/guilds", Guilds)

    def guild(self, guild_id: int) -> Guild:
        return self._send("GET", f"/guilds/{guild_id}", Guild)

    def join_guild(self, code: str) -> Guild:
        return self._send("PUT", "/me/guild", Guild, {"code": code})

    def found_guild(self, name: str) -> Guild:
        return self._send("POST", "/guilds", Guild, {"name": name})

    def remove_from_guild(self, guild_id: int, player_id: int) -> None:
        self._send("DELETE", f"/guilds/{guild_id}/members/{player_id}", NoneType)

    def renew_guild_code(self, guild_id: int) -> None:
        self._send("POST", f"/guilds/{guild_id}/code", Guild)

    def set_guild_banner(self, guild_id: int, picture: str, colour: str) -> None:
        banner = {"picture": picture, "colour": colour}
        self._send("PUT", f"/guilds/{guild_id}/banner", Guild, banner)

    def hand_guild_on(self, guild_id: int, player_id: int) -> None:
        self._send("PUT", f"/guilds/{guild_id}/founder", Guild, {"player": player_id})

    def rooms(self) -> list[Room]:
        """An older server has none."""
        try:
            return self._send("GET", "/chat", Rooms).rooms
        except Refused as refusal:
            if refusal.status != 404:
                raise
            return []

    def talk(self, room: Room) -> Talk | None:
        """The answer is None once the room has closed to the player."""
        try:
            return self._send("GET", f"/chat/{room.id}", Talk)
        except Refused as refusal:
            if refusal.status != 404:
                raise
            return None

    def say(self, room: Room, text: str) -> None:
        once = {"Idempotency-Key": secrets.token_hex(16)}
        self._send("POST", f"/chat/{room.id}", Message, {"text": text}, once)
