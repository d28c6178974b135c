import re

import pytest
from msgspec.structs import fields

from swingy_web.server.operations import OPERATIONS
from swingy_web.server.requests import MAX_BODY_BYTES
from tests.clients import Api
from tests.contesting import call
from tests.rows import every_row
from tests.together import found_guild


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


PUBLIC = {
    "POST": r"/(guests|players|recoveries|tokens)",
    "GET": r"/(classes|items|kinds|maps|signals|daily|challenges|hall-of-fame|achievements|tavern"
    r"|server|talents|statuses|boons|villains|parties/\w+|watch/.*)",
}
MALFORMED = [
    b"{", b"[]", b"null", b"7", b"\xff\xfe", b"name=Merlin", b'{"surprise": 1}',
    b"[" * 100_000, b'{"name":' * 10_000, b'{"password":' + b"[" * 100_000,
    b'{"name": "\\ud800", "password": "\\ud800"}', b'{"turn": 1e999, "command": "east"}',
    b'{"turn": ' + b"9" * 5000 + b"}", b'{"' + b"x" * 100_000 + b'": 1}',
]  # fmt: skip
FITTING = {
    "name": "Tam", "class": "wizard", "kind": "escape", "turn": 0, "revision": 0, "command": "east",
    "hero": 1, "opponent": 1, "open": False, "phrase": "wait", "peril": 0, "player": 1,
    "unseen": True, "through": 1,
}  # fmt: skip


@pytest.fixture
def routes(app, guest, quick_hashes):
    """Every operation, with a path to what the guest owns and a body that it would take."""
    hero = guest.create()
    own = {"heroes": hero["id"], "parties": guest.do("POST", f"/heroes/{hero['id']}/parties")["id"]}
    own["missions"] = guest.start(hero)["id"]
    own["graves"] = 1  # Nobody has died. The graves' own tests aim at another player's.
    own["tokens"] = guest.get("/tokens")["current"]
    said = guest.do("POST", "/chat/town", {"text": "Hello!"})
    own["messages"], own["players"] = said["id"], said["player"]
    own["guilds"] = found_guild(Api(app).sign_up("Di"))["id"]
    own["contests"] = call(app).id

    def aim(operation):
        path = re.sub(r"(\w+)/<\w+:id>", lambda it: f"{it[1]}/{own[it[1]]}", operation.path)
        body = None
        if shape := operation.types.get("body"):
            # A turn needs `command` or `commands`, so its shape requires neither.
            needed = [it for it in fields(shape) if it.required or it.name == "command"]
            required = [field.encode_name for field in needed]
            body = {name: FITTING.get(name, "some words") for name in required}
        return operation.method, re.sub("<.*?>", "0", path), body

    return [aim(operation) for operation in OPERATIONS]


def assert_problem(reply, status):
    assert reply.status_code == status, (reply.request, reply.text)
    assert reply.mimetype == "application/problem+json"
    assert 0 < len(reply.json["detail"]) <= 300


@pytest.mark.parametrize("token", [None, "made-up", "é" * 5000])
def test_all_but_the_ways_in_need_a_token(app, routes, token):
    for method, path, body in routes:
        if not re.fullmatch(PUBLIC.get(method, ""), path):
            reply = Api(app, token).send(method, path, body)
            assert_problem(reply, 401)
            assert reply.headers["WWW-Authenticate"] == "Bearer"


def test_another_players_things_look_missing_and_stay_as_they_are(app, guest, routes):
    stranger = Api.guest(app)
    owned = [
        route for route in routes if re.match(r"/(heroes|missions|tokens)/(?!current)", route[1])
    ]
    before = every_row(app)
    refusals = [stranger.send(*route) for route in owned]
    assert every_row(app) == before
    assert stranger.names() == []

    guest.do("DELETE", "/me")
    assert len(owned) >= 9
    for route, refusal in zip(owned, refusals, strict=True):
        assert_problem(refusal, 404)
        assert stranger.send(*route).json == refusal.json


def test_a_browsers_cookie_does_not_open_the_api(visitor):
    visitor.create()
    assert_problem(visitor.get("/api/v1/heroes"), 401)


def test_a_malformed_or_huge_body_is_refused_and_changes_nothing(app, guest, routes):
    before = every_row(app)
    for method, path, body in routes:
        if body is not None:
            for malformed in MALFORMED:
                assert_problem(guest.send(method, path, data=malformed), 422)
            assert_problem(guest.send(method, path, data=b" " * (MAX_BODY_BYTES + 1)), 413)
    assert every_row(app) == before


def test_a_wrong_address_or_method_is_a_problem_too(guest):
    for path in ["/nothing", "/heroes/x", "/heroes/-1", "/heroes/" + "9" * 30, "/missions/🧙"]:
        assert_problem(guest.send("GET", path), 404)
    reply = guest.send("PUT", "/heroes")
    assert_problem(reply, 405)
    assert "POST" in reply.headers["Allow"]
