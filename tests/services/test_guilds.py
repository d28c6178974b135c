"""A guild is founded, joined by its code, and never left without a founder."""

from functools import partial

import pytest

from swingy_web.database import clock
from swingy_web.folders import STATIC
from swingy_web.guilds import banners, members, standing
from swingy_web.host import service as host
from tests.clients import PASSWORD, Api, Visitor, at_once, words
from tests.rows import sql
from tests.together import escape, found_guild, player, sqlite_only

pytestmark = pytest.mark.usefixtures("quick_hashes")


def join(api, code):
    return api.status("PUT", "/me/guild", {"code": code})


def roll(api, guild):
    """A star marks the founder."""
    listed = api.get(f"/guilds/{guild['id']}")["members"]
    return [(it["name"] or it["hero"]) + "*" * it["founder"] for it in listed]


def id_of(api):
    return api.get("/town")["online"][0]["id"]


@sqlite_only
def test_a_guilds_name_is_checked_like_a_players(app):
    ada, bob, guest = player(app, "Ada"), player(app, "Bob"), player(app, "Tam", guest=True)
    assert found_guild(ada)["id"] == found_guild(ada)["id"]
    for name in "OWLS", "\N{CYRILLIC CAPITAL LETTER O}wls", "", "a\nb", "\u202ex", "x" * 61:
        assert bob.status("POST", "/guilds", {"name": name}) == 422
    for banner in {"picture": "nothing"}, {"colour": "plaid"}:
        assert bob.status("POST", "/guilds", {"name": "Larks"} | banner) == 422
    assert guest.status("POST", "/guilds", {"name": "Larks"}) == 422


def test_every_banner_can_be_drawn():
    sheet, styles = ((STATIC / it).read_text("utf-8") for it in ("icons.svg", "guilds/guilds.css"))
    assert all(f'id="{each}"' in sheet for each in banners.PICTURES)
    assert all(f").{each} {{" in styles for each in banners.COLOURS)


@sqlite_only
def test_members_see_each_other_and_only_the_founder_sees_the_code(app, visitor):
    ada, bob, guest = player(app, "Ada"), player(app, "Bob"), player(app, "Rude", guest=True)
    guild = found_guild(ada)
    typed = f" {guild['code'][:5]}-{guild['code'][5:]} ".upper()
    assert join(guest, typed) == join(guest, f"https://example.org/join/{guild['code']}") == 200
    assert roll(guest, guild) == ["Ada*", "Hero of Rude"] and roll(bob, guild) == []
    assert guest.get(f"/guilds/{guild['id']}")["code"] is None
    assert bob.get(f"/players/{id_of(guest)}")["guild"]["name"] == "Owls"
    visitor.sign_in("Bob")
    page = visitor.get(f"/guilds/{guild['id']}").text
    assert "Owls" in page and "Rude" not in page and guild["code"] not in page
    assert join(guest, found_guild(bob, name="Larks")["code"]) == 409


@sqlite_only
def test_a_class_of_thirty_behind_one_address_joins_at_once_by_the_link(make_app):
    app = make_app()
    teacher = player(app, "Ada")
    guild = found_guild(teacher)

    def arrive(number):
        pupil, link = Visitor(app), f"/join/{guild['code']}"
        pupil.get(link)
        return pupil.submit(link, {"name": f"Pupil {number}", "class": "knight"})

    assert at_once([partial(arrive, n) for n in range(30)]) == [f"/guilds/{guild['id']}"] * 30
    assert len(set(roll(teacher, guild))) == 31


def test_a_guild_takes_sixty_even_when_the_last_ones_race(app, visitor):
    guild = found_guild(ada := player(app, "Ada"))
    for number in range(1000, 1000 + members.MOST_MEMBERS - 2):
        sql(app, "INSERT INTO swingy_players (id, pace, created_at) VALUES (:id, 0, 0)", id=number)
        seat = "INSERT INTO swingy_guild_members (guild_id, player_id, founder) VALUES (1, :id, 0)"
        sql(app, seat, id=number)
    racing = [partial(join, Api.guest(app), guild["code"]) for _ in range(4)]
    assert sorted(at_once(racing)) == [200, 409, 409, 409]
    assert ada.get("/guilds/1")["size"] == 60
    before = sql(app, "SELECT COUNT(*) FROM swingy_players")
    assert "is full" in words(
        visitor.post(f"/join/{guild['code']}", {"name": "T", "class": "king"})
    )
    assert sql(app, "SELECT COUNT(*) FROM swingy_players") == before


@sqlite_only
def test_guesses_are_throttled_and_one_guesser_does_not_lock_the_class_out(make_app):
    app = make_app(wrong_passwords_per_address=13)
    code, guesser, visitor = found_guild(player(app, "Ada"))["code"], Api.guest(app), Visitor(app)
    assert [join(guesser, f"guess{n}") for n in range(20)] == [422] * 10 + [429] * 10
    assert (join(guesser, code), join(Api.guest(app), code)) == (429, 200)
    assert [visitor.get(f"/join/guess{n}").status_code for n in range(4)] == [422] * 3 + [429]


def test_the_founder_removes_a_member_renews_the_code_and_hands_the_guild_on(app):
    ada, bob, cy = (player(app, name) for name in ("Ada", "Bob", "Cy"))
    guild = found_guild(ada, bob, cy)
    path = f"/guilds/{guild['id']}"
    ada.do("DELETE", f"{path}/members/{id_of(bob)}")
    assert "removed from your guild" in bob.get("/town")["inbox"][0]["text"]
    code = ada.do("POST", f"{path}/code")["code"]
    assert (join(bob, guild["code"]), roll(ada, guild)) == (422, ["Ada*", "Cy"])
    assert ada.status("PUT", f"{path}/founder", {"player": id_of(bob)}) == 404
    assert ada.do("PUT", f"{path}/founder", {"player": id_of(cy)})["code"] is None
    assert (join(bob, code), roll(ada, guild)) == (200, ["Cy*", "Ada", "Bob"])
    assert ada.status("POST", f"{path}/code") == 404
    assert cy.do("PUT", f"{path}/banner", {"picture": "key", "colour": "teal"})["colour"] == "teal"


@pytest.mark.parametrize("fate", ["leaves", "is banned", "is deleted"])
def test_a_founder_who_goes_leaves_no_orphan(app, fate):
    ada, guest, bob = player(app, "Ada"), player(app, "Tam", guest=True), player(app, "Bob")
    guild = found_guild(ada, guest, bob)

    def go(api, name):
        if fate == "leaves":
            api.do("DELETE", f"/guilds/{guild['id']}/members/{id_of(api)}")
        elif fate == "is deleted":
            api.do("DELETE", "/me", {"password": PASSWORD})
        else:
            with app.app_context():
                host.ban(name)

    go(ada, "Ada")
    assert roll(bob, guild) == ["Bob*", "Hero of Tam"]
    assert "yours to lead" in bob.get("/town")["inbox"][0]["text"]
    go(bob, "Bob")
    assert roll(guest, guild) == ["Hero of Tam*"]
    guest.do("DELETE", "/me")
    assert sql(app, "SELECT * FROM swingy_guilds") == []
    assert found_guild(player(app, "Cy"))["id"] != guild["id"]


def test_a_guest_who_signs_in_brings_their_guild_unless_the_account_has_one(app):
    ada, bob, first, second = player(app, "Ada"), player(app, "Bob"), Api.guest(app), Api.guest(app)
    owls, larks = found_guild(ada, first, second), found_guild(player(app, "Cy"), name="Larks")
    first.sign_in("Bob")
    second.sign_in("Cy")
    assert roll(bob, owls) == ["Ada*", "Bob"] and roll(second, larks) == ["Cy*"]


@pytest.mark.usefixtures("easy_escapes")
def test_wins_rank_the_guilds_for_a_week_and_fill_their_halls(app, let_pass):
    ada, bob, guest = player(app, "Ada"), player(app, "Bob"), player(app, "Rude", guest=True)
    owls, _ = found_guild(ada, guest), found_guild(bob, name="Larks")

    def ranked():
        return [(it["rank"], it["name"], it["wins"]) for it in ada.get("/guilds")["standing"]]

    def hall(api):
        return sorted(it["hero"] for it in api.get(f"/guilds/{owls['id']}/hall")["entries"])

    ada.play(ada.start(ada.hero), "abandon")
    assert ranked() == []
    for api in ada, bob:
        escape(api)
    assert ranked() == [(1, "Larks", 1), (1, "Owls", 1)]
    escape(guest)
    assert ranked() == [(1, "Owls", 2), (2, "Larks", 1)]
    assert bob.get("/guilds")["own"]["rank"] == 2
    assert (hall(ada), hall(bob)) == (["Hero of Rude", "Merlin"], ["Merlin"])
    let_pass(7 * clock.DAY)
    assert (ranked(), ada.get("/guilds")["own"]["rank"]) == ([], None)
    escape(ada)
    assert ranked() == [(1, "Owls", 1)]


@sqlite_only
def test_a_siege_counts_once_it_has_gone_far_enough_to_open_a_peril(app, monkeypatch):
    found_guild(ada := player(app, "Ada"))

    def wins_after_a_siege():
        ada.play(ada.play(ada.start(ada.hero, "siege"), "wait"), "abandon")
        return ada.get("/guilds")["own"]["wins"]

    assert wins_after_a_siege() == 0
    monkeypatch.setattr("swingy_web.game.siege.kind.wave_to_clear", lambda peril: -1)
    assert wins_after_a_siege() == 1


@sqlite_only
@pytest.mark.usefixtures("easy_escapes")
def test_the_standing_lists_the_best_ten(app):
    for number in range(standing.MOST_RANKED + 1):
        found_guild(last := player(app, f"P{number}"), name=f"Guild {'ABCDEFGHJKM'[number]}")
    escape(last)
    (week,) = sql(app, "SELECT MAX(week) FROM swingy_guilds")[0]
    sql(app, "UPDATE swingy_guilds SET week = :week, wins = 20 - id", week=week)
    shown = last.get("/guilds")
    assert [it["rank"] for it in shown["standing"]] == [*range(1, 11)]
    assert shown["own"]["rank"] == 11
