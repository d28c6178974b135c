"""No way into an account loses a guest, a recovery code or the page that one came from."""

import re
from functools import partial
from html import unescape

import pytest

from tests.clients import PASSWORD, Api, Visitor, at_once, words
from tests.lag import sign_ins_missing
from tests.rows import every_row

pytestmark = pytest.mark.usefixtures("quick_hashes")

ADA = {"name": "Ada", "password": PASSWORD}


def code_shown(visitor):
    return re.search(r'id="recovery-code">(.*?)<', visitor.get("/heroes").text)[1]


def recovers(app, code):
    return Api(app).status("POST", "/recoveries", ADA | {"recovery_code": code}) == 201


def test_a_guest_whose_sign_in_was_missing_has_the_heroes_back(app, visitor):
    mission = visitor.start()
    with sign_ins_missing(app):
        assert "Your sign-in has ended" in visitor.read(mission)
    assert visitor.play(mission, 0, "north", htmx=True).status_code == 200
    assert "Merlin" in visitor.read("/heroes")


@pytest.mark.parametrize(
    "press_on",
    [
        lambda visitor: visitor.create("Tam"),
        lambda visitor: visitor.sign_up(),
        lambda visitor: visitor.submit("/logout"),
        lambda visitor: (Api(visitor.app).sign_up(), visitor.sign_in()),
    ],
    ids=["new hero", "sign up", "sign out", "sign in"],
)
def test_and_so_has_one_who_pressed_on_meanwhile(app, visitor, press_on):
    sheet = visitor.create("Osmund")
    with sign_ins_missing(app):
        visitor.get("/heroes")
        press_on(visitor)
        assert visitor.get(sheet).status_code != 200
    assert "Osmund" in visitor.read(sheet)
    assert len(every_row(app)["players"]) == 1


def test_an_account_that_signed_out_while_it_was_missing_stays_signed_out(app, visitor):
    visitor.sign_up()
    with sign_ins_missing(app):
        visitor.submit("/logout")
    assert visitor.get("/account").status_code == 303


def test_only_a_guests_token_brings_heroes_along(app, guest):
    ada, bo = Api(app).sign_up(), Api(app).sign_up("Bo")
    for player in bo, guest:
        player.create()
        ada.do("POST", "/me/guests", {"token": player.token})
    assert ada.names() == bo.names() == ["Merlin"]
    assert ada.status("POST", "/me/guests", {"token": guest.token}) == 404


@pytest.mark.parametrize("as_guest", [False, True])
def test_a_sign_up_whose_reply_was_lost_is_answered_again(app, visitor, as_guest):
    visitor.create("Osmund") if as_guest else visitor.get("/signup")
    visitor.twin().sign_up()
    assert visitor.post("/signup", ADA | {"password": "another one"}).status_code == 422
    visitor.sign_up()
    code = code_shown(visitor)
    assert ("Osmund" in visitor.read("/heroes")) == as_guest
    assert "Change password" in visitor.read("/account")
    assert recovers(app, code)


def test_copies_of_a_sign_up_sent_at_once_all_show_the_code_that_works(app, visitor):
    visitor.create()
    copies = [visitor.twin() for _ in range(4)]
    at_once([partial(each.sign_up) for each in copies])
    (code,) = {code_shown(each) for each in copies}
    assert recovers(app, code)


def test_a_recovery_whose_reply_was_lost_is_answered_again(app, visitor):
    recovery = ADA | {"recovery_code": Api(app).sign_up().recovery_code}
    visitor.get("/recover")
    visitor.twin().submit("/recover", recovery)
    visitor.submit("/recover", recovery)
    assert recovers(app, code_shown(visitor))


def test_two_people_who_choose_one_name_and_password_are_never_joined(app, visitor):
    visitor.sign_up()
    code = code_shown(visitor)
    for other in Visitor(app), visitor:
        assert "taken" in words(other.post("/signup", ADA))
    visitor.submit("/logout")
    visitor.get("/signup")
    assert "taken" in words(visitor.post("/signup", ADA))
    assert recovers(app, code)


def test_the_api_knows_a_copy_by_its_key_or_its_guests_token(app, guest):
    def sign_up(key):
        return Api(app).send("POST", "/players", ADA, headers={"Idempotency-Key": key})

    assert "random characters" in sign_up("1").json["detail"]
    assert sign_up("a" * 32).json["recovery_code"] == sign_up("a" * 32).json["recovery_code"]
    assert sign_up("b" * 32).status_code == guest.status("POST", "/players", ADA) == 422
    first, second = (guest.do("POST", "/players", ADA | {"name": "Bo"}) for _ in range(2))
    assert (first["token"], first["recovery_code"]) == (second["token"], second["recovery_code"])
    Api(app, first["token"]).do("DELETE", "/tokens/current")
    assert guest.status("POST", "/players", ADA | {"name": "Bo"}) == 422


def test_a_second_account_is_made_only_after_a_warning(app, visitor):
    opened_before = dict(re.findall(r'name="(\w+)" value="([^"]+)"', visitor.get("/signup").text))
    visitor.sign_up()
    assert "already signed in as Ada" in visitor.read("/signup")
    reply = visitor.post("/signup", opened_before | ADA | {"name": "Bo"})
    assert "already signed in as Ada" in words(reply)
    assert len(every_row(app)["players"]) == 1


def test_deleting_an_account_is_confirmed_on_a_page_of_its_own(visitor):
    visitor.sign_up()
    for name in "Tam", "Mei":
        visitor.create(name)
    account = visitor.get("/account").text
    assert 'href="/account/delete"' in account
    assert 'action="/account/delete"' not in account
    assert "Ada will be gone for good, with all 2 heroes" in visitor.read("/account/delete")


def test_signing_up_from_the_daily_returns_there_with_the_code(visitor):
    link = re.search(r'href="(/signup\?[^"]*)"', visitor.get("/daily").text)[1]
    action = re.search(r'action="(/signup[^"]*)"', visitor.get(unescape(link)).text)[1]
    assert visitor.submit(unescape(action), ADA) == "/daily"
    assert "Your recovery code" in visitor.read("/daily")


def test_a_sign_up_leads_to_no_other_site(visitor):
    assert visitor.submit("/signup?next=//elsewhere.example", ADA) == "/heroes"


def test_a_namesake_is_told_of_the_new_name(app, visitor, guest):
    Api(app).sign_up().create()
    visitor.create()
    visitor.sign_in()
    assert "Merlin was not free, so the hero who joins you is now Merlin 2." in visitor.read(
        "/heroes"
    )
    hero = guest.create()
    renamed = guest.do("POST", "/tokens", ADA)["renamed"]
    assert renamed == [{"id": hero["id"], "was": "Merlin", "name": "Merlin 3"}]


def test_a_whole_roster_of_namesakes_still_fits_the_cookie(app, visitor):
    ada = Api(app).sign_up()
    for start in range(0x20000, 0x20000 + 50 * 60, 60):
        name = "".join(map(chr, range(start, start + 60)))
        ada.create(name)
        visitor.create(name)
    visitor.sign_in()
    assert len(visitor.cookie.value) < 3000
    assert "47 more" in visitor.read("/heroes")
