from collections import Counter
from itertools import product
from statistics import fmean

import pytest
from msgspec import json

from swingy_web.errors import BadInput
from swingy_web.game.arena.bands import BANDS
from swingy_web.game.arena.bouts import draw
from swingy_web.game.arena.state import Arena
from swingy_web.game.battle.state import line_up
from swingy_web.game.battle.strength import toll
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.foes import classics
from swingy_web.game.content.items import ITEMS
from swingy_web.game.content.villains import VILLAINS, Foe
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Found
from swingy_web.game.core.heroes import stats_of
from swingy_web.game.core.kit import PACK_SIZE
from swingy_web.game.core.party import spoils
from swingy_web.game.core.party.state import Party
from swingy_web.game.kinds import EVENTS
from swingy_web.game.narration.cast import sentence
from swingy_web.missions import saves
from swingy_web.missions.saves import Entry, Record
from tests.game.drawn import lucky, unlucky
from tests.game.fought import Even, Staged, hero

TRIO = "alchemist ranger assassin"


@pytest.mark.parametrize(("heroes", "hired"), [(1, 2), (2, 1), (3, 0), (4, 0)])
def test_hirelings_fill_the_party_to_three(heroes, hired):
    party = Staged([hero("king", level=5)] * heroes).view.party
    assert [bool(each.hireling) for each in party] == [False] * heroes + [True] * hired
    assert {each.level for each in party} == {5}


def test_a_hirelings_stats_are_rolled_around_those_of_their_class():
    hirelings = [Staged("king", seed=str(seed)).view.party[1] for seed in range(30)]
    rolls = {each.max_hit_points / stats_of(each.hero_class, 1).hit_points for each in hirelings}
    assert 0.79 < min(rolls) < 0.9 and 1.1 < max(rolls) < 1.21


def test_a_hireling_is_rolled_again_three_times_and_a_reload_renews_nothing():
    arena, reloaded = Staged("king"), Staged("king").play("reroll 3")
    rolled = [arena.view.party[1], *(arena.play("reroll 2").view.party[1] for _ in range(3))]
    assert [each.rerolls for each in rolled] == [3, 2, 1, 0]
    assert len({(each.attack, each.max_hit_points) for each in rolled}) == 4
    assert reloaded.play("reroll 2").view.party[1].max_hit_points == rolled[1].max_hit_points
    for command in "reroll 2", "reroll 1", "reroll 9":
        with pytest.raises(BadInput, match="rolled again"):
            arena.play(command)


def test_nobody_is_rolled_or_hired_after_the_first_bout_has_begun():
    arena = Staged([hero("king", pack=("hirelings-contract", "smoke-bomb"))])
    arena.play("fight", "use smoke")
    for command in "reroll", "hire":
        with pytest.raises(BadInput):
            arena.play(command)


def test_a_contract_brings_a_fourth_and_no_fifth():
    arena = Staged([hero("king", pack=("hirelings-contract",) * 2)]).play("hire")
    assert (len(arena.view.party), arena.view.party[0].pack) == (4, ("hirelings-contract",))
    for refused in arena, Staged("king"):
        with pytest.raises(BadInput):
            refused.play("hire")


def test_a_won_bout_pays_and_wounds_last_into_the_next():
    arena = Staged(TRIO, "ghost").play("auto", dice=Even())
    view = arena.view
    assert (view.status, view.arena.bout, view.battle) == ("playing", 2, None)
    assert [each.experience for each in view.party] == [166 // 2] * 3
    assert view.party[0].hit_points < 90
    assert sum(each.gold for each in view.party) == view.tally.gold == 5 + 18


@pytest.mark.parametrize(("rounds", "experience"), [(0, 83), (1, 166), (2, 249), (3, 282)])
def test_a_simulated_bout_pays_more_for_each_round_commanded(rounds, experience):
    arena = Staged(TRIO, "ghost").play("fight", *["defend"] * 3 * rounds, "auto", dice=Even())
    assert [each.experience for each in arena.view.party] == [experience] * 3


def test_cashing_out_adds_half_again_but_needs_a_bout_won():
    arena = Staged(TRIO, "demon")
    with pytest.raises(BadInput, match="Win a bout first"):
        arena.play("cash out")
    view = arena.play("auto", "cash out").view
    assert (view.status, [each.experience for each in view.party]) == ("won", [75 + 37] * 3)


@pytest.mark.parametrize(("command", "status"), [("auto", "lost"), ("abandon", "abandoned")])
def test_death_and_abandoning_cost_the_finds_and_nothing_else(command, status):
    own = hero(
        "wizard", gold=50, found_gold=20, pack=("felt-hood", "mana-flask"), finds=("felt-hood",)
    )
    arena = Staged([own], "dragon dragon", bout=2).play(command)
    view = arena.view
    assert (view.status, view.commands, view.tally.score) == (status, (), 0)
    assert (view.party[0].gold, view.party[0].pack) == (30, ("mana-flask",))
    with pytest.raises(BadInput, match="over"):
        arena.play("fight")


def test_fleeing_costs_half_of_the_winnings_and_does_not_win_the_bout():
    arena = Staged([hero("wizard", gold=100, found_gold=40)], "demon", bout=2)
    view = arena.play("fight", "flee", dice=Even()).view
    assert (view.arena.bout, view.party[0].gold, view.tally.gold) == (2, 80, 20)
    assert view.party[0].experience == 0


def test_nothing_is_said_of_a_fine_when_there_are_no_winnings():
    assert "The crowd jeers." in Staged("wizard", "demon").play("fight", "flee", dice=Even()).told


def test_a_villain_who_changed_sides_is_not_said_to_fall():
    arena = Staged("king", "skeleton").play("fight", "special", dice=Even(from_percent=1))
    assert arena.view.arena.bout == 2
    assert not [line for line in arena.told if "falls" in line]


@pytest.mark.parametrize("level", [1, 10, 50])
def test_bands_are_random_and_grow_harder(level):
    party = Party((hero("knight", level), hero("king", level), hero("ranger", level)))
    drawn = [[draw(party, bout, Dice(seed)) for seed in "abcdef"] for bout in (1, 3, 5, 7, 9)]
    tolls = [fmean(toll(line_up(party.members, b.enemies).fighters) for b in row) for row in drawn]
    assert tolls == sorted(tolls)
    assert len({bout.band for row in drawn for bout in row}) > 6


def test_a_low_hero_is_paid_at_no_higher_a_rank_than_they_would_meet():
    party = Party((hero("king", level=10), hero("wizard")))
    outcome = spoils.reward(party, [Foe("ghost", 3)], unlucky())
    assert [each.earned for each in outcome.state.members] == [272, 250]


def test_villains_follow_the_highest_level():
    band = Staged([hero("wizard"), hero("king", level=30)]).view.arena.villains
    assert max(each.rank for each in band) >= 4


def test_gold_is_split_evenly_and_drops_go_round_the_heroes():
    party = Staged("wizard king").state.party
    shares = [each.kit.gold for each in spoils.share_gold(party, 11).state.members]
    assert shares == [6, 5, 0]
    for _ in range(2):
        party = spoils.reward(party, [Foe("goblin")] * 3, lucky()).state
    assert [offer.seat for offer in party.offers] == [0, 1, 0, 1, 0, 1]


def test_hirelings_keep_up_with_the_partys_level():
    party = spoils.reward(Staged("wizard").state.party, [Foe("dragon")] * 3, unlucky()).state
    assert [each.level for each in party.members] == [2, 2, 2]


def test_stronger_villains_drop_better_things():
    def mean_price(foe):
        party = Party((hero("king"),))
        happened = spoils.reward(party, [foe] * 200, Dice("drops")).events
        return fmean(ITEMS[each.item].price for each in happened if isinstance(each, Found))

    prices = [mean_price(foe) for foe in (Foe("demon"), Foe("superbat"), Foe("superbat", 5))]
    assert prices[0] * 4 < prices[1] * 2 < prices[2]


def test_every_event_has_a_sentence():
    assert set(EVENTS) <= set(sentence.registry)


GUESSES = [
    "light 7", "heal 4", "special 2", "annoy 0", "use healing flask 2", "wear dagger 2", "wear",
    "keep", "leave", "cash out", "hire", "reroll 2", "fight", "flee", "north", "travel 1 1",
    "drop felt hood", "use scroll", "use smoke", "buy dagger", "sell felt hood", "remove dagger",
]  # fmt: skip


def holdings(arena):
    """Drops that wait for an answer included."""
    party = arena.state.party
    return sum(
        (each.kit.holdings() for each in party.members), Counter(o.item for o in party.offers)
    )


def change_told_by(arena):
    change = Counter(each.item for each in arena.of_type("Found"))
    change.subtract(each.item for each in arena.of_type("Used"))
    change.subtract(each.item for each in arena.of_type("Handled") if each.how in ("leave", "drop"))
    change["gold"] += sum(each.gold for each in arena.of_type("Looted"))
    change["gold"] += sum(each.prize for each in arena.of_type("Cheered"))
    change["gold"] -= sum(each.gold for each in arena.of_type("Jeered") + arena.of_type("Robbed"))
    return change


def test_in_random_play_listed_commands_work_saves_load_and_nothing_is_doubled_or_lost():
    endings, met = Counter(), set()
    for seed in range(40):
        dice = Dice(f"arena {seed}")
        party = [
            hero(
                dice.pick(list(CLASSES)),
                dice.pick([1, 2, 12]),
                gold=9,
                pack=tuple(
                    sorted(dice.pick(list(ITEMS)) for _ in range(dice.pick([2, PACK_SIZE])))
                ),
            )
            for _ in range(dice.between(1, 4))
        ]
        arena = Staged(party, seed=str(seed))
        while (view := arena.view).status == "playing":
            before, held = arena.state, holdings(arena)
            saved = json.encode(before)
            listed = [each for each in view.commands if each != "abandon"]
            command = dice.pick(dice.pick([listed, listed, listed, GUESSES, ["auto"]]))
            try:
                arena.play(command)
            except BadInput:
                assert command not in view.commands
                continue
            finally:
                assert json.encode(before) == saved
            held.update(change_told_by(arena))
            assert held == holdings(arena), command
            assert all(len(each.pack) <= PACK_SIZE and each.gold >= 0 for each in arena.view.party)
            assert all(0 <= each.hit_points <= each.max_hit_points for each in arena.view.party)
            assert saves.load(saves.dump(arena.state), Arena) == arena.state
            record = Record(arena.events, arena.view)
            assert saves.entry(saves.dump(record), "arena") == Entry(record.events, record.view)
            assert all(line[0].isupper() and line[-1] in ".!" for line in arena.told)
            met.update(enemy.foe.kind for enemy in arena.state.bout.enemies)
        endings[view.status] += 1
    assert endings.keys() == {"won", "lost"}
    assert met >= {each.id for each in classics.VILLAINS}


def test_every_band_is_drawn_and_no_villain_comes_before_its_level():
    drawn = set()
    for level in range(1, 51):
        party = Party((hero("knight", level),) * 3)
        for number, seed in product(range(1, 9), range(2)):
            bout = draw(party, number, Dice(f"{level} {number} {seed}"))
            assert all(VILLAINS[each.foe.kind].from_level <= level for each in bout.enemies)
            drawn.add(bout.band)
    assert drawn == set(BANDS)
