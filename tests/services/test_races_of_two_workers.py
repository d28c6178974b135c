"""Co-op turns, ratings and the daily's midnight, raced through two workers on one MariaDB."""

from functools import partial, reduce
from itertools import count, permutations

import pytest
from flask import current_app, g

from swingy_web.database import clock
from tests.clients import PASSWORD, at_once
from tests.rows import assert_the_ledger_agrees, every_row
from tests.together import into_battle, player, rating, set_out, stand, try_challenge, veteran

pytestmark = [
    pytest.mark.usefixtures("quick_hashes"),
    pytest.mark.parametrize("database_url", ["mariadb"], indirect=True),
]


@pytest.fixture
def workers(app, make_app):
    return app, make_app()


def on_both(workers, api, mission, command):
    return [partial(api.on(worker).try_play, mission, command) for worker in workers]


def statuses(calls):
    return sorted(reply.status_code for reply in at_once(calls))


def test_of_a_partys_orders_for_one_turn_exactly_one_counts(app, workers):
    party = [player(app, name, 5, gold=300) for name in ("Ada", "Bob", "Cy")]
    quest = set_out(*party)
    for turn in range(1, 5):
        calls = [c for api in party for c in on_both(workers, api, quest, "buy healing flask")]
        assert statuses(calls) == [200] + [409] * 5
        quest = party[0].show(quest)
        assert quest["turn"] == turn
    assert sum(each["pack"].count("healing-flask") for each in quest["party"]) == 4
    assert [row["turn"] for row in every_row(app)["turns"]] == [0, 1, 2, 3, 4]
    for api in party:
        assert_the_ledger_agrees(app, api.sheet(api.hero))


def test_a_battle_that_all_give_orders_in_at_once_is_logged_once(app, workers):
    ada, bob = (player(app, name, 5) for name in ("Ada", "Bob"))
    quest = into_battle(ada, set_out(ada, bob))
    while quest["battle"]:
        calls = [call for api in (ada, bob) for call in on_both(workers, api, quest, "light")]
        answered, before = statuses(calls), quest["turn"]
        assert answered[0] == 200 and set(answered[1:]) <= {409, 422}
        quest = ada.show(quest)
        assert quest["turn"] == before + 1
    assert len(every_row(app)["turns"]) == quest["turn"] + 1
    for api in ada, bob:
        assert_the_ledger_agrees(app, api.sheet(api.hero))


def test_challenges_that_end_at_once_are_each_paid_once(app, workers):
    rivals = {name: veteran(app, name) for name in ("Ada", "Bob", "Cy", "Di")}
    for api in rivals.values():
        stand(api)
    # Pairs lock the same two ratings from opposite sides, and a ring locks all four.
    rounds = [order for order in permutations(rivals) if all(map(str.__ne__, order, rivals))]
    for opponents in rounds[:3]:
        starts = [
            partial(try_challenge, api.on(workers[n % 2]), name, api.hero)
            for n, (api, name) in enumerate(zip(rivals.values(), opponents, strict=True))
        ]
        fights = zip(rivals.values(), at_once(starts), strict=True)
        calls = [
            call for api, begun in fights for call in on_both(workers, api, begun.json, "auto")
        ]
        assert statuses(calls) == [200] * 4 + [409] * 4
    assert sum(map(rating, rivals.values())) == 4000
    for api in rivals.values():
        moved = [each["points"] for each in api.get("/challenges")["outcomes"]]
        assert len(moved) == 6 and any(moved) and rating(api) == 1000 + sum(moved)


def test_a_challenge_that_ends_as_its_hero_is_deleted_is_paid_once(app, workers):
    ada, bob = veteran(app, "Ada"), veteran(app, "Bob")
    stand(ada)
    fight = try_challenge(bob, "Ada").json
    gone = partial(bob.on(workers[1]).send, "DELETE", "/me", {"password": PASSWORD})
    played, deleted = at_once([partial(bob.try_play, fight, "abandon"), gone])
    assert played.status_code in (200, 401, 404, 409) and deleted.status_code == 204
    assert rating(ada) == 1016


def test_starts_on_both_sides_of_midnight_give_one_first_try_a_day(app, workers, monkeypatch):
    ada, midnight = player(app, "Ada"), (clock.now() // clock.DAY + 1) * clock.DAY
    # The workers' clocks disagree, so each start falls on whichever day its worker is in.
    monkeypatch.setattr(clock, "now", lambda: midnight - (current_app == workers[0]))
    calls = [partial(ada.on(worker).send, "POST", "/daily") for worker in workers * 3]
    replies = at_once(calls)
    assert len({reply.json["id"] for reply in replies}) == 2
    tries = sorted((row["day"], row["attempt"]) for row in every_row(app)["dailies"])
    assert tries == [(midnight // clock.DAY - 1, 1), (midnight // clock.DAY, 1)]


def test_a_daily_won_as_midnight_strikes_is_never_filed_under_the_next_day(
    app, workers, monkeypatch, easy_escapes
):
    day = clock.now() // clock.DAY
    midnight, ranked = (day + 1) * clock.DAY, []

    def strikes_after(readings):
        return midnight - 1 if next(g.setdefault("readings", count())) < readings else midnight

    runners = [player(app, f"Runner {n}") for n in range(20)]
    tries = [
        (api, reduce(api.play, ["east", "fight"], api.do("POST", "/daily"))) for api in runners
    ]
    # Midnight comes one reading of the clock later for each player, so it falls on every step.
    for readings, (api, mission) in enumerate(tries):
        monkeypatch.setattr(clock, "now", partial(strikes_after, readings))
        assert statuses(on_both(workers, api, mission, "east")) == [200, 409]
        monkeypatch.setattr(clock, "now", lambda: midnight)
        (earlier,) = api.get("/daily")["earlier"]
        assert earlier["status"] == "won"
        ranked.append(earlier["ranked"])
    assert not ranked[0] and ranked[-1]
    assert [row["period"] for row in every_row(app)["fame"]] == [f"d{day}"] * sum(ranked)
