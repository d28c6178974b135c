import re

import pytest
from flask import request
from jsonschema import Draft202012Validator
from openapi_spec_validator import validate

from tests.clients import PASSWORD, Api
from tests.contesting import call
from tests.graveyard import lay_grave
from tests.rows import endow
from tests.together import (
    found_guild,
    gather,
    into_battle,
    player,
    set_out,
    share,
    stand,
    try_challenge,
)


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
def replies(app):
    """Each reply that the app gives, with its operation's method and path."""
    noted = []

    @app.after_request
    def note(reply):
        path = re.sub(r"<\w+:(\w+)>", r"{\1}", request.url_rule.rule.removeprefix("/api/v1"))
        noted.append((request.method.lower(), path, reply))
        return reply

    return noted


def tour(app):
    ada = Api.guest(app).sign_up()
    hero = ada.create()
    sheet = f"/heroes/{hero['id']}"
    mission = ada.meet_a_villain(hero)
    ada.send("POST", f"{sheet}/missions", {"kind": "escape"})
    for command in ["look", "dance", "map"]:
        ada.try_play(mission, command)
    ada.rush(mission)
    ada.try_play(mission, "fight")
    ada.play(ada.do("POST", f"/missions/{mission['id']}/again"), "abandon")
    ada.show(mission), ada.show(mission, 0), ada.get(f"/missions/{mission['id']}/map")
    endow(app, hero, gold=100)
    for command in ["buy felt hood", "buy dawnbringer", "wear felt hood"]:
        ada.try_trade(ada.sheet(hero), command)
    ada.try_trade(hero, "sell felt hood")
    bout = ada.play(ada.start(hero, "arena"), "fight")
    ada.play(bout, "auto")
    ada.do("POST", "/map-checks", {"map_text": ".....\n" * 5})
    ada.play(ada.start(ada.create("Tam"), "quest"), "rumour")
    for path in [
        "/maps",
        "/classes",
        "/kinds",
        "/items",
        "/villains",
        "/bestiary",
        "/heroes",
        "/me",
    ]:
        ada.get(path)
    for part in ["", "/shop", "/missions"]:
        ada.get(sheet + part)
    ada.do("PATCH", sheet, {"name": "Emrys"})
    ada.get("/talents"), ada.get("/statuses"), ada.get("/boons"), ada.get("/server")
    ada.do("DELETE", sheet)
    ada.send("GET", sheet)
    ada.try_password("wrong")
    ada.do("POST", "/me/guests", {"token": Api.guest(app).token})
    assert ada.status("POST", "/me/guests", {"token": "nobody's"}) == 404
    ada.do("DELETE", f"/tokens/{Api(app).sign_in().get('/tokens')['current']}")
    Api(app).sign_in().do("DELETE", "/tokens/current")
    ada.do("PUT", "/me/password", {"password": PASSWORD, "new_password": PASSWORD})
    code = ada.do("POST", "/me/recovery-code", {"password": PASSWORD})
    welcome = ada.do("POST", "/recoveries", code | {"name": "Ada", "password": PASSWORD})
    Api(app, welcome["token"]).do("DELETE", "/me", {"password": PASSWORD})


def tour_together(app):
    bob, cy = player(app, "Bob"), player(app, "Cy", level=5)
    party = gather(bob, cy)
    bob.do("PATCH", party, {"open": True})
    bob.do("PUT", f"{party}/peril", {"peril": 0})
    cy.get("/live"), cy.send("GET", "/live?channels=none")
    cy.get(party), cy.get("/tavern"), cy.get("/signals")
    cy.do("DELETE", f"{party}/members/{cy.hero['id']}")
    quest = into_battle(bob, set_out(bob, cy))
    address, link = f"/missions/{quest['id']}", share(bob, quest)
    bob.send("POST", f"{party}/members", {"hero": bob.hero["id"]})
    cy.do("POST", f"{address}/signals", {"phrase": "wait"})
    for heard in 0, 1:
        bob.get(f"{address}/news?turn={quest['turn']}&heard={heard}")
    cy.get(link), cy.get(f"{link}?turn={quest['turn']}"), cy.get(f"{link}/turns/0")
    bob.get(f"{address}/share"), bob.do("DELETE", f"{address}/share"), cy.send("GET", link)
    bob.play(cy.play(quest, "abandon"), "abandon")
    stand(bob)
    cy.play(try_challenge(cy, "Bob").json, "auto")
    bob.do("DELETE", "/challenges/party")
    bob.rush(bob.do("POST", "/daily"))
    for path in ["/daily", "/challenges", "/achievements", "/hall-of-fame?kind=challenge"]:
        bob.get(path)
    bob.send("GET", "/hall-of-fame?page=0")


def tour_the_town(app):
    di, ed = player(app, "Di"), player(app, "Ed", guest=True)
    guild = f"/guilds/{found_guild(di, ed)['id']}"
    said = ed.do("POST", "/chat/town", {"text": "Hello!"})
    ed.send("POST", "/chat/town", {"text": "A guest's own words"})
    other, chosen = f"/players/{said['player']}", {"player": said["player"]}
    di.do("POST", f"{gather(di)}/invitations", chosen)
    for path in ["/town", other, "/chat", "/chat/town", "/guilds", guild, f"{guild}/hall"]:
        ed.get(path)
    for reported in f"/messages/{said['id']}", other, guild:
        di.do("POST", f"{reported}/reports")
    di.do("PUT", f"{other}/block"), di.do("DELETE", f"{other}/block")
    di.do("PUT", "/town/visibility", {"unseen": True})
    di.do("PUT", f"/graves/{lay_grave(app, di)}/epitaph", {"epitaph": "flask"})
    di.get("/graves")
    contest = call(app)
    contest.begin(di), di.get("/contests"), ed.get(contest.path)
    ed.do("POST", "/town/inbox/clear", {"through": 1})
    di.do("POST", f"{guild}/code")
    di.do("PUT", f"{guild}/banner", {"picture": "key", "colour": "blue"})
    di.do("PUT", f"{guild}/founder", chosen)
    ed.do("DELETE", f"{guild}/members/{said['player']}")


def test_the_description_is_valid_openapi(app):
    validate(Api(app).get("/openapi.json"))


def test_real_replies_of_every_operation_fit_the_description(app, replies, quick_hashes):
    description = Api(app).get("/openapi.json")
    replies.clear()
    tour(app)
    tour_together(app)
    tour_the_town(app)
    paths = description["paths"]
    for method, path, reply in replies:
        promised = paths[path][method]["responses"][str(reply.status_code)]
        if reply.mimetype == "text/event-stream":
            assert [*promised["content"]] == [reply.mimetype]
            continue
        assert ("content" in promised) == bool(reply.data)
        if reply.data:
            schema = promised["content"][reply.mimetype]["schema"]
            validator = Draft202012Validator(schema | {"components": description["components"]})
            validator.validate(reply.json)
    toured = {(method, path) for method, path, reply in replies if reply.status_code < 300}
    assert toured == {(method, path) for path in paths for method in paths[path]}


def test_the_optional_headers_are_described(app):
    paths = Api(app).get("/openapi.json")["paths"]
    described = {
        path: {each["name"] for each in paths[path]["post"]["parameters"]}
        for path in ("/players", "/recoveries", "/tokens")
    }
    both = {"Device-Key", "Idempotency-Key"}
    assert described == {"/players": both, "/recoveries": both, "/tokens": {"Device-Key"}}
