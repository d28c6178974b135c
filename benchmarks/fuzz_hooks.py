"""These hooks steer most generated requests to real heroes, missions, guilds, turns and so on.

Left alone, nearly all would end at 401, 404 or 409. This runs in schemathesis's environment.
"""

import atexit
import json
import os
import secrets
from collections import Counter
from functools import cached_property
from random import Random
from typing import Any
from urllib.request import Request, urlopen

import schemathesis  # type: ignore[import-not-found, unused-ignore]

KINDS = ("escape", "quest", "arena", "siege")
PASSWORD = "open sesame"

dice = Random(0)
statuses = Counter[int]()


class Player:
    def __init__(self) -> None:
        self.name, self.token = secrets.token_hex(8), ""
        welcome = self.do("POST", "/players", name=self.name, password=PASSWORD)
        self.token, self.code = welcome["token"], welcome["recovery_code"]
        self.missions: dict[str, str] = {}

    @cached_property
    def id(self) -> int:
        self.free_hero()  # The square shows a player by their hero, and shows you first.
        return int(self.do("GET", "/town")["online"][0]["id"])

    def do(self, method: str, path: str, **body: object) -> Any:
        data = json.dumps(body).encode() if body else None
        headers = {"Authorization": f"Bearer {self.token}"}
        request = Request(os.environ["SWINGY_API"] + path, data, headers, method=method)
        with urlopen(request, timeout=10) as reply:
            return json.loads(reply.read() or "null")

    def free_hero(self) -> int:
        heroes = self.do("GET", "/heroes")["heroes"]
        for hero in heroes[:-30]:
            self.do("DELETE", f"/heroes/{hero['id']}")
            self.missions.clear()
        new = {"name": secrets.token_hex(8), "class": dice.choice(["warrior", "wizard"])}
        return int(self.do("POST", "/heroes", **new)["id"])

    def party(self, friend: "Player") -> str:
        party = self.do("POST", f"/heroes/{self.free_hero()}/parties")["id"]
        friend.do("POST", f"/parties/{party}/members", hero=friend.free_hero())
        return str(party)

    def guild(self, friend: "Player") -> Any:
        """This player leads it, and the friend is in it, whatever earlier requests have done."""
        if banner := self.do("GET", "/guilds")["own"]:
            own = self.do("GET", f"/guilds/{banner['id']}")
            if own["code"] and len(own["members"]) == 2:
                return own
        for each in self, friend:
            if joined := each.do("GET", "/guilds")["own"]:
                each.do("DELETE", f"/guilds/{joined['id']}/members/{each.id}")
        founded = self.do("POST", "/guilds", name=secrets.token_hex(8))
        friend.do("PUT", "/me/guild", code=founded["code"])
        return founded

    def mission(self, friend: "Player") -> Any:
        """This gives a mission in progress, of any kind."""
        kind = dice.choice([*KINDS, "coop"])
        if kind in self.missions:
            shown = self.do("GET", f"/missions/{self.missions[kind]}")
            if shown["status"] == "playing":
                return shown
        if kind == "coop":
            shown = self.do("POST", f"/parties/{self.party(friend)}/mission")
        else:
            shown = self.do("POST", f"/heroes/{self.free_hero()}/missions", kind=kind)
        self.missions[kind] = shown["id"]
        return shown


ada, bob = Player(), Player()
bob.do("PUT", "/challenges/party", hero=bob.free_hero())
greeting = bob.do("POST", "/chat/town", text="Hello")
spare = [Player()]  # This serves the operations that end a sign-in or an account.


def before_call(_: object, case: Any, kwargs: Any) -> None:
    is_account = case.path.startswith(("/me", "/tokens", "/players", "/recoveries"))
    player = spare[0] if is_account else ada
    if dice.random() < 0.95:
        case.headers["Authorization"] = f"Bearer {player.token}"
    if dice.random() < 0.8:
        real = _real(case.path, player)
        for part in (case.path_parameters, case.body):
            for name in real.keys() & part if isinstance(part, dict) else ():
                if part is case.path_parameters or dice.random() < 0.7:
                    part[name] = real[name]


def after_call(_: object, case: Any, response: Any) -> None:
    statuses[response.status_code] += 1
    is_account = case.path.startswith(("/me", "/tokens/", "/recoveries"))
    if is_account and case.method.upper() != "GET" and response.status_code < 300:
        spare[0] = Player()


def _real(path: str, player: Player) -> dict[str, Any]:
    """These values would pass. They are listed by the name of their parameter or field."""
    if path.startswith(("/missions", "/watch")):
        shown = ada.mission(bob)
        link = "watch" in path and ada.do("PUT", f"/missions/{shown['id']}/share")["link"]
        command = dice.choice([*shown["commands"], "map", f"travel {dice.randint(-1, 12)} 4"])
        fields = {"turn": shown["turn"], "command": command, "phrase": "wait"}
        return fields | {"id": shown["id"], "link": link}
    if path.startswith("/parties"):
        return {"id": ada.party(bob), "hero": ada.free_hero(), "player": bob.id}
    if path.startswith("/challenges"):
        return {"hero": ada.free_hero(), "opponent": bob.id, "companions": []}
    if path.startswith(("/guilds/", "/me/guild", "/chat")):
        guild = ada.guild(bob)
        room = dice.choice(["town", f"guild-{guild['id']}"])
        fields = {"id": guild["id"], "code": guild["code"], "picture": "castle", "colour": "red"}
        return fields | {"room": room, "member": bob.id, "player": bob.id}
    if path.startswith("/contests/"):
        return {"id": dice.choice(ada.do("GET", "/contests")["contests"])["id"]}
    if path.startswith(("/players/", "/messages/")):
        return {"id": bob.id if "players" in path else greeting["id"]}
    if path.startswith("/heroes"):
        fields = {"kind": dice.choice(KINDS), "class": "wizard", "map": "", "map_text": ""}
        trade = {"revision": 0, "command": "buy healing flask"}
        return fields | trade | {"id": ada.free_hero(), "companions": []}
    return {"name": player.name, "password": PASSWORD, "recovery_code": player.code}


schemathesis.hook(before_call)
schemathesis.hook(after_call)
atexit.register(lambda: print(f"{statuses.total()} requests: {dict(sorted(statuses.items()))}"))
