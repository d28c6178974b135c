import re
from datetime import UTC, datetime, timedelta
from time import time

import pytest

from swingy_web.server import sessions
from tests.clients import PASSWORD, Visitor, words
from tests.contesting import call
from tests.hosts import make_host
from tests.rows import every_row

pytestmark = pytest.mark.usefixtures("quick_hashes")

MARKUP = "\"'><script>alert(1)</script>{{7*7}}"


def addresses(app, method, sheet, mission):
    """Of every page or form, aimed at this hero and mission, and at the first guild."""
    own = {"hero_id": sheet.rpartition("/")[2], "mission_id": mission.rpartition("/")[2]}
    own |= {"room_id": "town", "code": every_row(app)["guilds"][0]["code"]}
    (contest,) = every_row(app)["contests"]
    own |= {"contest_id": contest["id"], "key": contest["board_key"]}
    return [
        re.sub(r"<\w+:(\w+)>", lambda it: own.get(it[1], "1"), rule.rule)
        for rule in app.url_map.iter_rules()
        if method in rule.methods and not rule.endpoint.startswith(("api.", "static"))
    ]


@pytest.fixture
def owned(app, visitor):
    """This gives the sheet and the mission of a host and founder, who has markup for a name."""
    sheet = visitor.create(MARKUP)
    visitor.sign_up(MARKUP)
    make_host(app, MARKUP)
    visitor.submit("/guilds", {"name": "Owls", "picture": "castle", "colour": "red"})
    call(app, name=MARKUP)
    return sheet, visitor.start(sheet)


def test_no_form_is_taken_without_this_browsers_own_token(app, visitor, owned):
    other = Visitor(app)
    other.get("/login")
    before = every_row(app)
    for address in addresses(app, "POST", *owned):
        for token in ["", "é", other.csrf_token]:
            reply = visitor.post(address, {"csrf_token": token})
            assert (reply.status_code, "Reload" in reply.text) == (400, True), address
    assert every_row(app) == before


def test_a_form_left_open_for_days_still_works(visitor, monkeypatch):
    mission = visitor.start()
    later = int(datetime.now(UTC).timestamp()) + 30 * 86_400
    monkeypatch.setattr("itsdangerous.TimestampSigner.get_timestamp", lambda _: later)
    assert visitor.play(mission, 0, "east").location == mission


def test_a_get_changes_nothing(app, visitor, owned):
    before = every_row(app)
    for address in addresses(app, "GET", *owned) + addresses(app, "POST", *owned):
        for browser in (visitor, Visitor(app)):
            reply = browser.get(f"{address}?name=Tam&class=wizard&kind=escape&turn=0&command=east")
            made_up = address.startswith(("/parties/", "/watch/"))
            made_up |= browser is visitor and address.endswith("/places")  # An Escape has none.
            if address.startswith("/host") and reply.status_code == 404:
                continue  # It is not this browser's to see, or its id is made up.
            assert reply.status_code in ((404, 405) if made_up else (200, 204, 303, 405)), address
    after = every_row(app)
    # A guild's code is tried as a guess, which is taken back when it is right.
    after["throttles"] = [row for row in after["throttles"] if row["attempts"]]
    assert after == before


def test_nobody_else_reads_or_changes_a_hero_or_a_mission(app, owned):
    stranger = Visitor(app)
    stranger.create("Tam")
    fields = {"name": "Mine", "kind": "escape", "turn": 0, "command": "east"}
    before = every_row(app)
    for method in ("GET", "POST"):
        for address in addresses(app, method, *owned):
            if address.startswith(owned):
                for browser, end in [(stranger, "404"), (Visitor(app), "Sign in to go on")]:
                    if method == "GET":
                        assert end in browser.read(address), address
                    else:
                        assert end in words(browser.post(address, fields, follow_redirects=True))
    assert every_row(app) == before


def test_no_page_has_inline_code_or_a_players_markup(app, visitor, owned):
    sheet, mission = owned
    replies = [visitor.get(address) for address in [*addresses(app, "GET", *owned), "/missing"]]
    replies += [
        visitor.post("/heroes", {"name": MARKUP, "class": MARKUP}),
        visitor.post("/login", {"name": MARKUP}, query_string={"next": MARKUP}),
        visitor.post("/recover", {"name": MARKUP, "recovery_code": MARKUP}),
        visitor.play(mission, 0, MARKUP, htmx=True),
        visitor.play(mission, 0, "abandon", htmx=True),
    ]
    for reply in replies:
        policy = reply.headers["Content-Security-Policy"]
        assert "default-src 'self'" in policy and "unsafe" not in policy
        assert reply.headers["X-Content-Type-Options"] == "nosniff"
        assert reply.headers["Cache-Control"] == "no-store"
        inline = re.search(
            r"<script(?![^>]* src=)|<style|<[^>]*\s(on\w+|style|hx-on\S*)=", reply.text
        )
        assert not inline, reply.request
    assert MARKUP in visitor.read(sheet)


@pytest.mark.parametrize(("proxies", "secure"), [(0, False), (1, True)])
def test_the_cookie_is_hidden_from_scripts_and_secure_behind_https(make_app, proxies, secure):
    visitor = Visitor(make_app(proxies))
    visitor.get("/login", headers={"X-Forwarded-Proto": "https"})
    cookie = visitor.cookie
    assert (cookie.http_only, cookie.same_site, cookie.secure) == (True, "Lax", secure)


def test_a_guests_cookie_lasts_a_year_and_each_days_visit_renews_it(visitor, monkeypatch):
    visitor.create()
    assert visitor.cookie.expires > datetime.now(UTC) + timedelta(days=366)
    monkeypatch.setattr(sessions, "time", lambda: time() + 86_400)
    assert "Expires=" in visitor.get("/heroes").headers["Set-Cookie"]
    assert "Set-Cookie" not in visitor.get("/heroes").headers


def test_a_cookie_outlasts_a_restart_but_not_signing_out(visitor, make_app):
    visitor.create()
    visitor.sign_up()
    copy = visitor.twin(make_app())
    assert copy.get("/account").status_code == 200
    visitor.submit("/logout")
    assert "Your sign-in has ended" in copy.read("/account")


def test_signing_in_leads_back_to_this_site_only(visitor):
    visitor.sign_up()
    fields = {"name": "Ada", "password": PASSWORD}
    assert visitor.post("/login?next=/account", fields).location == "/account"
    for elsewhere in ["//example.org", "https://example.org", "/\\example.org", "/a\n"]:
        assert (
            visitor.post("/login", fields, query_string={"next": elsewhere}).location == "/heroes"
        )
