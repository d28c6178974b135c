import pytest

from swingy_web.database.clock import DAY
from swingy_web.news.service import RECHECK
from tests.clients import PASSWORD, Api
from tests.rows import every_row

pytestmark = pytest.mark.usefixtures("quick_hashes")


@pytest.fixture
def ada(app):
    return Api(app).sign_up("Ada")


def is_signed_in(player):
    return {200: True, 401: False}[player.status("GET", "/me")]


def recovery(code, password="a new password"):
    return {"name": "Ada", "recovery_code": code, "password": password}


def test_a_players_name_is_unique_on_the_server_and_kept_as_typed(app):
    Api(app).sign_up("Ада 🧙", "пароль 🔑 café")
    Api(app).sign_up("Ада 🧝")
    assert Api(app).status("POST", "/players", {"name": "АДА 🧙", "password": PASSWORD}) == 422
    again = Api(app).sign_in("ада 🧙", "пароль 🔑 cafe\u0301")
    assert again.get("/me") == {"name": "Ада 🧙", "guest": False}


def test_a_wrong_password_and_an_unknown_name_get_the_same_answer(app, ada):
    wrong, unknown = Api(app).try_password("wrong"), Api(app).try_password(PASSWORD, "Nobody")
    assert wrong.status_code == 401
    assert wrong.json == unknown.json


def test_a_refused_sign_up_leaves_the_guest_as_they_were(app, ada, guest):
    before = every_row(app)
    for name, password in [("Ada", PASSWORD), ("Bo", "short"), ("Bo", "x" * 201), ("", PASSWORD)]:
        for player in (guest, Api(app)):
            assert player.status("POST", "/players", {"name": name, "password": password}) == 422
    assert every_row(app) == before


def test_a_guest_who_signs_up_keeps_their_heroes_under_a_new_token(app, guest):
    mission, as_guest = guest.start(), guest.on(app)
    guest.sign_up()
    assert Api(app).sign_in().show(mission) == mission
    assert not is_signed_in(as_guest)


def test_a_guest_who_signs_in_brings_their_heroes_and_namesakes_are_renamed(app, ada, guest):
    for name in ["Merlin", "x" * 60]:
        ada.create(name)
    mission = guest.start(guest.create("MERLIN"))
    for name in ["Merlin 2", "x" * 60, "Tam"]:
        guest.create(name)
    guest.sign_in()
    assert ada.names() == ["Merlin", "x" * 60, "MERLIN 3", "Merlin 2", "x" * 58 + " 2", "Tam"]
    assert ada.play(mission, "east")["party"][0]["name"] == "MERLIN 3"
    assert len(every_row(app)["players"]) == 1


def test_the_cap_blocks_creating_but_not_merging(ada, guest, monkeypatch):
    monkeypatch.setattr("swingy_web.heroes.service.MOST_HEROES", 2)
    for player, name in [(ada, "A"), (ada, "B"), (guest, "C")]:
        hero = player.create(name)
    guest.sign_in()
    ada.do("PATCH", f"/heroes/{hero['id']}", {"name": "D"})
    assert ada.try_create("E").status_code == 422
    assert ada.names() == ["A", "B", "D"]


def test_only_a_guests_heroes_follow_them_into_another_account(app, ada):
    bo = Api(app).sign_up("Bo")
    bo.create()
    assert bo.on(app).sign_in("Ada").names() == []
    assert bo.on(app).sign_up("Cy").names() == []
    assert bo.names() == ["Merlin"]


def test_a_sign_in_outlasts_a_restart_until_it_is_revoked(app, make_app, ada, guest):
    phone = Api(app).sign_in().on(make_app())
    listed = phone.get("/tokens")
    assert len(listed["tokens"]) == 2
    assert guest.status("DELETE", f"/tokens/{listed['current']}") == 404
    ada.do("DELETE", f"/tokens/{listed['current']}")
    assert (is_signed_in(ada), is_signed_in(phone)) == (True, False)
    ada.do("DELETE", "/tokens/current")
    assert not is_signed_in(ada)


def test_a_guest_cannot_lose_their_heroes_by_signing_out(guest):
    assert "would be lost" in guest.send("DELETE", "/tokens/current").json["detail"]
    assert is_signed_in(guest)


def test_a_sign_in_lasts_a_year_from_its_last_use(let_pass, guest):
    for days in (0.9, 365, 365):
        let_pass(int(days * DAY))
        assert is_signed_in(guest)
    let_pass(400 * DAY)
    assert not is_signed_in(guest)


def test_a_new_password_ends_the_other_sign_ins(app, ada):
    phone = Api(app).sign_in()
    change = {"password": PASSWORD, "new_password": "a new password"}
    assert ada.status("PUT", "/me/password", change | {"password": "wrong"}) == 422
    assert is_signed_in(phone)
    ada.do("PUT", "/me/password", change)
    assert (is_signed_in(ada), is_signed_in(phone)) == (True, False)
    assert Api(app).try_password(PASSWORD).status_code == 401
    Api(app).sign_in(password="a new password")


def test_a_recovery_code_works_once_however_it_is_typed(app, ada):
    typed = ada.recovery_code.lower().replace("-", " ")
    assert Api(app).status("POST", "/recoveries", recovery("")) == 401
    assert Api(app).status("POST", "/recoveries", recovery(typed, "short")) == 422
    welcome = Api(app).do("POST", "/recoveries", recovery(typed))
    assert not is_signed_in(ada)
    Api(app).sign_in(password="a new password")
    assert Api(app).status("POST", "/recoveries", recovery(typed)) == 401
    assert Api(app).status("POST", "/recoveries", recovery(welcome["recovery_code"])) == 201


def test_a_renewed_recovery_code_replaces_the_old_one(app, ada):
    assert ada.status("POST", "/me/recovery-code", {"password": "wrong"}) == 422
    code = ada.do("POST", "/me/recovery-code", {"password": PASSWORD})["recovery_code"]
    assert Api(app).status("POST", "/recoveries", recovery(ada.recovery_code)) == 401
    assert Api(app).status("POST", "/recoveries", recovery(code)) == 201


def test_nothing_is_left_of_a_deleted_account_and_all_of_another(app, guest):
    guest.start()
    before = every_row(app) | {"throttles": None}
    ada = Api(app).sign_up()
    ada.play(ada.meet_a_villain(), "fight")
    assert ada.status("DELETE", "/me", {"password": "wrong"}) == 422
    ada.do("DELETE", "/me", {"password": PASSWORD})
    after = every_row(app) | {"throttles": None}
    # These have the workers close the account's streams, and the squares look again.
    news = {(each["event"], each["data"], each["author_id"]) for each in after["bulletins"]}
    assert news == {(RECHECK, None, None), ("presence", None, None)}
    # The host's charts keep the day's figures.
    assert [each.keys() for each in after["visits"]] == [{"day", "player_id", "missions"}] * 2
    assert after | {"bulletins": [], "visits": after["visits"][:1]} == before
    assert Api(app).sign_up().names() == []
