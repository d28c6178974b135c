"""Three bounties a day are banked by missions that pay off, and each pays once."""

from functools import partial

import pytest

from swingy_web.bounties import service as bounties
from swingy_web.database import clock, fast_path
from swingy_web.game import bounties as rules
from swingy_web.heroes import ledger
from tests.clients import PASSWORD, at_once
from tests.returning import A_MONDAY, nearly_won, paid, win, win_at_once
from tests.returning import easy_wins as easy_wins
from tests.rows import assert_the_ledger_agrees, endow, every_row, sql
from tests.together import player, set_out, sqlite_only

pytestmark = pytest.mark.usefixtures("quick_hashes", "app", "easy_wins")
PAY = rules.pay(4)


@pytest.fixture(autouse=True)
def on_a_monday(let_pass):
    let_pass(A_MONDAY - clock.now())


@pytest.fixture
def deal(monkeypatch):
    """From now on everyone is dealt these."""

    def fix(*ids):
        monkeypatch.setattr(rules, "deal", lambda *_: [rules.BOUNTIES[each] for each in ids])

    fix("tiptoe", "big-bag", "landmarks")
    return fix


def hunter(app, name="Ada", **options):
    api = player(app, name, level=4, **options)
    api.get("/town")
    return api


def progress(api):
    return {it["id"]: (it["progress"], it["carried"]) for it in api.get("/town")["bounties"]}


def test_they_wait_for_a_first_fight_and_two_tabs_see_one_deal(app):
    assert player(app, "Bob").get("/town")["bounties"] == []
    ada = player(app, "Ada", level=4)
    first, second = at_once([partial(ada.get, "/town")] * 2)
    assert first["bounties"] == second["bounties"] and len(every_row(app)["bounties"]) == 3


def test_a_win_pays_through_the_ledger_once_and_says_so(app, make_app, deal, visitor):
    ada = hunter(app)
    mission = nearly_won(ada)
    assert progress(ada)["big-bag"] == (0, 1)
    win_at_once(app, make_app(), (ada, mission))
    line = f"Bounty paid, {PAY} gold: Escape with one fight a belt."
    assert line in ada.show(mission)["aftermath"]
    visitor.sign_in()
    assert line in visitor.read(f"/missions/{mission['id']}")
    assert f"Paid {PAY}" in visitor.read("/town")
    assert not any("paid" in each for each in win(ada)["aftermath"])
    assert paid(app, "bounty") == [(ada.hero["id"], PAY)]
    assert_the_ledger_agrees(app, ada.sheet(ada.hero))


def test_two_heroes_who_win_at_once_share_one_bounty(app, make_app, deal):
    ada = hunter(app)
    endow(app, other := ada.create("Morgan"), 4)
    tries = [(ada, nearly_won(ada, hero)) for hero in (ada.hero, other)]
    win_at_once(app, make_app(), *tries)
    assert len(paid(app, "bounty")) == 1


@sqlite_only
def test_starting_again_gains_nothing(app, deal):
    ada = hunter(app)
    ada.play(nearly_won(ada), "abandon")
    assert progress(ada)["big-bag"] == (0, 0)
    win(ada), win(ada)
    assert progress(ada)["big-bag"] == (1, 0)


@sqlite_only
def test_neither_the_daily_nor_a_quick_siege_counts(app, deal):
    deal("tiptoe", "criticals", "rampart")
    ada = hunter(app)
    ada.rush(ada.do("POST", "/daily"))
    ada.play(ada.start(ada.hero, "siege"), "abandon")
    assert set(progress(ada).values()) == {(0, 0)}


@sqlite_only
def test_a_siege_banks_however_it_ends(app, deal):
    deal("rampart")
    ada = hunter(app)
    siege = ada.start(ada.hero, "siege")
    sql(app, "UPDATE swingy_missions SET feats = 'rampart:40'")
    ada.play(siege, "abandon")
    assert paid(app, "bounty") == [(ada.hero["id"], PAY)]


@sqlite_only
def test_an_abandoned_party_banks_nothing_but_carries_for_each_player(app, deal):
    ada, bob = hunter(app), hunter(app, "Bob")
    quest = set_out(ada, bob)
    sql(app, "UPDATE swingy_missions SET feats = 'landmarks:2'")
    assert progress(ada)["landmarks"] == progress(bob)["landmarks"] == (0, 2)
    bob.play(quest, "abandon")
    assert progress(bob)["landmarks"] == (0, 0) and paid(app, "bounty") == []


def test_a_mission_counts_for_the_day_on_which_it_ends(app, make_app, deal, let_pass):
    ada = hunter(app)
    let_pass(clock.DAY - 1)
    mission = nearly_won(ada)
    let_pass(1)
    win_at_once(app, make_app(), (ada, mission))
    days = [row["day"] for row in every_row(app)["bounties"] if row["paid"]]
    assert days == [A_MONDAY // clock.DAY + 1]
    let_pass(30 * clock.DAY)
    win(ada)
    assert paid(app, "bounty") == [(ada.hero["id"], PAY)] * 2


def test_a_crash_while_paying_leaves_the_turn_to_be_played_again(app, deal, monkeypatch):
    ada = hunter(app)
    mission, before = nearly_won(ada), every_row(app)
    with monkeypatch.context() as crash:
        crash.setattr(ledger, "_record", lambda *_: 1 / 0)
        assert ada.try_play(mission, "east").status_code == 500
    assert every_row(app) == before
    ada.play(mission, "east")
    assert paid(app, "bounty") == [(ada.hero["id"], PAY)]


@pytest.mark.parametrize("has_looked", [True, False])
def test_what_a_guest_was_paid_is_not_paid_to_their_account_again(app, deal, has_looked):
    ada, guest = player(app, "Ada", level=4), hunter(app, "Cy", guest=True)
    if has_looked:
        ada.get("/town")
    win(guest)
    guest.sign_in("Ada")
    win(ada)
    assert paid(app, "bounty") == [(guest.hero["id"], PAY)]
    assert progress(ada)["tiptoe"] == (1, 0)


def test_deleting_the_hero_reopens_nothing_and_an_account_takes_its_bounties(app, deal):
    ada = hunter(app)
    win(ada)
    ada.do("DELETE", f"/heroes/{ada.hero['id']}")
    endow(app, heir := ada.create("Morgan"), 4)
    win(ada, heir)
    assert paid(app, "bounty") == []
    ada.do("DELETE", "/me", {"password": PASSWORD})
    assert every_row(app)["bounties"] == []


@sqlite_only
def test_no_turn_but_the_last_touches_the_bounties_or_the_warlord(app, deal, monkeypatch):
    ada, sent = hunter(app), []
    mission = ada.start(ada.hero)
    send = fast_path._send

    def traced(connection, statements):
        connection.connection.set_trace_callback(sent.append)
        return send(connection, statements)

    monkeypatch.setattr(fast_path, "_send", traced)
    mission = ada.play(ada.play(mission, "east"), "fight")
    assert any("big-bag:1" in each for each in sent)
    assert not any("swingy_bounties" in each or "swingy_strikes" in each for each in sent)
    ada.play(mission, "east")
    assert any("swingy_bounties" in each for each in sent)


@sqlite_only
def test_the_next_step_points_to_a_bounty_once_all_else_is_done(app, deal):
    ada = hunter(app, guest=True)
    sql(app, "UPDATE swingy_heroes SET experience = 1")
    for kind in "escape", "quest", "arena", "siege":
        ada.play(ada.start(ada.hero, kind), "abandon")
    assert ada.get("/town")["next"].endswith("There is a bounty: Escape with one fight a belt.")


def test_only_the_latest_days_are_kept_and_a_clock_that_jumps_pays_nothing_twice(
    app, deal, let_pass, monkeypatch
):
    monkeypatch.setattr(bounties, "KEPT_DAYS", 3)
    ada = hunter(app)
    for _ in range(4):
        let_pass(clock.DAY)
        ada.get("/town")
    win(ada)
    today, once = clock.now() // clock.DAY, paid(app, "bounty")
    assert {row["day"] for row in every_row(app)["bounties"]} == {today - 2, today - 1, today}
    let_pass(100 * clock.DAY)
    ada.get("/town")
    let_pass(-100 * clock.DAY)
    ada.get("/town")
    win(ada)
    assert once and paid(app, "bounty") == once
