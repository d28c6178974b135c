"""Everyone wears the Warlord down without waiting on each other, and is paid once."""

from concurrent.futures import ThreadPoolExecutor
from functools import partial
from threading import Event

import pytest
from msgspec.structs import replace

from swingy_web.database import clock
from swingy_web.game.content.warlords import WARLORDS
from swingy_web.game.quest.regions import KEYS
from swingy_web.heroes import ledger
from swingy_web.missions import hooks, saved, saves, screens
from swingy_web.warlord import health, spoils
from tests.clients import PASSWORD, at_once
from tests.listening import Ear
from tests.quests import VALLEY
from tests.returning import A_MONDAY, WEEK, nearly_won, paid, win, win_at_once
from tests.returning import easy_wins as easy_wins
from tests.rows import assert_the_ledger_agrees, every_row, sql
from tests.together import into_battle, player, set_out, sqlite_only, stand, try_challenge

pytestmark = pytest.mark.usefixtures("quick_hashes")
easy = pytest.mark.usefixtures("app", "easy_wins")
HEALTH = 1000  # Two easy Escapes fell him.


@pytest.fixture(autouse=True)
def peace(monkeypatch, let_pass):
    monkeypatch.setattr(health, "LEAST_HEALTH", HEALTH)
    let_pass(A_MONDAY - clock.now())


def warlord(api):
    return api.get("/town")["warlord"]


def inbox(api):
    return [each["text"] for each in api.get("/town")["inbox"]]


def blow_of(won):
    return won["tally"]["experience"] + won["tally"]["bonus"]


@sqlite_only
def test_his_rule_is_on_new_missions_that_are_not_sheltered(app, visitor):
    ada, bob, novice = player(app, "Ada", 5), player(app, "Bob", 5), player(app, "Cy")
    rule = warlord(ada)["rule"]

    def has_rule(api, mission):
        api.play(mission, "abandon")
        return rule in mission["hazards"]

    for kind in "escape", "quest", "arena", "siege":
        assert has_rule(ada, mission := ada.start(ada.hero, kind))
    visitor.sign_in()
    assert rule["text"] in visitor.read(f"/missions/{mission['id']}")
    assert not has_rule(novice, novice.start(novice.hero))
    assert not has_rule(ada, ada.do("POST", "/daily"))
    stand(bob)
    assert not has_rule(ada, try_challenge(ada, "Bob").json)
    own_map = {"kind": "quest", "map_text": VALLEY}
    assert not has_rule(ada, ada.do("POST", f"/heroes/{ada.hero['id']}/missions", own_map))
    assert rule in set_out(ada, bob)["hazards"]


@sqlite_only
def test_each_week_brings_another(app, let_pass):
    ada, seen = player(app, "Ada"), set()
    for _ in WARLORDS:
        assert warlord(ada)["seconds_left"] == WEEK
        seen.add(warlord(ada)["id"])
        let_pass(WEEK)
    assert len(seen) >= 6


@easy
def test_one_player_fells_him_and_is_paid_once(app, make_app):
    ada, other = player(app, "Ada", 4), make_app()
    ear, name = Ear(ada, "warlord"), warlord(ada)["name"]
    ada.play(nearly_won(ada), "abandon")
    assert warlord(ada)["health"] == HEALTH
    blow = blow_of(first := win(ada))
    assert f"Victory wounds this week's Warlord, {name}, by {blow:,}." in first["aftermath"]
    assert warlord(ada)["health"] == HEALTH - blow and "struck" in ear.names()
    win_at_once(app, other, (ada, nearly_won(ada)))
    win(ada)
    gold = spoils.share(2 * blow)
    assert (warlord(ada)["health"], warlord(ada)["blows"]) == (0, 2 * blow)
    assert paid(app, "spoils") == [(ada.hero["id"], gold)]
    assert inbox(ada) == [f"{name} has fallen. Your share is {gold} gold."]
    assert_the_ledger_agrees(app, ada.sheet(ada.hero))
    assert ada.start(ada.hero, "siege")["hazards"] == []


def test_a_party_that_fells_him_shares_the_spoils(app):
    ada, bob = player(app, "Ada", 4), player(app, "Bob", 4)
    mission = into_battle(ada, set_out(ada, bob))
    with app.app_context():
        realm, quest = screens.opened(saved.load(mission["id"]))
    # The battle is moved to the Castle, where its villains are about to fall.
    fighters = (it if it.is_ally else replace(it, hit_points=1) for it in quest.battle.fighters)
    battle = replace(quest.battle, fighters=tuple(fighters))
    state = saves.dump(replace(quest, position=realm.zelba, keys=KEYS, battle=battle))
    sql(app, "UPDATE swingy_missions SET state = :state", state=state)
    while (mission := ada.show(mission))["status"] == "playing":
        (ada, bob)[mission["waiting_for"] or 0].play(mission, "light")
    blows = [warlord(each)["blows"] for each in (ada, bob)]
    assert min(blows) > HEALTH
    assert [gold for _, gold in paid(app, "spoils")] == [*map(spoils.share, blows)]


@easy
def test_spoils_wait_for_a_hero_to_come_home(app, make_app):
    ada, bob = player(app, "Ada", 4), player(app, "Bob", 4)
    gold, mission = spoils.share(blow_of(win(ada))), nearly_won(ada)
    win(bob)
    at_once([partial(warlord, ada.on(each)) for each in (app, make_app())])
    assert (warlord(ada)["waiting"], len(inbox(ada))) == (gold, 1)
    ada.play(mission, "east")
    assert paid(app, "spoils") == [(bob.hero["id"], gold), (ada.hero["id"], gold)]
    assert (warlord(ada)["waiting"], len(inbox(ada))) == (0, 1)
    assert_the_ledger_agrees(app, ada.sheet(ada.hero))


@easy
def test_one_who_got_away_leaves_half_to_a_player_who_returns_weeks_later(
    app, make_app, let_pass, monkeypatch
):
    ada = player(app, "Ada", 4)
    name, gold = warlord(ada)["name"], spoils.share(blow_of(win(ada)), fell=False)
    let_pass(5 * WEEK)
    with monkeypatch.context() as crash:
        crash.setattr(ledger, "_record", lambda *_: 1 / 0)
        assert ada.status("GET", "/town") == 500
    at_once([partial(warlord, ada.on(each)) for each in (app, make_app())])
    assert paid(app, "spoils") == [(ada.hero["id"], gold)]
    assert inbox(ada) == [f"{name} got away, but dropped you {gold} gold."]


@easy
def test_the_next_follows_all_of_last_weeks_play_and_takes_a_late_blow(app, make_app, let_pass):
    ada = player(app, "Ada", 4)
    blows = [blow_of(win(ada)) for _ in range(4)]
    let_pass(WEEK - 1)
    mission = nearly_won(ada)
    let_pass(1)
    win_at_once(app, make_app(), (ada, mission))
    shown = warlord(ada)
    assert shown["max_health"] == sum(blows) * 3 // 4 > HEALTH
    assert shown["max_health"] - shown["health"] == shown["blows"] == blows[0]
    assert len(paid(app, "spoils")) == 1


@easy
def test_a_guests_blows_follow_them_and_a_deletion_heals_nothing(app):
    ada, guest, bob = player(app, "Ada", 4), player(app, "Cy", 4, guest=True), player(app, "Bob")
    blow = blow_of(win(guest))
    win(ada)
    guest.sign_in("Ada")
    assert warlord(ada)["blows"] == warlord(guest)["blows"] == 2 * blow
    assert [gold for _, gold in paid(app, "spoils")] == [spoils.share(blow)] * 2
    ada.do("DELETE", "/me", {"password": PASSWORD})
    assert warlord(bob)["health"] == 0
    assert {row["player_id"] for row in every_row(app)["strikes"]} == {None}


@easy
def test_a_hero_who_is_deleted_does_not_take_waiting_spoils_along(app):
    ada, bob = player(app, "Ada", 4), player(app, "Bob", 4)
    gold, _ = spoils.share(blow_of(win(ada))), ada.start(ada.hero, "siege")
    win(bob)
    ada.do("DELETE", f"/heroes/{ada.hero['id']}")
    assert warlord(ada)["waiting"] == gold
    heir = ada.create("Morgan")
    assert warlord(ada)["waiting"] == 0 and ada.sheet(heir)["gold"] == gold


@easy
def test_his_health_is_read_from_one_total_unless_a_crash_left_it_uncounted(app, monkeypatch):
    monkeypatch.setattr(health, "LEAST_HEALTH", 10_000)
    ada, bob = player(app, "Ada", 4), player(app, "Bob", 4)
    blow = blow_of(win(ada))
    with monkeypatch.context() as crash:
        crash.setattr(health, "count_up", lambda *_: None)
        win(bob)
    assert warlord(ada)["health"] == 10_000 - 2 * blow
    win(bob)
    monkeypatch.setattr(health, "_sum", None)
    assert warlord(ada)["health"] == 10_000 - 3 * blow


@easy
@pytest.mark.parametrize("database_url", ["mariadb"], indirect=True)
def test_a_strike_that_is_held_open_keeps_nobody_waiting(app, monkeypatch):
    monkeypatch.setattr(health, "LEAST_HEALTH", 10_000)
    ada, *others = (player(app, name, 4) for name in ("Ada", "Bob", "Cy", "Di"))
    mission, is_held, let_go = nearly_won(ada), Event(), Event()

    def hold(played):
        if played.mission.id == mission["id"]:
            is_held.set()
            assert let_go.wait(60)

    monkeypatch.setitem(hooks.played.subscribers, 1000, hold)
    with ThreadPoolExecutor(1) as pool:
        held = pool.submit(ada.play, mission, "east")
        assert is_held.wait(60)
        try:
            blows = [blow_of(won) for won in at_once([partial(win, each) for each in others])]
            assert warlord(others[0])["health"] == 10_000 - sum(blows) and not held.done()
        finally:
            let_go.set()
    blows.append(blow_of(held.result()))
    assert warlord(ada)["health"] == 10_000 - sum(blows)
    assert sql(app, "SELECT MAX(total) FROM swingy_strikes") == [(sum(blows),)]
