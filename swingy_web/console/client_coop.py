"""These requests gather a co-op party, and keep up with its mission."""

from types import NoneType

from swingy_web.console.connection import Connection, Refused
from swingy_web.schemas.coop import Gathering, Phrases, Tavern
from swingy_web.schemas.missions import Event, Mission


class CoopClient:
    def __init__(self, connection: Connection) -> None:
        self._send, self._poll, self.address = connection.send, connection.poll, connection.address

    def tavern(self) -> Tavern:
        return self._send("GET", "/tavern", Tavern)

    def gather(self, hero_id: int, land: dict[str, str]) -> Gathering:
        """A hero who is in a party already gets that one."""
        return self._send("POST", f"/heroes/{hero_id}/parties", Gathering, land)

    def party(self, party_id: str) -> Gathering | None:
        """The answer is None once the party has broken up."""
        try:
            return self._send("GET", f"/parties/{party_id}", Gathering)
        except Refused as refusal:
            if refusal.status != 404:
                raise
            return None

    def join(self, party_id: str, hero_id: int) -> Gathering:
        return self._send("POST", f"/parties/{party_id}/members", Gathering, {"hero": hero_id})

    def dismiss(self, party_id: str, hero_id: int) -> None:
        try:
            self._send("DELETE", f"/parties/{party_id}/members/{hero_id}", NoneType)
        except Refused as refusal:
            if not (refusal.status == 404 and refusal.repeated):
                raise

    def set_open(self, party_id: str, is_open: bool) -> None:
        self._send("PATCH", f"/parties/{party_id}", Gathering, {"open": is_open})

    def set_peril(self, party_id: str, peril: int) -> None:
        self._send("PUT", f"/parties/{party_id}/peril", Gathering, {"peril": peril})

    def set_out(self, party_id: str) -> None:
        self._send("POST", f"/parties/{party_id}/mission", Mission)

    def news(self, mission: Mission, heard: int) -> Mission | None:
        return self._poll(f"/missions/{mission.id}/news?turn={mission.turn}&heard={heard}", Mission)

    def events(self, mission_id: str, turn: int) -> list[Event]:
        return self._send("GET", f"/missions/{mission_id}/turns/{turn}", Mission).events

    def phrases(self) -> dict[str, str]:
        return self._send("GET", "/signals", Phrases).phrases

    def signal(self, mission_id: str, phrase: str) -> None:
        self._send("POST", f"/missions/{mission_id}/signals", NoneType, {"phrase": phrase})
