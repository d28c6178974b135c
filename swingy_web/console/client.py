"""The client turns what a player does into requests. Each counts once, however often it is sent."""

from collections.abc import Sequence
from types import NoneType

from swingy_web.console.client_account import AccountClient
from swingy_web.console.client_coop import CoopClient
from swingy_web.console.client_fame import FameClient
from swingy_web.console.client_town import TownClient
from swingy_web.console.connection import Connection, Refused
from swingy_web.schemas.graves import Grave, Graveyard
from swingy_web.schemas.heroes import Classes, Hero, HeroClass, History, Me, Past, Roster
from swingy_web.schemas.missions import Mission, MissionKind, MissionKinds
from swingy_web.schemas.quest import CheckedMap, Maps, ShippedMap
from swingy_web.schemas.server import Server
from swingy_web.schemas.talents import Talent, Talents
from swingy_web.schemas.things import Bestiary, Shop


class Client:
    def __init__(self, connection: Connection) -> None:
        self._send, self._tokens = connection.send, connection.tokens
        self.account = AccountClient(connection)
        self.coop, self.fame = CoopClient(connection), FameClient(connection)
        self.town = TownClient(connection)

    def me(self) -> Me | None:
        """There is nobody until there is a first hero or a sign-in."""
        return self._send("GET", "/me", Me) if self._tokens.read() else None

    def server(self) -> Server:
        """An older server has neither a name nor a notice."""
        try:
            return self._send("GET", "/server", Server)
        except Refused as refusal:
            if refusal.status != 404:
                raise
            return Server()

    def classes(self) -> list[HeroClass]:
        return self._send("GET", "/classes", Classes).classes

    def heroes(self) -> list[Hero]:
        return self._send("GET", "/heroes", Roster).heroes if self._tokens.read() else []

    def hero(self, hero_id: int) -> Hero:
        return self._send("GET", f"/heroes/{hero_id}", Hero)

    def create_hero(self, name: str, hero_class: str) -> Hero:
        known = {hero.id for hero in self.heroes()}
        try:
            return self._send("POST", "/heroes", Hero, {"name": name, "class": hero_class})
        except Refused as refusal:
            if refusal.repeated and (new := [h for h in self.heroes() if h.id not in known]):
                return new[0]
            raise

    def graves(self, hero_id: int = 0) -> Graveyard:
        return self._send("GET", f"/graves?hero={hero_id}", Graveyard)

    def set_epitaph(self, grave_id: str, epitaph: str) -> None:
        self._send("PUT", f"/graves/{grave_id}/epitaph", Grave, {"epitaph": epitaph})

    def rename_hero(self, hero_id: int, name: str) -> None:
        self._send("PATCH", f"/heroes/{hero_id}", Hero, {"name": name})

    def delete_hero(self, hero_id: int) -> None:
        try:
            self._send("DELETE", f"/heroes/{hero_id}", NoneType)
        except Refused as refusal:
            if refusal.status != 404:
                raise

    def history(self, hero_id: int) -> list[Past]:
        return self._send("GET", f"/heroes/{hero_id}/missions", History).missions

    def bestiary(self) -> Bestiary:
        return self._send("GET", "/bestiary", Bestiary)

    def talents(self) -> list[Talent]:
        return self._send("GET", "/talents", Talents).talents

    def shop(self, hero_id: int) -> Shop:
        return self._send("GET", f"/heroes/{hero_id}/shop", Shop)

    def trade(self, hero: Hero, command: str) -> Shop:
        """A trade carries the revision that was shown, so a second copy is refused."""
        body = {"revision": hero.revision, "command": command}
        return self._send("POST", f"/heroes/{hero.id}/trades", Shop, body)

    def kinds(self) -> dict[str, MissionKind]:
        return {each.id: each for each in self._send("GET", "/kinds", MissionKinds).kinds}

    def maps(self) -> list[ShippedMap]:
        return self._send("GET", "/maps", Maps).maps

    def check_map(self, text: str) -> CheckedMap:
        return self._send("POST", "/map-checks", CheckedMap, {"map_text": text})

    def set_out(
        self,
        hero_id: int,
        kind: str,
        companions: Sequence[int] = (),
        peril: int = 0,
        **options: str | bool,
    ) -> Mission:
        """A hero who turns out to be on a mission goes on with that one."""
        body: dict[str, object] = {"kind": kind, "companions": list(companions), **options}
        body |= {"peril": peril} if peril else {}  # A server that has no Peril refuses the field.
        try:
            return self._send("POST", f"/heroes/{hero_id}/missions", Mission, body)
        except Refused as refusal:
            if refusal.status == 409 and (mission_id := self.hero(hero_id).mission):
                return self.mission(mission_id)
            raise

    def again(self, mission: Mission, peril: int | None = None) -> Mission:
        body = None if peril is None else {"peril": peril}
        return self._send("POST", f"/missions/{mission.id}/again", Mission, body)

    def mission(self, mission_id: str) -> Mission:
        return self._send("GET", f"/missions/{mission_id}", Mission)

    def play(self, mission: Mission, command: str) -> Mission:
        body = {"turn": mission.turn, "command": command}
        try:
            return self._send("POST", f"/missions/{mission.id}/turns", Mission, body)
        except Refused as refusal:
            if refusal.status == 409 and refusal.repeated:
                return self.mission(mission.id)
            raise
