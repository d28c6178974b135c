"""To anyone but a host, every address under /host is like one that does not exist."""

import re

import pytest

from swingy_web.errors import BadInput, NotFound
from swingy_web.host import service
from tests.clients import Visitor
from tests.hosts import a_host
from tests.rows import every_row, sql
from tests.together import found_guild, player

METHODS = "GET", "HEAD", "OPTIONS", "POST", "PUT", "PATCH", "DELETE"
FORM = {"name": "Changed", "notice": "Changed", "door": "closed", "chat": "off"}


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


def addresses(app):
    """Every id is 1, which names a real player, hero, guild and report."""
    rules = [rule for rule in app.url_map.iter_rules() if re.match("/host(/|$)", rule.rule)]
    found = {rule.build(dict.fromkeys(rule.arguments, 1))[1] for rule in rules}
    assert "/host/log" in found
    return [*sorted(found), "/host/", "/host//log"]


def outsider(app, host, who):
    browser = Visitor(app)
    if who == "guest":
        browser.create()
    elif who == "player":
        browser.sign_up("Pia")
    elif who != "stranger":
        browser = a_host(app, "Hal")
        mission = browser.start()
        browser.play(mission, 0, "look", htmx=True)  # The worker now remembers the token.
        assert browser.get("/host/log").status_code == 200
        if who == "signed-out host":
            browser.twin().submit("/logout")
        else:
            host({"removed host": "unhost", "banned host": "ban"}[who], "Hal")
    browser.twin().get("/login") if browser.cookie else browser.get("/login")
    return browser


def answer(browser, method, address, token):
    """Each request is the first that this browser sends."""
    form = FORM | ({"csrf_token": token} if token else {})
    reply = browser.twin().client.open(address, method=method, data=form)
    page = re.sub(r'name="csrf_token" value="[^"]+"', "", reply.text)
    return reply.status_code, sorted(reply.headers.keys()), page


@pytest.mark.parametrize(
    "who", ["stranger", "guest", "player", "removed host", "banned host", "signed-out host"]
)
def test_every_route_and_method_is_an_unknown_address_and_changes_nothing(app, host, let_pass, who):
    ada = player(app, "Ada")
    found_guild(ada)
    said = ada.do("POST", "/chat/town", {"text": "Hello!"})
    player(app, "Bob").do("POST", f"/messages/{said['id']}/reports")
    browser = outsider(app, host, who)
    before = every_row(app)
    tries = [(method, browser.csrf_token) for method in METHODS] + [("POST", ""), ("POST", "bad")]
    for method, token in tries:
        unknown = answer(browser, method, "/no-such-page", token)
        assert unknown[0] == 404
        for address in addresses(app):
            assert answer(browser, method, address, token) == unknown, (method, address)
    assert every_row(app) == before


def test_the_first_to_sign_up_is_nobody_special_until_the_command_says_so(app, host, visitor):
    visitor.sign_up("Ada")
    assert visitor.get("/host/log").status_code == 404
    host("host", "Ada")
    assert "The command line made Ada a host" in visitor.read("/host/log")


def test_a_guest_or_a_banned_player_cannot_be_a_host_and_a_ban_ends_it(app, host, guest, hana):
    with pytest.raises(BadInput, match="sign up"):
        host("host", "guest-1")
    host("ban", "Hana")
    with pytest.raises(BadInput, match="banned"):
        host("host", "Hana")
    host("unban", "Hana")
    assert sql(app, "SELECT host FROM swingy_players") == [(0,), (0,)]


def test_a_host_who_is_removed_during_a_request_changes_nothing(app, host, hana):
    player(app, "Ada")
    with app.app_context():
        by = service.Player(1, "Hana", 1, True)
        host("unhost", "Hana")
        with pytest.raises(NotFound):
            service.ban("Ada", by=by)
    assert sql(app, "SELECT banned FROM swingy_players") == [(0,), (0,)]
