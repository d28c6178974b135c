"""What a mission's screen says is at stake is what its ending pays, in every kind and mode."""

from collections import Counter
from itertools import islice

import pytest

from swingy_web.database import clock
from tests.clients import Api, Visitor, words
from tests.database.make_sample import turns_of_a_bot
from tests.quests import VALLEY, seeded, winning
from tests.rows import sql
from tests.together import player, rating, set_out, share, stand, try_challenge, veteran

pytestmark = pytest.mark.usefixtures("quick_hashes")
SEEDS = ["1", "2", "3"]


@pytest.fixture
def database_url(sqlite_url):
    return sqlite_url


@pytest.fixture
def ada(app):
    return player(app, "Ada", level=5)


def page(api, name, mission, more=""):
    visitor = Visitor(api.app)
    visitor.sign_in(name)
    return visitor.read(f"/missions/{mission['id']}{more}")


def figures(mission):
    return {each["name"]: each["amount"] for each in mission["stakes"]["figures"]}


def things(hero):
    return Counter(hero["worn"] + hero["pack"])


def haul(gold, finds):
    return f"{gold:,} gold" + (f" and {finds} find{'s' * (finds > 1)}" if finds else "")


def begin(api, kind, seed, **options):
    with seeded(seed):
        return api.do("POST", f"/heroes/{api.hero['id']}/missions", {"kind": kind, **options})


def until(api, mission, is_wanted, bot="careful"):
    return next(each for each in turns_of_a_bot(api, mission, bot) if is_wanted(each))


def assert_abandoning_costs_what_it_says(api, name, mission):
    own, before = mission["party"][mission["seat"]], page(api, name, mission)
    ended, kept = api.play(mission, "abandon"), api.sheet(api.hero)
    gold, finds = own["gold"] - kept["gold"], (things(own) - things(kept)).total()
    assert gold > 0
    assert f"You lose {haul(gold, finds)}," in before
    assert f"gold {gold:,} finds {finds}" in before
    assert f"You lose {haul(gold, finds)}." in page(api, name, mission)
    assert mission["stakes"]["abandon"] in before
    assert (figures(mission)["gold"], figures(mission)["finds"]) == (gold, finds)
    assert ended["stakes"]["text"].startswith(f"You lose {haul(gold, finds)}.")
    assert kept["experience"] == own["experience"]
    assert ended["party"][mission["seat"]]["gold"] == kept["gold"]


@pytest.mark.parametrize("seed", SEEDS)
@pytest.mark.parametrize("kind", ["escape", "quest", "arena"])
def test_abandoning_costs_what_was_shown(ada, kind, seed):
    mission = until(ada, begin(ada, kind, seed), lambda each: each["tally"]["beaten"])
    assert_abandoning_costs_what_it_says(ada, "Ada", mission)


@pytest.mark.parametrize("seed", SEEDS)
def test_each_of_a_co_op_party_who_leaves_loses_their_own_share(app, ada, seed):
    bob = player(app, "Bob", level=5, gold=300)
    mission = ada.play(set_out(ada, bob, seed=seed), "rumour")
    assert_abandoning_costs_what_it_says(bob, "Bob", bob.show(mission))
    assert "others go on" in bob.show(mission, 1)["stakes"]["abandon"]
    assert "others go on" not in page(ada, "Ada", mission)
    assert_abandoning_costs_what_it_says(ada, "Ada", ada.show(mission))


def test_a_loss_tells_of_the_brought_gold_that_it_gives_back(app):
    bob = player(app, "Bob", level=5, gold=100)
    mission = bob.play(begin(bob, "quest", "1"), "buy healing flask")
    mission = bob.play(mission, "buy healing flask")
    ended = bob.play(mission, "abandon")
    back = bob.sheet(bob.hero)["gold"] - mission["party"][0]["gold"]
    told = f"The {back} gold from home that paid for finds comes back."
    assert back > 0 and told in mission["stakes"]["abandon"] and told in ended["stakes"]["text"]


@pytest.mark.parametrize("kind", ["escape", "quest", "arena"])
def test_a_win_banks_what_was_shown(app, kind):
    ada = player(app, "Ada")
    before = ada.sheet(ada.hero)
    for won in turns_of_a_bot(ada, begin(ada, kind, winning()[0]), "careful"):
        if "cash out" in won["commands"] and won["tally"]["finds"]:
            won = ada.play(won, "cash out")
            break
    after = ada.sheet(ada.hero)
    assert won["status"] == "won"
    assert f"You bank {haul(after['gold'], things(after).total())}." in page(ada, "Ada", won)
    assert won["stakes"]["text"] == f"You bank {haul(after['gold'], things(after).total())}."
    assert figures(won)["experience"] == after["experience"] - before["experience"]
    (entry,) = ada.get(f"/hall-of-fame?kind={kind}")["entries"]
    assert figures(won)["score"] == entry["score"]


@pytest.mark.parametrize("seed", SEEDS)
def test_a_defeat_names_the_gold_that_it_took(ada, seed):
    mission = begin(ada, "arena", seed)
    while (after := ada.play(mission, "auto" if mission["battle"] else "fight"))["commands"]:
        mission = after
    own, kept = mission["party"][0], ada.sheet(ada.hero)
    assert (after["status"], own["gold"] > 0, kept["gold"]) == ("lost", True, 0)
    assert f"You lose {own['gold']:,} gold" in page(ada, "Ada", after)
    assert len(after["tally"]["lost"]["finds"]) == things(own).total()


def test_a_siege_pays_what_abandon_promised(ada):
    before = ada.sheet(ada.hero)
    mission = until(ada, begin(ada, "siege", "1"), lambda each: each["siege"]["wave"] == 2)
    promise = page(ada, "Ada", mission)
    ended, after = ada.play(mission, "abandon"), ada.sheet(ada.hero)
    experience, gold = after["experience"] - before["experience"], after["gold"]
    assert gold and f"cleared: {experience:,} experience and {gold:,} gold" in promise
    assert (figures(mission)["XP"], figures(mission)["gold"]) == (experience, gold)
    assert f"pay {gold:,} gold" in ended["stakes"]["text"]
    assert figures(ended)["experience"] == experience


@pytest.mark.parametrize("seed", SEEDS)
def test_fleeing_a_bout_costs_what_was_shown(ada, seed):
    for attempt in range(20):  # The party may fall before it gets away, which costs everything.
        mission = after = ada.play(begin(ada, "arena", f"{seed}/{attempt}"), "auto")
        if after["status"] == "playing":
            after = ada.play(after, "fight")
        while after["battle"]:
            mission, shown = after, page(ada, "Ada", after)
            after = ada.play(mission, "flee")
        if after["status"] == "playing":
            break
    paid = mission["party"][0]["gold"] - after["party"][0]["gold"]
    assert paid and f"Costs half the gold: {paid}" in shown
    assert mission["stakes"]["flee"] == f"Costs half the gold: {paid}"


def test_an_own_map_stakes_nothing_and_leaves_the_record_as_it_was(ada, visitor):
    visitor.sign_in("Ada")
    before, (seed, commands) = ada.sheet(ada.hero), winning(5, map_text=VALLEY)

    def record():
        return visitor.read(f"/heroes/{before['id']}").count("Played 1")

    mission = begin(ada, "quest", seed, map_text=VALLEY)
    shown = page(ada, "Ada", mission)
    for command in commands:
        mission = ada.play(mission, command)
    assert (mission["status"], ada.sheet(before), record()) == ("won", before, 0)
    assert "nothing is at stake" in shown and "lose" not in shown
    assert "nothing is banked" in mission["stakes"]["text"]
    ada.play(begin(ada, "quest", seed), "abandon")
    assert record() == 1


@pytest.mark.parametrize(
    ("case", "said"),
    [("ranked", "one ranked try"), ("practice", "practice try"), ("late", "past midnight")],
)
@pytest.mark.parametrize("wins", [True, False])
def test_a_daily_says_whether_it_counts(app, ada, let_pass, case, said, wins):
    let_pass(20_000 * clock.DAY - clock.now())
    sql(app, "UPDATE swingy_settings SET value = 'known' WHERE name = 'secret_key'")
    if case == "practice":
        ada.play(ada.do("POST", "/daily"), "abandon")
    with seeded("1"):
        mission = ada.do("POST", "/daily")
    let_pass(clock.DAY * (case == "late"))
    assert said in page(ada, "Ada", mission)
    assert said in ada.show(mission)["stakes"]["abandon"]
    *_, ended = turns_of_a_bot(ada, mission, "careful") if wins else [ada.play(mission, "abandon")]
    assert (ended["status"] == "won") == wins

    let_pass(2 * clock.DAY)  # The ending stays as it was judged.
    ranked = sql(app, "SELECT id FROM swingy_fame WHERE kind = 'daily'") != []
    assert ranked == (wins and case == "ranked") == ("counts" in ended["stakes"]["text"])
    assert ("not ranked" in page(ada, "Ada", mission)) == (case != "ranked")
    assert ada.show(mission)["tally"]["ranked"] == (case == "ranked")


@pytest.mark.parametrize("command", ["abandon", "auto"])
@pytest.mark.parametrize("seed", SEEDS)
def test_a_challenge_moves_the_rating_that_was_shown_and_tells_each_side(app, seed, command):
    ada, bob = veteran(app, "Ada"), veteran(app, "Bob")
    with seeded(seed):
        stand(bob)
        sql(app, "UPDATE swingy_ratings SET rating = 1200")
        mission = try_challenge(ada, "Bob").json
    offer = page(ada, "Ada", mission)
    ended = ada.play(mission, command)
    moved, won = rating(ada) - 1000, ended["status"] == "won"
    assert f"rating to {'win' if won else 'lose'} {abs(moved)}" in offer
    assert "costs you 8 rating" in offer and moved == (24 if won else -8)

    mine, theirs = ("gain", "lose") if won else ("lose", "gain")
    assert ended["stakes"]["text"] == f"You {mine} {abs(moved)} rating."
    replay = page(bob, "Bob", ended, f"/replay?turn={ended['turn']}")
    assert f"You {theirs} {abs(moved)} rating." in replay
    assert ("Merlin has beaten your party" if won else "Your party holds the sand") in replay
    assert not any(each in replay for each in ("You have fallen", "is yours", "You give up"))
    assert ada.show(mission, 0)["stakes"] == mission["stakes"]


def test_a_watcher_is_told_of_the_hero_and_not_of_themselves(app, ada):
    mission = begin(ada, "arena", "1")
    link = share(ada, mission)
    while mission["status"] == "playing":
        mission = ada.play(mission, "auto")
    seen = Visitor(app).read(link)
    assert "Merlin has fallen" in seen and "Merlin loses" in seen
    assert "You have fallen" not in seen and "You lose" not in seen
    assert "You have fallen" in page(ada, "Ada", mission, f"/replay?turn={mission['turn']}")


def test_a_turn_brings_the_new_price_of_abandoning(visitor):
    with seeded("1"):
        mission = visitor.start(kind="quest")
    assert "You lose 45 gold," in visitor.read(mission)
    bought = visitor.play(mission, 0, "buy healing flask", htmx=True)
    assert "You lose 15 gold and 1 find," in words(bought)


def test_a_sieges_replay_never_pairs_one_turns_field_with_anothers_events(app, ada):
    turns = [begin(ada, "siege", "1")]
    turns += islice(turns_of_a_bot(ada, turns[0], "careful"), 21)
    link = share(ada, turns[0])
    for turn in 8, 13, 21:
        shown = Api(app).get(f"{link}/turns/{turn}")
        assert shown["siege"] == turns[shown["view_turn"]]["siege"]
        assert shown["view_turn"] == (8 if turn == 13 else turn)
    assert "Turn 8 of 21" in page(ada, "Ada", turns[0], "/replay?turn=13")
