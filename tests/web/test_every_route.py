"""Every route of the pages and the API, as each kind of caller.

The owner leads a co-op Quest, a party that is still gathering and a guild. The member is in all.
The watcher is signed up and has the owner's shared link. The stranger is signed up and has only
ids that they should not have. They are refused like the watcher, but must guess the link.
"""

import re
import sqlite3
from contextlib import closing

import pytest

from tests.clients import PASSWORD, Api, Visitor
from tests.contesting import call
from tests.graveyard import lay_grave
from tests.together import found_guild, gather, player, set_out, share, stand

pytestmark = pytest.mark.usefixtures("quick_hashes")

CALLERS = "nobody", "stranger", "watcher", "member", "owner"
IN = "to sign in"
"""401 from the API, and a page's way to the sign-in form."""


def anyone(status):
    return (status,) * 5


def players(status):
    return IN, *(status,) * 4


def linked(status):
    return 404, 404, status, status, status


def party(status):
    return IN, 404, 404, status, status


def owner(status):
    return IN, 404, 404, 404, status


SECRET = {"password": PASSWORD}
NEW_PASSWORD = SECRET | {"new_password": "another password"}
HERO = {"name": "Tam", "class": "wizard"}
TURN = {"turn": 0, "command": "rumour"}
MAP = {"map_text": ".....\n" * 5}
OWN_HERO = {"hero": "{own}"}
CHALLENGE = OWN_HERO | {"opponent": "{opponent}"}

BANNER = {"picture": "key", "colour": "blue"}
NEW_GUILD = BANNER | {"name": "Larks"}

# By route: the status for each of CALLERS, and what to send.
# fmt: off
PAGES = {
    "GET /static/{filename}": [anyone(200)],
    **{f"GET {path}": [anyone(200)] for path in [
        "/bestiary", "/how-to-play", "/credits", "/healthz", "/signup", "/login", "/recover",
        "/heroes", "/daily", "/challenges", "/hall-of-fame", "/tavern", "/town", "/graves",
    ]},
    **{f"GET {path}": [players(200)] for path in ["/town/square", "/town/home", "/town/warlord"]},
    "GET /": [(200, 200, 200, 303, 303)],  # Whoever has set out lands in the Town.
    "POST /graves/{grave}/epitaph": [owner(303), {"epitaph": "flask"}],
    "GET /town/gate": [players(303)],
    "POST /town/inbox/clear": [players(303), {"through": 1}],
    "POST /town/visibility": [players(303), {"unseen": "on"}],
    "GET /players/{player}": [players(200)],
    "POST /players/{player}/invitations": [players(303), OWN_HERO],
    "POST /players/{player}/block": [players(303), {"blocked": "on"}],
    "POST /players/{player}/reports": [players(303)],
    "GET /guilds": [anyone(200)],
    "POST /guilds": [(IN, 303, 303, 409, 409), NEW_GUILD],
    "POST /join": [anyone(303), {"code": "{code}"}],
    "GET /join/{code}": [anyone(200)],  # The code is the invitation.
    "POST /join/{code}": [players(303)],
    "GET /guilds/{guild}": [players(200)],
    "POST /guilds/{guild}/reports": [players(303)],
    "POST /guilds/{guild}/leave": [party(303)],
    "POST /guilds/{guild}/remove": [owner(303), {"player": "{third}"}],
    "POST /guilds/{guild}/founder": [owner(303), {"player": "{third}"}],
    "POST /guilds/{guild}/code": [owner(303)],
    "POST /guilds/{guild}/banner": [owner(303), BANNER],
    "GET /contests": [players(200)],
    "GET /contests/news": [players(200)],
    "GET /contests/summons": [players(200)],
    "GET /contests/{contest}": [party(200)],
    "POST /contests/{contest}/mission": [party(303)],
    "GET /missions/{mission}/clock": [party(200)],
    "GET /scoreboard/{key}": [linked(200)],
    "GET /chat/{room}": [party(200)],
    "GET /chat/{room}/lines": [party(200)],
    "POST /chat/{room}": [party(303), {"text": "Hello!"}],
    "POST /messages/{message}/reports": [party(303)],
    "POST /signup": [anyone(303), SECRET | {"name": "Newcomer"}],
    "POST /login": [anyone(303), SECRET | {"name": "Ed"}],
    "POST /recover": [anyone(401), SECRET | {"name": "Ed", "recovery_code": "wrong"}],
    "GET /logout": [players(200)],
    "POST /logout": [anyone(303)],
    "GET /account": [players(200)],
    "POST /account/password": [players(303), NEW_PASSWORD],
    "POST /account/recovery-code": [players(303), SECRET],
    "POST /account/sign-ins/{sign_in}/revoke": [owner(303)],
    "GET /account/delete": [players(200)],
    "POST /account/delete": [players(303), SECRET],
    "POST /heroes": [anyone(303), HERO],
    "GET /heroes/{hero}": [owner(200)],
    "POST /heroes/{hero}/rename": [owner(303), {"name": "Emrys"}],
    "GET /heroes/{hero}/delete": [owner(200)],
    "POST /heroes/{hero}/delete": [owner(303)],
    "POST /heroes/{hero}/missions": [owner(303), {"kind": "escape"}],
    "GET /heroes/{hero}/shop": [owner(200)],
    "POST /heroes/{hero}/shop": [owner(422), {"revision": 0, "command": "buy dawnbringer"}],
    "POST /heroes/{hero}/talents": [owner(422), {"revision": 0, "talent": "frost"}],
    "POST /heroes/{hero}/missions/{mission}/talents": [owner(422), {"revision": 0, "talent": "no"}],
    "POST /heroes/{hero}/retraining": [owner(422), {"revision": 0}],
    "GET /heroes/{hero}/map": [owner(200)],
    "POST /heroes/{hero}/map": [owner(200), MAP],
    "POST /heroes/{hero}/parties": [owner(303)],
    "GET /missions/{mission}": [party(200)],
    "POST /missions/{mission}/turns": [party(303), TURN],
    "GET /missions/{mission}/turns": [anyone(303)],  # Only back to the screen.
    "POST /missions/{mission}/again": [party(422)],
    "GET /missions/{mission}/again": [anyone(303)],  # Only back to the screen.
    "GET /missions/{mission}/news": [party(200)],
    "POST /missions/{mission}/signals": [party(303), {"phrase": "wait"}],
    "GET /missions/{mission}/packs": [party(200)],
    "GET /missions/{mission}/places": [party(200)],
    "GET /missions/{mission}/map": [party(200)],
    "GET /missions/{mission}/minimap.svg": [party(200)],
    "POST /missions/{mission}/letters": [anyone(303)],  # Only this browser's cookie.
    "GET /missions/{mission}/replay": [party(200)],
    "POST /missions/{mission}/share": [party(303), {"shared": "on"}],
    "GET /watch/{link}": [linked(200)],
    "GET /watch/{link}/news": [linked(200)],
    "GET /parties/{party}": [anyone(200)],  # Its id is the invitation.
    "GET /parties/{party}/news": [anyone(303)],
    "POST /parties/{party}/members": [players(303), OWN_HERO],
    "POST /parties/{party}/members/{hero}/dismiss": [owner(303)],
    "POST /parties/{party}/open": [owner(303), {"open": "on"}],
    "POST /parties/{party}/peril": [owner(303), {"peril": "0"}],
    "POST /parties/{party}/mission": [owner(303)],
    "GET /live": [players(200)],
    "POST /daily": [players(303)],
    "POST /challenges": [players(303), CHALLENGE],
    "POST /challenges/party": [players(303), OWN_HERO],
    "POST /challenges/party/delete": [players(303)],
}
API = {
    **{f"GET {path}": [anyone(200)] for path in [
        "/openapi.json", "/maps", "/classes", "/kinds", "/items", "/signals", "/daily",
        "/challenges", "/hall-of-fame", "/achievements", "/tavern", "/villains",
    ]},
    **{f"GET {path}": [players(200)] for path in ["/heroes", "/tokens", "/me", "/bestiary"]},
    **{f"GET {path}": [anyone(200)] for path in ["/server", "/talents", "/statuses", "/boons"]},
    "GET /live": [players(200)],
    "GET /town": [players(200)],
    "GET /graves": [players(200)],
    "PUT /graves/{grave}/epitaph": [owner(200), {"epitaph": "flask"}],
    "PUT /town/visibility": [players(204), {"unseen": True}],
    "POST /town/inbox/clear": [players(204), {"through": 1}],
    "GET /players/{player}": [players(200)],
    "PUT /players/{player}/block": [players(204)],
    "DELETE /players/{player}/block": [players(204)],
    "POST /parties/{party}/invitations": [party(204), {"player": "{opponent}"}],
    "POST /players/{player}/reports": [players(204)],
    "GET /guilds": [players(200)],
    "POST /guilds": [(IN, 201, 201, 409, 409), NEW_GUILD],
    "PUT /me/guild": [players(200), {"code": "{code}"}],
    "GET /guilds/{guild}": [players(200)],
    "GET /guilds/{guild}/hall": [players(200)],
    "POST /guilds/{guild}/reports": [players(204)],
    "DELETE /guilds/{guild}/members/{member}": [owner(204)],
    "PUT /guilds/{guild}/founder": [owner(200), {"player": "{third}"}],
    "POST /guilds/{guild}/code": [owner(200)],
    "PUT /guilds/{guild}/banner": [owner(200), BANNER],
    "GET /contests": [players(200)],
    "GET /contests/{contest}": [party(200)],
    "POST /contests/{contest}/mission": [party(201)],
    "GET /chat": [players(200)],
    "GET /chat/{room}": [party(200)],
    "POST /chat/{room}": [party(201), {"text": "Hello!"}],
    "POST /messages/{message}/reports": [party(204)],
    "POST /guests": [anyone(201)],
    "POST /players": [anyone(201), SECRET | {"name": "Newcomer"}],
    "POST /tokens": [anyone(201), SECRET | {"name": "Ed"}],
    "POST /recoveries": [anyone(IN), SECRET | {"name": "Ed", "recovery_code": "wrong"}],
    "DELETE /tokens/current": [players(204)],
    "DELETE /tokens/{sign_in}": [owner(204)],
    "PUT /me/password": [players(204), NEW_PASSWORD],
    "POST /me/recovery-code": [players(201), SECRET],
    "POST /me/guests": [players(404), {"token": "nobody's"}],
    "DELETE /me": [players(204), SECRET],
    "POST /map-checks": [players(200), MAP],
    "POST /heroes": [players(201), HERO],
    "GET /heroes/{hero}": [owner(200)],
    "PATCH /heroes/{hero}": [owner(200), {"name": "Emrys"}],
    "DELETE /heroes/{hero}": [owner(204)],
    "GET /heroes/{hero}/missions": [owner(200)],
    "POST /heroes/{hero}/missions": [owner(201), {"kind": "escape"}],
    "GET /heroes/{hero}/shop": [owner(200)],
    "POST /heroes/{hero}/trades": [owner(422), {"revision": 0, "command": "buy dawnbringer"}],
    "POST /heroes/{hero}/parties": [owner(201)],
    "GET /missions/{mission}": [party(200)],
    "GET /missions/{mission}/map": [party(200)],
    "POST /missions/{mission}/turns": [party(200), TURN],
    "POST /missions/{mission}/again": [party(422)],
    "GET /missions/{mission}/turns/{turn}": [party(200)],
    "POST /missions/{mission}/signals": [party(204), {"phrase": "wait"}],
    "GET /missions/{mission}/news": [party(200)],
    "GET /missions/{mission}/share": [party(200)],
    "PUT /missions/{mission}/share": [party(200)],
    "DELETE /missions/{mission}/share": [party(204)],
    "GET /watch/{link}": [linked(200)],
    "GET /watch/{link}/turns/{turn}": [linked(200)],
    "GET /parties/{party}": [anyone(200)],
    "PATCH /parties/{party}": [owner(200), {"open": True}],
    "POST /parties/{party}/members": [players(200), OWN_HERO],
    "DELETE /parties/{party}/members/{hero}": [owner(204)],
    "PUT /parties/{party}/peril": [owner(200), {"peril": 0}],
    "POST /parties/{party}/mission": [owner(201)],
    "POST /daily": [players(201)],
    "POST /challenges": [players(201), CHALLENGE],
    "PUT /challenges/party": [players(200), OWN_HERO],
    "DELETE /challenges/party": [players(204)],
}
# fmt: on
ROUTES = PAGES | {route.replace(" ", " /api/v1"): plan for route, plan in API.items()}
_IDS = {
    "static": "filename", "sign-ins": "sign_in", "tokens": "sign_in", "heroes": "hero",
    "members": "hero", "missions": "mission", "parties": "party", "watch": "link", "turns": "turn",
    "players": "player", "guilds": "guild", "join": "code", "chat": "room", "messages": "message",
    "graves": "grave", "contests": "contest", "scoreboard": "key",
}  # fmt: skip


def test_every_route_has_its_line_here(app):
    def named(found):
        return f"{found[1]}/{{{'member' if ':member>' in found[0] else _IDS.get(found[1])}}}"

    served = {
        method + " " + re.sub(r"([\w-]+)/<.*?>", named, rule.rule)
        for rule in app.url_map.iter_rules()
        for method in rule.methods - {"HEAD", "OPTIONS"}
        if not rule.rule.startswith("/host")  # tests/host_pages/test_outsiders.py walks these.
    }
    assert served == set(ROUTES)


@pytest.fixture
def databases(app, database_url):
    """The game's, and one for a copy of it."""
    with closing(sqlite3.connect(database_url.database)) as game:
        game.execute("PRAGMA synchronous = OFF")
        with closing(sqlite3.connect(":memory:")) as copy:
            yield game, copy


@pytest.mark.parametrize("caller", CALLERS)
def test_every_route_answers_as_it_should_and_a_refusal_changes_nothing(app, databases, caller):
    names = dict(zip(CALLERS[1:], ["Di", "Cy", "Bob", "Ada"], strict=True))
    cast = {role: player(app, name) for role, name in names.items()}
    leader, member = cast["owner"], cast["member"]
    stand(third := player(app, "Ed"))
    guild = found_guild(leader, member, third)
    said = third.do("POST", f"/chat/guild-{guild['id']}", {"text": "Hello!"})
    quest = set_out(leader, member)
    link = share(leader, quest).removeprefix("/watch/")
    leader.hero, member.hero = leader.create("Morgan"), member.create("Percival")
    contest = call(app, guild)
    ids = {
        "contest": contest.id,
        "key": contest.id if caller in ("nobody", "stranger") else contest.key,
        "filename": "site/base.css",
        "turn": 0,
        "grave": lay_grave(app, leader),
        "guild": guild["id"],
        "code": guild["code"],
        "room": f"guild-{guild['id']}",
        "message": said["id"],
        "member": said["player"],
        "player": leader.get("/challenges")["opponents"][0]["id"],
        "mission": quest["id"],
        "link": quest["id"] if caller in ("nobody", "stranger") else link,
        "party": gather(leader, member).removeprefix("/parties/"),
        "hero": leader.hero["id"],
        "sign_in": Api(app).sign_in("Ada").get("/tokens")["current"],
    }
    own = {
        "{code}": guild["code"],
        "{third}": said["player"],
        "{own}": cast.get(caller, leader).hero["id"],
        "{opponent}": leader.get("/challenges")["opponents"][0]["id"],
    }
    api, browser = cast.get(caller) or Api(app), Visitor(app)
    browser.get("/login")
    if caller in names:
        browser.sign_in(names[caller])
    (game, copy), found, wanted = databases, {}, {}
    game.backup(copy)

    for route, (statuses, *sent) in ROUTES.items():
        method, path = route.format(**ids).split()
        version = game.execute("PRAGMA data_version").fetchall()
        body = {name: own.get(value, value) for name, value in dict(*sent).items()}
        if path.startswith("/api/"):
            reply = api.send(method, path.removeprefix("/api/v1"), body or None)
            status = IN if reply.status_code == 401 else reply.status_code
        else:
            reply = (
                browser.twin().post(path, body) if method == "POST" else browser.twin().get(path)
            )
            status = IN if (reply.location or "").startswith("/login") else reply.status_code
        found[route], wanted[route] = status, statuses[CALLERS.index(caller)]
        if status in (IN, 404):
            assert not re.search("Merlin|Brienne|Morgan", reply.text), route
        if game.execute("PRAGMA data_version").fetchall() != version:
            assert status not in (IN, 404) or path.endswith("/recoveries"), route
            copy.backup(game)
        reply.close()
    assert found == wanted
