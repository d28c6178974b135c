"""Players for the tests: one who calls the API, and one who sends the pages' forms."""

import re
from concurrent.futures import ThreadPoolExecutor
from html import unescape
from threading import Barrier

PASSWORD = "open sesame"


class Api:
    """Named steps must succeed, and give JSON. `send` and `try_...` give the reply as it is."""

    def __init__(self, app, token=None, address="127.0.0.1"):
        self.app, self.token, self.address = app, token, address

    @classmethod
    def guest(cls, app):
        return cls(app, cls(app).do("POST", "/guests")["token"])

    def on(self, app):
        """The same player, served by another worker."""
        return Api(app, self.token, self.address)

    def send(self, method, path, json=None, **options):
        headers = {"Authorization": f"Bearer {self.token}"} if self.token else {}
        return self.app.test_client().open(
            f"/api/v1{path}",
            method=method,
            headers=headers | options.pop("headers", {}),
            environ_base={"REMOTE_ADDR": self.address},
            **options | ({} if json is None else {"json": json}),
        )

    def status(self, method, path, json=None):
        return self.send(method, path, json).status_code

    def do(self, method, path, json=None):
        reply = self.send(method, path, json)
        assert reply.status_code < 300, reply.text
        return reply.json

    def get(self, path):
        return self.do("GET", path)

    def sign_up(self, name="Ada", password=PASSWORD):
        welcome = self.do("POST", "/players", {"name": name, "password": password})
        self.token, self.recovery_code = welcome["token"], welcome["recovery_code"]
        return self

    def sign_in(self, name="Ada", password=PASSWORD):
        self.token = self.do("POST", "/tokens", {"name": name, "password": password})["token"]
        return self

    def try_password(self, password, name="Ada"):
        return self.send("POST", "/tokens", {"name": name, "password": password})

    def create(self, name="Merlin", hero_class="wizard"):
        return self.do("POST", "/heroes", {"name": name, "class": hero_class})

    def try_create(self, name, hero_class="wizard"):
        return self.send("POST", "/heroes", {"name": name, "class": hero_class})

    def names(self):
        return [hero["name"] for hero in self.get("/heroes")["heroes"]]

    def sheet(self, hero):
        return self.get(f"/heroes/{hero['id']}")

    def try_trade(self, hero, command):
        trade = {"revision": hero["revision"], "command": command}
        return self.send("POST", f"/heroes/{hero['id']}/trades", trade)

    def try_start(self, hero, kind="escape", companions=()):
        body = {"kind": kind, "companions": [each["id"] for each in companions]}
        return self.send("POST", f"/heroes/{hero['id']}/missions", body)

    def start(self, hero=None, kind="escape", companions=()):
        reply = self.try_start(hero or self.create(), kind, companions)
        assert reply.status_code == 201, reply.text
        return reply.json

    def show(self, mission, turn=None):
        return self.get(f"/missions/{mission['id']}" + ("" if turn is None else f"/turns/{turn}"))

    def try_play(self, mission, command):
        turn = {"turn": mission["turn"], "command": command}
        return self.send("POST", f"/missions/{mission['id']}/turns", turn)

    def play(self, mission, command):
        reply = self.try_play(mission, command)
        assert reply.status_code == 200, reply.text
        return reply.json

    def rush(self, mission):
        """Straight east and always fighting, to the end. Gives every turn, the first included."""
        turns = [mission]
        while turns[-1]["status"] == "playing":
            turns.append(self.play(turns[-1], "fight" if turns[-1]["encounter"] else "east"))
        return turns

    def meet_a_villain(self, hero=None):
        """Sets out again and again, until a villain bars the way."""
        hero = hero or self.create()
        for _ in range(100):
            mission = self.start(hero)
            while mission["status"] == "playing":
                if mission["encounter"]:
                    return mission
                mission = self.play(mission, "east")
        raise AssertionError("No villain was ever met")


class Visitor:
    """A browser without JavaScript. It keeps cookies, and the token of the last form seen."""

    def __init__(self, app):
        self.app, self.client, self.csrf_token = app, app.test_client(), None

    @property
    def cookie(self):
        return self.client.get_cookie(self.app.config["SESSION_COOKIE_NAME"])

    def twin(self, app=None):
        """This browser as it is now: to send a form again whose reply never came."""
        twin = Visitor(app or self.app)
        twin.client.set_cookie(self.cookie.key, self.cookie.value)
        twin.csrf_token = self.csrf_token
        return twin

    def get(self, path, **options):
        return self._note(self.client.get(path, **options))

    def read(self, path):
        return words(self.get(path, follow_redirects=True))

    def post(self, path, fields=(), htmx=False, **options):
        if self.csrf_token is None:
            self.get("/login")
        data = {"csrf_token": self.csrf_token} | dict(fields)
        headers = {"HX-Request": "true"} if htmx else {}
        return self._note(self.client.post(path, data=data, headers=headers, **options))

    def submit(self, path, fields=()):
        """A form that must be accepted. Gives the address that it leads to."""
        reply = self.post(path, fields)
        assert reply.status_code == 303, words(reply)
        return reply.location

    def sign_up(self, name="Ada", password=PASSWORD):
        return self.submit("/signup", {"name": name, "password": password})

    def sign_in(self, name="Ada", password=PASSWORD):
        return self.submit("/login", {"name": name, "password": password})

    def create(self, name="Merlin", hero_class="wizard"):
        return self.submit("/heroes", {"name": name, "class": hero_class})

    def start(self, sheet=None, kind="escape"):
        return self.submit(f"{sheet or self.create()}/missions", {"kind": kind})

    def play(self, mission, turn, command, htmx=False):
        return self.post(f"{mission}/turns", {"turn": turn, "command": command}, htmx)

    def _note(self, reply):
        if found := re.search(rb'name="csrf_token" value="([^"]+)"', reply.data):
            self.csrf_token = found[1].decode()
        return reply


def words(reply):
    """The text of a page, as it is read."""
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", reply.text)).split())


def turn_shown(reply):
    return int(re.search(r'name="turn" value="(\d+)"', reply.text)[1])


def at_once(calls):
    """Runs each call in a thread of its own, all from the same moment."""
    gate = Barrier(len(calls))

    def run(call):
        gate.wait()
        return call()

    with ThreadPoolExecutor(len(calls)) as pool:
        return list(pool.map(run, calls))
