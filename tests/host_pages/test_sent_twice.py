"""A proxy or a browser may send a host's form twice, and it counts once."""

import re

import pytest

from swingy_web.accounts import credentials
from swingy_web.host import herald, service
from swingy_web.logbook.service import RESENT_WITHIN
from tests.clients import Api
from tests.hosts import inbox, logged
from tests.together import found_guild, player, sqlite_only

PAGE = "/host/players/2"


def form_of(browser):
    return {"key": re.search('name="key" value="(.*?)"', browser.get(PAGE).text)[1]}


def password_shown(browser):
    return re.search('id="new-password">(.*?)<', browser.get(PAGE).text)[1]


@sqlite_only
def test_each_deed_is_logged_once(app, hana, let_pass):
    found_guild(ada := player(app, "Ada"))
    forms = [
        (f"{PAGE}/rename", {"name": "Eve"}),
        (f"{PAGE}/heroes/{ada.hero['id']}/rename", {"name": "Emrys", "keep": "on"}),
        *((f"{PAGE}/{deed}", {}) for deed in ["free-names", "mute", "unmute", "unlock"]),
        (f"{PAGE}/password", form_of(hana)),
        ("/host/guilds/1/rename", {"name": "Larks"}),
        *((f"{PAGE}/{deed}", {}) for deed in ["ban", "unban"]),
        ("/host/server/name", {"name": "Owls"}),
        *(("/host/server/notice", {"notice": text}) for text in ["Hush", ""]),
        *(("/host/server/door", {"door": "code", "code": code}) for code in ["Xyzzy", "Plugh"]),
        ("/host/server/chat", {"chat": "off"}),
    ]
    for count, (address, fields) in enumerate(forms, len(logged(app)) + 1):
        hana.submit(address, fields), hana.submit(address, fields)
        assert len(logged(app)) == count, address


def test_a_notice_shows_again_only_when_it_is_posted_anew(app, let_pass):
    times = []
    for seconds in 0, 1, RESENT_WITHIN:
        let_pass(seconds)
        with app.app_context():
            herald.set_notice("Hush")
            times.append(herald.current().posted_at)
    assert times[0] == times[1] < times[2]


@sqlite_only
def test_a_reset_gives_one_password_which_no_cookie_holds(app, hana):
    player(app, "Ada")
    form = form_of(hana)
    hana.submit(f"{PAGE}/password", form)
    with hana.client.session_transaction() as cookie:
        held = str(dict(cookie))
    password = password_shown(hana)
    assert password not in held
    ada = Api(app).sign_in("Ada", password)
    hana.submit(f"{PAGE}/password", form)
    assert password_shown(hana) == password
    assert inbox(ada) == ["The host has reset your password."]
    hana.submit(f"{PAGE}/password", form_of(hana))
    assert password_shown(hana) != password


@pytest.mark.parametrize("other_key, entries", [("same", 1), ("other", 2)])
def test_a_reset_that_is_overtaken_still_gives_the_right_password(
    app, monkeypatch, other_key, entries
):
    player(app, "Ada")
    hash_password = credentials.hash_password

    def overtaken(password):
        monkeypatch.setattr(credentials, "hash_password", hash_password)
        service.reset_password("Ada", key=other_key)
        return hash_password(password)

    monkeypatch.setattr(credentials, "hash_password", overtaken)
    with app.app_context():
        password = service.reset_password("Ada", key="same")
    assert Api(app).sign_in("Ada", password).get("/me")["name"] == "Ada"
    assert len(logged(app)) == entries
