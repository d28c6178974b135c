"""The limits in docs/limits.md, each at its edge. Guessing has tests of its own."""

import json
import unicodedata
from io import BytesIO

import pytest

from swingy_web import config
from swingy_web.accounts import rate_limits
from swingy_web.database.clock import DAY, HOUR
from swingy_web.database.transactions import transaction
from swingy_web.errors import SetupError
from swingy_web.fame import news
from tests.clients import Api, Visitor
from tests.rows import endow, sql
from tests.together import gather, player, set_out, stand, try_challenge

pytestmark = pytest.mark.usefixtures("quick_hashes")
MAP = ".....\n" * 5


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
def app(make_app, let_pass):
    """At the default pace, with the clock stopped."""
    return make_app(turns_per_second=40)


def test_the_default_rates():
    assert config.Limits() == config.Limits(40, 200, 10, 200)


@pytest.mark.parametrize("over", [{"proxies": 11}, {"limits": {"turns_per_second": 100_001}}])
def test_the_most_that_a_host_can_set(tmp_path, over):
    file, most = tmp_path / "config.json", {"proxies": 10, "limits": {"turns_per_second": 100_000}}
    file.write_text(json.dumps(most))
    assert config.load(file).proxies == 10
    file.write_text(json.dumps(most | over))
    with pytest.raises(SetupError, match="<= 10"):
        config.load(file)


@pytest.mark.parametrize(("pace", "most"), [(2, 40), (50, 50)])
def test_a_workers_own_limits_rise_with_the_pace_and_never_fall(make_app, let_pass, pace, most):
    guest = Api.guest(make_app(turns_per_second=pace))
    checks = [guest.status("POST", "/map-checks", {"map_text": MAP}) for _ in range(most + 1)]
    assert checks == [200] * most + [429]


def test_free_refused_and_stale_commands_are_limited(app, guest, let_pass):
    mission = guest.start()
    with app.app_context():
        for _ in range(797):
            rate_limits.spend(1, rate_limits.Work.COMMAND)
    tries = (mission, "look"), (mission, "dance"), (mission | {"turn": 9}, "east"), (mission, "h")
    assert [guest.try_play(*each).status_code for each in tries] == [200, 422, 409, 429]
    let_pass(10)
    guest.play(mission, "east")


def test_maps_are_limited_however_they_are_asked_for(app, let_pass):
    visitor, other = Visitor(app), Api.guest(app)
    sheet = visitor.create()
    visitor.sign_up()
    address, ada = visitor.start(sheet), Api(app).sign_in()
    mission = ada.get(address)
    asks = [
        lambda: visitor.get(f"{address}/minimap.svg"),
        lambda: visitor.get(f"{address}/map"),
        lambda: visitor.post(f"{sheet}/map", {"map_text": MAP}),
        lambda: ada.send("GET", f"{address}/map"),
        lambda: ada.send("POST", "/map-checks", {"map_text": MAP}),
        lambda: ada.try_play(mission, "map"),
    ]
    assert {ask().status_code for ask in (asks * 7)[:40]} == {200}
    refused = [ask() for ask in asks]
    assert {reply.status_code for reply in refused} == {429}
    other.do("POST", "/map-checks", {"map_text": MAP})
    ada.play(mission, "east")
    let_pass(int(refused[0].headers["Retry-After"]))
    assert asks[0]().status_code == 200


def test_new_missions_are_limited_and_a_bad_map_counts(guest, let_pass):
    hero, bad = guest.create(), {"kind": "quest", "map_text": "?"}
    assert {guest.status("POST", f"/heroes/{hero['id']}/missions", bad) for _ in range(40)} == {422}
    assert guest.try_start(hero).status_code == 429
    let_pass(10)
    guest.start(hero)


def test_signals_count_as_turns(make_app, let_pass):
    app = make_app(turns_per_second=2)
    ada = player(app, "Ada")
    mission = set_out(ada, player(app, "Bob"))
    signals = f"/missions/{mission['id']}/signals"
    assert [ada.status("POST", signals, {"phrase": "wait"}) for _ in range(3)] == [204, 204, 429]
    assert ada.try_play(mission, "east").status_code == 429


def test_the_hundred_and_first_sign_in_ends_the_one_longest_unused(app, let_pass):
    first, second = Api(app).sign_up(), Api(app).sign_in()
    let_pass(25 * HOUR)
    first.get("/me")
    for _ in range(98):
        Api(app).sign_in()
    assert len(sql(app, "SELECT id FROM swingy_sign_ins")) == 100
    Api(app).sign_in()
    assert (len(first.get("/tokens")["tokens"]), second.status("GET", "/me")) == (100, 401)


@pytest.mark.parametrize(("length", "status"), [(7, 422), (8, 201), (200, 201), (201, 422)])
def test_a_passwords_length(app, length, status):
    assert Api(app).status("POST", "/players", {"name": "Ada", "password": "p" * length}) == status


@pytest.mark.parametrize(("over", "made", "read"), [(0, 201, 200), (1, 422, 422)])
def test_sizes(app, guest, over, made, read):
    def check(text):
        return guest.status("POST", "/map-checks", {"map_text": text})

    assert guest.try_play(guest.start(), "look".ljust(200 + over)).status_code == read
    assert guest.try_create("n" * (60 + over)).status_code == made
    assert guest.status("GET", f"/hall-of-fame?page={50 + over}") == read
    assert check(("." * (64 + over) + "\n") * 64) == check(".....\n" * (5 - over)) == read
    assert check(MAP.ljust(64 * 1024 + over, "#")) == read
    visitor, upload = Visitor(app), BytesIO(MAP.ljust(64 * 1024 + over, "#").encode())
    assert visitor.post(f"{visitor.create()}/map", {"map_file": (upload, "a")}).status_code == read
    leader, *others = (guest.create(f"Hero {number}") for number in range(4 + over))
    assert guest.try_start(leader, "arena", others).status_code == made


@pytest.mark.parametrize("field", ["name", "password"])
def test_a_huge_name_or_password_is_not_normalised_whole(app, monkeypatch, field):
    lengths, normalize = [], unicodedata.normalize
    monkeypatch.setattr(
        unicodedata, "normalize", lambda form, s: lengths.append(len(s)) or normalize(form, s)
    )
    body = {"name": "Ada", "password": "open sesame", field: "\u0301\u0316" * 9000}
    assert Api(app).status("POST", "/tokens", body) == 401
    assert max(lengths) == 1000


def test_an_id_has_nine_digits_at_most(guest):
    hero = guest.create()
    statuses = [guest.try_start(hero, "arena", [{"id": 10**9 - n}]).status_code for n in (1, 0)]
    assert statuses == [404, 422]
    assert guest.status("GET", f"/heroes/{10**30}") == 404


def test_a_lobby_takes_four_and_the_tavern_lists_twelve_for_two_hours(app, let_pass):
    leaders = [player(app, f"Player {number}") for number in range(17)]
    full = gather(*leaders[13:])
    assert leaders[0].status("POST", f"{full}/members", {"hero": leaders[0].hero["id"]}) == 409
    for leader in leaders[:13]:
        leader.do("PATCH", gather(leader), {"open": True})
    let_pass(2 * HOUR)
    assert len(Api(app).get("/tavern")["parties"]) == 12
    let_pass(1)
    assert Api(app).get("/tavern")["parties"] == []


def test_a_history_shows_twenty_missions(guest):
    hero = guest.create()
    for _ in range(21):
        guest.play(guest.start(hero), "abandon")
    assert len(guest.get(f"/heroes/{hero['id']}/missions")["missions"]) == 20


def test_a_pack_holds_twenty(app, guest):
    hero = guest.create()
    endow(app, hero, gold=100, pack=["mana-flask"] * 19)
    buys = [guest.try_trade(guest.sheet(hero), "buy felt hood").status_code for _ in range(2)]
    assert buys == [200, 422]


def test_the_tavern_tells_the_latest_twenty_deeds(app):
    ada = player(app, "Ada")
    with app.app_context():
        for level in range(1, 22):
            transaction(news.announce)(1, None, "level", level)
    told = [each["text"] for each in ada.get("/tavern")["news"]]
    assert told == [f"Ada has reached level {level}." for level in range(21, 1, -1)]


def test_six_opponents_are_offered_on_either_side(app):
    for number in range(14):
        stand(player(app, f"Player {number}"))
    sql(app, "UPDATE swingy_ratings SET rating = 992 + player_id")
    offered = player(app, "Ada").get("/challenges")["opponents"]
    assert [each["rating"] for each in offered] == list(range(1005, 993, -1))


def test_the_latest_fifteen_challenges_are_listed(app):
    ada = player(app, "Ada")
    stand(player(app, "Bob"))
    fought = [ada.play(try_challenge(ada, "Bob").json, "abandon")["id"] for _ in range(16)]
    assert [each["mission"] for each in ada.get("/challenges")["outcomes"]] == fought[:0:-1]


def test_the_latest_seven_dailies_are_listed(app, let_pass):
    ada, tries = player(app, "Ada"), []
    for _ in range(8):
        tries.append(ada.do("POST", "/daily")["id"])
        let_pass(DAY)
    assert [each["mission"] for each in ada.get("/daily")["earlier"]] == tries[:0:-1]


def test_the_latest_four_signals_are_kept(app):
    ada = player(app, "Ada")
    mission = set_out(ada, player(app, "Bob"))
    for _ in range(5):
        ada.do("POST", f"/missions/{mission['id']}/signals", {"phrase": "wait"})
    assert [each["number"] for each in ada.show(mission)["signals"]] == [2, 3, 4, 5]
