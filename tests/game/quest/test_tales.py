"""The Quest's tales: what the tables hold, and how an answer is shown and played."""

from collections import Counter

import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.relics import RELICS
from swingy_web.game.core.cells import Cells
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.grid import distance
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.options import Options
from swingy_web.game.quest import fortune, rules
from swingy_web.game.quest.dilemma_bots import best_answer
from swingy_web.game.quest.events import Befell
from swingy_web.game.quest.regions import KEYS
from swingy_web.game.quest.tales import TALES, TALES_OF, sequels
from swingy_web.missions import saves
from tests.game.drawn import lucky, unlucky
from tests.game.quest.lands import VALE, Land, hero, told

ASKING = [tale for tale in TALES.values() if tale.choices]
FIELD = (3, 1)
FLASK = "healing-flask"


def asked(tale, *party, **state):
    return Land(VALE, *party, position=FIELD, dilemma=tale, **state)


def answers(land, seat=0):
    return land.seen_by(seat).quest.dilemma.answers


def fates_of(tale):
    ways = [tale, *tale.choices, *(each.risk for each in tale.choices if each.risk)]
    return [fate for way in ways for fate in way.then]


def test_there_are_120_tales_and_40_have_three_answers():
    every = [tale for tales in (*TALES_OF.values(), sequels.TALES) for tale in tales]
    assert len(every) == len(TALES) >= 120
    assert sum(len(tale.choices) == 3 for tale in every) >= 40
    texts = [
        way.text for tale in every for way in (tale, *tale.choices[: 3 - 2 * tale.is_yes_or_no])
    ]
    assert len(set(texts)) == len(texts)


def test_every_class_has_answers_of_its_own_and_so_do_some_relics():
    needs = Counter(need for tale in ASKING for choice in tale.choices for need in choice.needs)
    assert set(needs) <= {*CLASSES, *RELICS}
    assert min(needs[each] for each in CLASSES) >= 4 and len(needs.keys() & RELICS) >= 10


@pytest.mark.parametrize("terrain", [*TALES_OF, "sequels"])
def test_each_tale_keeps_the_rules_of_the_tables(terrain):
    for tale in TALES_OF.get(terrain, sequels.TALES):
        kinds = {fate.kind for fate in fates_of(tale)}
        assert (
            len(tale.id) <= 16 and len(tale.text) <= 140 and bool(tale.then) != bool(tale.choices)
        )
        assert (tale.when == "sequel") == (terrain == "sequels")
        assert tale.choices or not kinds & {"shortcut", "homeward", "secret"}
        assert "ambush" not in kinds or (tale.when != "leaving" and terrain != "village")
        if tale.choices:
            last = tale.choices[-1]
            assert tale.when != "leaving" and len(tale.choices) <= 3
            assert not (last.cost or last.needs or last.risk)
            assert not {"hireling", "secret"} & {fate.kind for fate in last.then}


def test_each_sequel_has_a_cause_and_each_cause_a_sequel():
    caused = {it.what for tale in TALES.values() for it in fates_of(tale) if it.kind == "sequel"}
    assert caused == {tale.id for tale in sequels.TALES}


def test_every_tale_without_a_question_changes_something_and_is_told():
    for tale in TALES.values():
        if not tale.choices:
            land = Land(VALE, hero(gold=50, wounds=30, mana_spent=20), position=FIELD, seen=Cells())
            before = replace(land.state, told=(tale.id,))
            outcome = fortune.tell(land.realm, land.state, 0, tale, Dice(tale.id))
            land.state, land.events = outcome.state, outcome.events
            assert land.state != before and told(land).startswith(tale.text), tale.id


@pytest.mark.parametrize("level", [1, 30])
def test_every_answer_is_played_and_told_whether_it_goes_well_or_ill(level):
    for tale in ASKING:
        for number, choice in enumerate(tale.choices, 1):
            hero_class = choice.needs[0] if choice.needs else "wizard"
            for dice, way in (lucky(), choice), (unlucky(), choice.risk or choice):
                land = asked(tale.id, hero(hero_class, level, gold=5000, pack=(FLASK,)))
                assert answers(land)[number - 1].command in land.view.commands
                land.play(f"answer {number}", dice=dice)
                assert told(land).startswith(way.text) and land.view.quest.dilemma is None
                assert saves.load(saves.dump(land.state), type(land.state)) == land.state


def test_a_hero_with_nothing_left_survives_the_last_answer_of_any_tale():
    for tale in ASKING:
        land = asked(tale.id, hero(wounds=79, mana_spent=40))
        assert answers(land)[-1].command in land.view.commands
        assert land.play("no").view.status == "playing"


def test_an_answer_kills_exactly_when_its_button_says_so():
    for tale in ASKING:
        for wounds in 50, 70, 79:
            start = asked(tale.id, hero(gold=500, wounds=wounds))
            for each in answers(start):
                if not each.barred:
                    land = asked(tale.id, *start.state.party.members).play(each.command)
                    assert (land.view.status == "lost") == ("you die" in each.terms) == each.fatal


def test_every_answers_terms_fit_a_line_of_the_console():
    for tale in ASKING:
        for each in answers(asked(tale.id, hero(level=50, gold=50_000))):
            assert len(each.terms) <= 80 and len(each.label) <= 28, each


def test_a_button_gives_the_figures_that_are_then_played():
    land = asked("dice-game", hero(gold=20))
    assert answers(land)[0].terms == "Costs 15 gold. 50%: +45 gold. Otherwise nothing."
    assert land.play("answer 1", dice=lucky()).hero.gold == 50
    assert asked("dice-game", hero(gold=20)).play("answer 1").hero.gold == 5


@pytest.mark.parametrize(
    ("tale", "number", "party", "why"),
    [
        ("dice-game", 1, [hero(gold=14)], "Needs 15 gold."),
        ("dice-game", 2, [hero()], "Needs an Assassin or the Loaded dice."),
        ("old-soldier", 1, [hero()], "Needs a healing flask."),
        ("black-lake", 1, [hero(wounds=52)], "Needs more than 28 HP."),
        ("black-lake", 2, [hero(mana_spent=17)], "Needs 24 mana."),
        ("sleeper", 1, [hero()] * 4, "Needs room in the party."),
    ],
)
def test_a_barred_answer_says_why_and_is_refused(tale, number, party, why):
    land = asked(tale, *party)
    assert answers(land)[number - 1].barred == why and f"answer {number}" not in land.view.commands
    with pytest.raises(BadInput, match=why):
        land.play(f"answer {number}")


@pytest.mark.parametrize(
    "party",
    [
        [hero("assassin")],
        [hero(), hero("assassin")],
        [hero(pack=("loaded-dice",))],
        [replace(hero(), kit=Kit(worn=("loaded-dice",)))],
    ],
)
def test_a_class_or_a_relic_anywhere_in_the_party_opens_its_answer(party):
    assert "answer 2" in asked("dice-game", *party).view.commands


@pytest.mark.parametrize("command", ["answer 0", "answer 4", "north", "hunt"])
def test_a_question_takes_only_its_answers(command):
    with pytest.raises(BadInput, match="First decide: from “answer 1” to “answer 3”"):
        asked("genie").play(command)


def test_an_answer_needs_a_number_and_a_question():
    for command in "answer", "answer one", "answer 1":
        with pytest.raises(BadInput):
            Land().play(command)


def test_in_co_op_each_player_is_shown_and_pays_their_own_price():
    land = asked("dice-game", hero(gold=0), hero(gold=40, player=1))
    assert answers(land)[0].barred
    land.state = replace(land.state, party=replace(land.state.party, acting=1))
    assert [each.gold for each in land.play("answer 1", seat=1).view.party] == [0, 25]


def test_nothing_done_meanwhile_changes_how_an_answer_goes():
    endings = set()
    for seed in map(str, range(12)):
        party = hero(wounds=5, pack=(FLASK,))
        at_once = asked("knockers", party).play("answer 1", dice=Dice(seed))
        later = asked("knockers", party).play("use healing-flask", "answer 1", dice=Dice(seed))
        assert at_once.events[0] == later.events[0]
        endings.add(later.events[0].ending)
    assert endings == {"lucky", "unlucky"}


def test_a_debt_is_collected_once_and_not_at_once():
    land = asked("moneylender", lurking=0, told=("",) * fortune.MOST_TALES).play("answer 1")
    assert land.hero.gold == 45 and "repayment" not in saves.dump(land.view).decode()
    steps = 0
    while not land.view.quest.dilemma:
        land.play("west" if steps % 2 else "east", dice=lucky())
        steps += 1
    assert (steps, land.view.quest.dilemma.tale) == (fortune.SEQUEL_WAITS, "repayment")
    assert land.play("answer 2").hero.hit_points == 52 and not land.state.sequels


def test_an_omen_waits_for_the_next_battle_and_only_that():
    land = asked("marsh-gas").play("answer 3")
    assert "villains will be marked for 2 turns" in told(land) and land.view.quest.meeting
    assert land.state.lurking == Land().state.lurking
    ours, *theirs = land.play("fight").state.battle.fighters
    assert {each.id for foe in theirs for each in foe.statuses} == {"marked"} and not ours.statuses
    assert land.state.omens == ()
    land = asked("dwarf-forge").play("answer 2").play("hunt", dice=lucky()).play("fight")
    assert [each.id for each in land.state.battle.fighters[0].statuses] == ["shielded"]


def test_a_shortcut_ends_beside_the_goal_and_another_leads_home():
    land = asked("sledge").play("answer 1", dice=lucky())
    assert distance(land.state.position, land.realm.lairs["mountain"]) == 1
    assert asked("sledge").play("answer 2").view.quest.village


def test_a_hireling_joins_and_a_flask_is_given_away():
    assert asked("duellist", hero("king")).play("answer 2").view.party[1].hireling
    land = asked("old-soldier", hero(pack=("healing-elixir", FLASK))).play("answer 1")
    assert land.hero.pack == ("healing-elixir",) and "parts with" in told(land)


def test_a_secret_is_sold_only_while_there_is_one_to_learn():
    assert len(asked("old-soldier", hero(gold=20)).play("answer 2").state.secrets) == 1
    assert answers(asked("old-soldier", hero(gold=20), secrets=KEYS))[1].barred


def test_a_tales_boon_is_offered_only_after_a_won_fight():
    land = asked("black-lake", hero(level=20)).play("answer 1")
    assert land.view.offer is None
    assert land.play("hunt", dice=lucky()).play("auto").view.offer


def test_no_tale_pays_experience_before_the_quest_is_won():
    member = asked("bookmaker").play("answer 3").state.party.members[0]
    assert member.experience == 0 < member.promised


def met_on_a_field(seed, familiar=()):
    land = Land(position=FIELD)
    realm = replace(land.realm, familiar=familiar)
    return fortune.happen(realm, land.state, 0, "landing", Dice(seed)).state.told


def test_tales_not_yet_met_come_first_and_then_any():
    plain = tuple(tale.id for tale in TALES_OF["plain"] if tale.when == "landing")
    seeds = [seed for seed in map(str, range(300)) if met_on_a_field(seed)]
    assert {met_on_a_field(seed, plain[1:]) for seed in seeds} == {plain[:1]}
    assert len({met_on_a_field(seed, plain) for seed in seeds}) > 8
    assert rules.start([hero()], Dice("1"), Options(familiar=plain))[0].familiar == plain
    assert (Befell("bull").tale_met(), Befell("bull", "lucky").tale_met()) == ("bull", None)


def test_walking_to_and_fro_finds_no_tale_that_the_first_round_did_not():
    for seed in map(str, range(12)):
        land, counts = Land(position=FIELD, lurking=0), []
        for step in ["east", "west"] * 10:
            land.state = replace(land.play(step, dice=Dice(seed)).state, dilemma=None, monsters=())
            counts.append(len(land.state.told))
        assert counts[1] == counts[-1]


def test_no_answer_is_the_best_for_every_hero():
    heroes = [
        hero(hero_class, 10, gold, (FLASK,), wounds=wounds, mana_spent=spent)
        for hero_class in ("wizard", "knight", "assassin")
        for gold in (0, 200, 5000)
        for wounds, spent in ((0, 0), (0, 15), (120, 0), (230, 15))
    ]
    for tale in (tale for tale in ASKING if not tale.is_yes_or_no):
        best = (best_answer(asked(tale.id, each).view) for each in heroes)
        first = next(best)
        assert any(each != first for each in best), tale.id


def test_the_careful_bot_answers_by_its_state_and_never_stakes_its_life():
    assert best_answer(asked("jam-judge").view) == "answer 1"
    assert best_answer(asked("jam-judge", hero(wounds=60)).view) == "answer 2"
    assert best_answer(asked("eyrie", hero(wounds=40)).view) == "no"
