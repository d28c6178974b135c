"""The pages take what the API's types would have refused, so they are fuzzed apart."""

import re
from itertools import product
from pathlib import Path
from random import Random

import pytest

import swingy_web
from tests.clients import Visitor
from tests.contesting import call
from tests.hosts import a_host, make_host
from tests.together import found_guild, gather, player, share

ODD = ["", " ", "\0", "-1", "0", "1", "on", "9" * 30, "9" * 5000, "1e9", "٣", "²", "%s{{0}}'\"<",
       "\r\n", "//a", "/\n", "ﷺ" * 70, "\U0010ffff", "quest", "wizard", "east"]  # fmt: skip
PACKAGE = Path(swingy_web.__file__).parent
PAGES = [*PACKAGE.rglob("*pages.py"), *PACKAGE.glob("server/*.py")]
SOURCE = "".join(path.read_text("utf-8") for path in PAGES)
FIELDS = sorted({*re.findall(r'(?:field|numbers?|get|getlist)\("(\w+)"', SOURCE)} - {"csrf_token"})


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def test_no_page_breaks_on_odd_fields(app, quick_hashes):
    ada, dice = player(app, "Ada"), Random(1)
    mission = ada.start(ada.create("Tam"))
    ids = {"link": share(ada, mission)[-12:], "party_id": gather(ada)[-12:]}
    ids |= {"mission_id": mission["id"], "hero_id": ada.hero["id"]}
    guild = found_guild(ada, bob := player(app, "Bob"))
    said = bob.do("POST", "/chat/town", {"text": "Hello!"})
    ids |= {"guild_id": guild["id"], "code": guild["code"], "room_id": "town"}
    ids |= {"player_id": said["player"], "message_id": said["id"]}
    ada.do("POST", f"/messages/{said['id']}/reports")
    contest = call(app, guild)
    ids |= {"report_id": 1, "contest_id": contest.id, "key": contest.key}
    pages = [rule for rule in app.url_map.iter_rules() if not rule.rule.startswith("/api/")]
    ending = re.compile("delete|logout|leave|dismiss|ban$|remove-message")
    make_host(app, "Ada")
    visitor = Visitor(app)
    visitor.sign_in()
    assert visitor.get("/host").status_code == 200
    assert {"turn", "command", "name", "page"} <= {*FIELDS}
    for rule in sorted(pages, key=lambda rule: (bool(ending.search(rule.rule)), rule.rule)):
        address = rule.build({name: ids.get(name, 99) for name in rule.arguments})[1]
        for _ in range(3):
            fields = {name: dice.choice(ODD) for name in FIELDS}
            if "POST" in rule.methods:
                reply = visitor.post(address, fields, htmx=dice.random() < 0.3)
            else:
                reply = visitor.get(address, query_string=fields)
            assert reply.status_code < 500, address


def test_no_page_of_a_hosts_breaks_on_one_odd_field(app, quick_hashes):
    """The other fields are sound, so that the odd one is reached."""
    hana, guild = a_host(app), found_guild(bob := player(app, "Bob"))
    contest, named = call(app, guild), {"name": "Owls"}
    plan = {"guild": guild["id"], "kind": "escape", "class": "wizard", "level": 1, "minutes": 1}
    forms = {
        "/host/players/2/rename": named,
        f"/host/players/2/heroes/{bob.hero['id']}/rename": named,
        "/host/players/2/password": {"key": "1"},
        f"/host/guilds/{guild['id']}/rename": named,
        "/host/server/name": named,
        "/host/server/notice": {"notice": "Hush"},
        "/host/server/door": {"door": "code", "code": "Xyzzy"},
        "/host/server/chat": {"chat": "off"},
        "/host/contests": named | plan,
    }
    queries = {
        "/host": {"q": "Bob", "group": "all", "page": 1},
        "/host/log": {"before": 9, "player": 2},
        "/host/contests": {"like": contest.id},
        f"/host/contests/{contest.id}/results.csv": {"separator": "comma"},
    }

    def ask(address, fields):
        return hana.get(address, query_string=fields)

    for send, sound_ones in (hana.post, forms), (ask, queries):
        for address, sound in sound_ones.items():
            assert send(address, sound).status_code < 400, address
            for name, odd in product(sound, ODD):
                assert send(address, sound | {name: odd}).status_code < 500, (address, name, odd)
