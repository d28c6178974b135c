"""Behind a proxy that names a path, no address that the game gives out leaves that path."""

import re
from html.parser import HTMLParser
from urllib.parse import urljoin, urlsplit

import pytest
from flask import request, request_started

from swingy_web.folders import STATIC, TEMPLATES
from swingy_web.game.kinds import KINDS
from tests.clients import PASSWORD, Visitor
from tests.contesting import call
from tests.hosts import make_host
from tests.together import escape, found_guild, gather, into_battle, player, set_out, share, stand

pytestmark = pytest.mark.usefixtures("quick_hashes")

PREFIX = "/games/swingy"
ORIGIN = "http://localhost"


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
def app(make_app):
    return make_app(proxies=1)


def behind_proxy(app, name=None):
    """The proxy takes the prefix off, so this visitor asks for addresses without it."""
    visitor = Visitor(app)
    if name:
        visitor.sign_in(name)
    visitor.client.environ_base["HTTP_X_FORWARDED_PREFIX"] = PREFIX
    return visitor


class Addresses(HTMLParser):
    """It finds any attribute that looks like one of the game's addresses, whatever its name."""

    def __init__(self, reply):
        super().__init__()
        self.found = {reply.headers.get(name) for name in ("Location", "HX-Redirect")} - {None}
        if reply.mimetype in ("text/html", "image/svg+xml"):
            self.feed(reply.text)
        elif reply.mimetype == "text/css":
            self.found.update(re.findall(r'url\("([^"]+)"\)', reply.text))

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name != "data-key" and value and value.startswith(("/", ORIGIN)):
                self.found.add(value)


def crawl(visitor, paths):
    """It follows every address, forms' included, and gives those that lead out or nowhere."""
    waiting, seen, strays = [(path, "the start") for path in paths], set(paths), set()
    while waiting:
        path, source = waiting.pop()
        with visitor.get(path) as reply:
            found = Addresses(reply).found
        if reply.status_code >= 500 or (reply.status_code == 404 and "/static/" in path):
            strays.add((source, path))
        for address in found:
            url = urlsplit(urljoin(f"{ORIGIN}{PREFIX}{path}", address))
            if not url.path.startswith(f"{PREFIX}/") or re.search(f"next=(?!{PREFIX}/)", url.query):
                strays.add((path, address))
            elif (inner := url.path.removeprefix(PREFIX)) not in seen:
                seen.add(inner)
                waiting.append((f"{inner}?{url.query}", path))
    return strays


def test_every_page_keeps_its_addresses_under_the_path(app, easy_escapes):
    ada, bob, cy = (player(app, name, level=5, gold=100) for name in ("Ada", "Bob", "Cy"))
    stand(ada), stand(bob)
    make_host(app, "Ada")
    watched = share(ada, escape(ada))
    quest = into_battle(ada, set_out(ada, bob))
    for kind in KINDS:
        ada.start(ada.create(f"In the {kind}"), kind)
    ada.hero = ada.create("Leader")
    lobbies = gather(ada), gather(cy)
    ada.create("Idle")
    watching = share(ada, quest)
    polled = [
        "/live",
        f"{lobbies[0]}/news",
        f"/missions/{quest['id']}/news",
        f"/missions/{quest['id']}/packs",
    ]
    unlinked = ["/", "/nowhere", "/healthz", "/account", watched, watching, *lobbies, *polled]
    unlinked.append(f"/join/{found_guild(ada, bob)['code']}")
    call(app, name="Over").do("end")
    unlinked += ["/contests", f"/missions/{call(app).begin(ada)['id']}/clock", "/contests/news"]
    unlinked += ["/contests/summons"]
    unlinked.append("/host/contests")

    visited = set()
    with request_started.connected_to(lambda _: visited.add(request.endpoint), app):
        assert crawl(behind_proxy(app, "Ada"), unlinked) == set()
        assert crawl(behind_proxy(app), unlinked) == set()

    pages = {
        rule.endpoint
        for rule in app.url_map.iter_rules()
        if "GET" in rule.methods and not rule.rule.startswith("/api/")
    }
    assert pages - visited == set()


@pytest.mark.parametrize("kind", KINDS)
def test_one_requests_prefix_never_reaches_anothers_page(app, kind):
    """A proxy may pass on a prefix that a visitor made up, so no cache may keep it."""
    ada = player(app, "Ada")
    mission = f"/missions/{ada.start(ada.hero, kind)['id']}"
    assert PREFIX in behind_proxy(app, "Ada").get(mission).text
    plain = Visitor(app)
    plain.sign_in("Ada")
    assert PREFIX not in plain.get(mission).text


def test_no_template_or_script_spells_an_address(app):
    """This also covers what the crawl never happens to see."""
    roots = "|".join({rule.rule.split("/")[1] for rule in app.url_map.iter_rules()})
    spelt = re.compile(rf"""["'`(]/({roots})[/?#"'`](?<!"/")(?!>)|=["']/["']""")
    files = [*TEMPLATES.rglob("*.*"), *STATIC.rglob("*.js"), *STATIC.rglob("*.css")]
    assert [
        (file.name, found[0])
        for file in files
        if file.parent.name != "vendor"
        for found in spelt.finditer(file.read_text(encoding="utf-8"))
    ] == []


@pytest.mark.parametrize(("proxies", "root"), [(0, ""), (1, PREFIX), (2, PREFIX)])
def test_the_prefix_counts_only_where_proxies_is_set(make_app, proxies, root):
    visitor = behind_proxy(make_app(proxies=proxies))
    page = visitor.get("/heroes")
    assert f'<a href="{root}/heroes" aria-current="page">' in page.text
    assert f"Path={root or '/'}" in page.headers["Set-Cookie"].split("; ")
    assert visitor.get("/account").location == f"{root}/login?next={root}/account"
    assert visitor.get("/api/v1/openapi.json").json["servers"] == [{"url": f"{root}/api/v1"}]


@pytest.mark.parametrize(
    ("back", "reached"),
    [
        (f"{PREFIX}/tavern", "/tavern"),
        ("/another-site", "/heroes"),
        (f"{PREFIX}-2/tavern", "/heroes"),
        (f"{PREFIX}/../another-site", "/heroes"),
    ],
)
def test_signing_in_leads_back_only_to_the_game(app, back, reached):
    player(app, "Ada")
    visitor = Visitor(app)
    visitor.get("/login")
    visitor.client.environ_base["HTTP_X_FORWARDED_PREFIX"] = PREFIX
    form = {"name": "Ada", "password": PASSWORD}
    assert visitor.submit(f"/login?next={back}", form) == PREFIX + reached


def test_a_turn_and_its_troubles_keep_their_addresses_under_the_path(app):
    ada = player(app, "Ada")
    mission = f"/missions/{ada.start(ada.hero)['id']}"
    visitor = behind_proxy(app, "Ada")
    visitor.client.environ_base["HTTP_HX_REQUEST"] = "true"
    replies = [
        visitor.play(mission, 0, "abandon"),
        visitor.post(f"{mission}/again"),
        visitor.play("/missions/gone", 0, "east"),
        behind_proxy(app).play(mission, 1, "east", htmx=True),
    ]
    assert [reply.status_code for reply in replies] == [200, 200, 404, 401]
    for reply in replies:
        found = Addresses(reply).found
        assert found and all(each.startswith(f"{PREFIX}/") for each in found), found
    assert f"next={PREFIX}/missions/" in replies[-1].text
