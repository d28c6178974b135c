"""A host finds any player and acts on them. The player is told, and the log says who did it."""

import re

import pytest

from swingy_web.accounts.bars import DAYS
from swingy_web.database.clock import DAY, HOUR
from swingy_web.host import directory
from swingy_web.logbook import service as logbook
from tests.clients import PASSWORD, Api, Visitor, words
from tests.hosts import a_host, inbox, logged
from tests.rows import every_row, sql
from tests.together import player, sqlite_only

NEW_HERO = {"name": "Back", "class": "wizard"}


def listed(browser, **query):
    page = browser.get("/host", query_string=query).text
    return re.findall(r'class="who"><span><b><bdi>(.*?)</bdi>', page)


def test_a_player_is_found_by_their_own_name_a_heros_or_a_guests_number(app, hana, host):
    player(app, "Zoë Ström").create("100% Ünique")
    player(app, "Tam", guest=True), player(app, "Han")
    for text, found in {
        "ZOE STROM": ["Zoë Ström"],
        "ünique": ["Zoë Ström"],
        "%": ["Zoë Ström"],
        "hero of tam": ["guest-3"],
        "Guest-3": ["guest-3"],
        "hana": ["Hana"],
        "han": ["Han", "Hana"],
        "_": [],
    }.items():
        assert listed(hana, q=text) == found, text
    assert (listed(hana, group="guests"), listed(hana, group="hosts")) == (["guest-3"], ["Hana"])
    assert [line.split()[-1] for line in host("list", "tam").splitlines()] == ["NAME", "guest-3"]


@sqlite_only
def test_the_list_is_paged_and_tells_who_is_online_and_who_played_last(
    app, hana, let_pass, monkeypatch
):
    monkeypatch.setattr(directory, "PAGE", 2)
    ada, bob = player(app, "Ada"), player(app, "Bob")
    for each in bob, ada:
        each.play(each.start(each.hero), "east")
        let_pass(HOUR)
    bob.get("/me")
    assert [listed(hana, page=page) for page in (1, 2, 99)] == [["Ada", "Bob"], ["Hana"], ["Hana"]]
    assert listed(hana, group="online") == ["Bob", "Hana"]
    assert "Ada Merlin Played 1 hour ago Bob online Brienne Played 2 hours ago" in hana.read(
        "/host"
    )


def test_the_pages_and_the_command_do_the_same_and_the_log_tells_them_apart(app, hana, host):
    ada, _ = player(app, "Ada"), player(app, "Bob")
    hana.submit("/host/players/2/rename", {"name": "Eve", "keep": "on"})
    hana.submit(f"/host/players/2/heroes/{ada.hero['id']}/rename", {"name": "Emrys"})
    for deed in "free-names", "mute", "mute", "unmute", "unlock", "ban", "ban", "unban", "password":
        hana.submit(f"/host/players/2/{deed}")
    password = re.search('id="new-password">(.*?)<', hana.get("/host/players/2").text)[1]
    assert password not in hana.get("/host/players/2").text
    host("rename", "Bob", "Rob")
    host("rename", "Rob", "Bree", "--hero", "Brienne")
    for deed in "free-names", "mute", "mute", "unmute", "unlock", "ban", "ban", "unban":
        host(deed, "Rob")
    other_password = host("reset-password", "Rob").split()[-1]

    def deeds(actor, was, name, hero_was, hero):
        return [
            f"{actor} renamed {name} from “{was}” to “{name}”",
            f"{actor} renamed a hero of {name} from “{hero_was}” to “{hero}”",
            f"{actor} let {name} choose names again",
            *(f"{actor} {deed} {name}" for deed in ["muted", "unmuted", "lifted the lock on"]),
            *(f"{actor} {it} {name}" for it in ["banned", "lifted the ban on"]),
            f"{actor} reset the password of {name}",
        ]

    assert logged(app)[1:] == [
        *deeds("Hana", "Ada", "Eve", "Merlin", "Emrys"),
        *deeds("The command line", "Bob", "Rob", "Brienne", "Bree"),
    ]
    assert inbox(Api(app).sign_in("Eve", password)) == [
        "The host has renamed you Eve.",
        "The host has renamed a hero of yours Emrys.",
        "The host lets you choose names again.",
        "The host lets you chat again.",
        "The host has lifted the lock on your password.",
        "The host has lifted your ban.",
        "The host has reset your password.",
    ]
    assert not re.search(f"{password}|{other_password}", str(every_row(app)))
    assert "UTC  Hana banned Eve\n" in host("log")


def test_a_heros_name_stays_as_the_host_left_it_until_the_host_frees_it(app, host):
    guest, _ = player(app, "Rude", guest=True), player(app, "Ada")
    sheet, other = f"/heroes/{guest.hero['id']}", f"/heroes/{guest.create('Tam')['id']}"
    host("rename", "guest-1", "Polite", "--hero", "Hero of Rude")
    guest.sign_in("Ada")
    assert guest.status("PATCH", sheet, {"name": "Ruder"}) == 422
    assert guest.status("PATCH", other, {"name": "hero of RUDE"}) == 422
    assert guest.try_create("Hero of Rude").status_code == 422
    assert guest.status("PATCH", other, {"name": "Tom"}) == 200
    host("free-names", "Ada")
    assert guest.status("PATCH", sheet, {"name": "Hero of Rude"}) == 200
    host("rename", "Ada", "Tim", "--hero", "Tom", "--no-keep")
    assert guest.status("PATCH", other, {"name": "Tom"}) == 200


def test_a_guests_hero_does_not_bring_back_a_name_that_the_host_took_away(app, host):
    rude = player(app, "Ada").hero["name"]
    host("rename", "Ada", "Polite", "--hero", rude)
    guest = Api.guest(app)
    guest.create(rude.upper(), "knight")
    guest.sign_in("Ada")
    assert guest.names() == ["Polite", "Knight"]


@sqlite_only
def test_a_guest_cannot_sign_up_by_the_name_that_the_host_took_from_their_hero(app, host):
    guest = player(app, "Rude", guest=True)
    host("rename", "guest-1", "Polite", "--hero", "Hero of Rude")
    assert guest.status("POST", "/players", {"name": "Hero of Rude", "password": PASSWORD}) == 422


def test_a_host_who_signs_in_at_a_muted_guests_browser_is_not_muted(app, hana, host):
    guest = player(app, "Rude", guest=True)
    host("mute", "guest-2")
    guest.sign_in("Hana")
    assert guest.status("POST", "/chat/town", {"text": "Good morning"}) == 201
    assert inbox(guest) == ["You are now a host."]
    assert logged(app)[-1] == "The command line muted a former player"


@sqlite_only
def test_nobody_signs_up_by_a_name_that_the_host_took_away(app, host):
    player(app, "Rude"), player(app, "Tom")
    host("rename", "Rude", "Polite")
    host("rename", "Tom", "Tom B", "--no-keep")
    tries = [{"name": name, "password": PASSWORD} for name in ("RUDE", "Tom")]
    assert [Api(app).status("POST", "/players", each) for each in tries] == [422, 201]
    assert "now Rude" in host("rename", "Polite", "Rude")


@pytest.mark.parametrize("who", ["guest", "account", "account that signed out"])
def test_a_banned_players_browser_makes_no_new_player_but_its_neighbours_do(
    app, hana, visitor, let_pass, who
):
    visitor.create()
    if who != "guest":
        visitor.sign_up("Ada")
    if who == "account that signed out":
        visitor.submit("/logout")
    hana.submit("/host/players/2/ban")
    if who != "account that signed out":
        assert "since the host has banned you" in visitor.read("/account")
    visitor.get("/login"), visitor.submit("/logout")
    assert "has banned a player who used this browser" in visitor.read("/heroes")
    assert visitor.post("/heroes", NEW_HERO).status_code == 403
    assert visitor.post("/signup", {"name": "Eve", "password": PASSWORD}).status_code == 403
    assert sql(app, "SELECT COUNT(*) FROM swingy_players") == [(2,)]
    Visitor(app).create()
    visitor.twin().sign_in("Hana")
    let_pass(DAYS * DAY)
    visitor.create()


@sqlite_only
def test_a_program_is_known_by_its_token_and_an_unban_lifts_the_bar(app, host):
    ada = player(app, "Ada")
    host("ban", "Ada")
    assert ada.status("POST", "/guests") == 403
    host("unban", "Ada")
    assert ada.status("POST", "/guests") == 201


@sqlite_only
@pytest.mark.parametrize("whom", [1, 2], ids=["themselves", "another host"])
def test_the_pages_cannot_change_a_hosts_account(app, hana, let_pass, whom):
    a_host(app, "Hal")
    before = every_row(app)
    for deed in "rename", "mute", "ban", "password":
        reply = hana.post(f"/host/players/{whom}/{deed}", {"name": "Fool"})
        assert (reply.status_code, "Only the command line can change" in reply.text) == (403, True)
    assert every_row(app) == before


@sqlite_only
def test_a_bad_name_or_a_missing_player_is_refused_and_nothing_is_logged(app, hana):
    ada, _ = player(app, "Ada"), player(app, "Bob")
    reply = hana.post("/host/players/2/rename", {"name": "BOB"})
    assert (reply.status_code, "is taken" in words(reply)) == (422, True)
    assert '<details class="asking" open>' in reply.text and 'value="BOB"' in reply.text
    for address in "9/ban", "9/password", f"3/heroes/{ada.hero['id']}/rename":
        assert hana.post(f"/host/players/{address}", {"name": "Eve"}).status_code == 404
    assert len(logged(app)) == 1


def test_a_deleted_account_leaves_no_name_in_the_log(app, hana, host):
    ada = player(app, "Ada")
    hana.submit("/host/players/2/rename", {"name": "Evelyn", "keep": "on"})
    hana.submit(f"/host/players/2/heroes/{ada.hero['id']}/rename", {"name": "Emrys", "keep": "on"})
    ada.do("DELETE", "/me", {"password": PASSWORD})
    hana.submit("/account/delete", {"password": PASSWORD})
    assert logged(app) == [
        "The command line made a former player a host",
        "A former host renamed a former player (names erased)",
        "A former host renamed a hero of a former player (names erased)",
    ]
    assert not re.search("Hana|Ada|Evelyn|Merlin|Emrys", str(every_row(app)))


@sqlite_only
def test_the_log_is_paged_with_no_entry_lost_or_doubled(app, hana):
    for number in range(logbook.PAGE + 1):
        hana.submit("/host/server/notice", {"notice": f"{{No.}} {number}"})
    first = hana.get("/host/log").text
    second = hana.get(re.search('href="([^"]+)">Earlier', first)[1]).text
    shown = re.findall(r"the notice “{No.} (\d+)”", first + second)
    assert [*map(int, shown)] == [*range(logbook.PAGE, -1, -1)]
    assert "made Hana a host" in second and "Earlier" not in second
