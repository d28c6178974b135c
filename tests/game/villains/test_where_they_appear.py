"""Which villains a Quest and the Arena bring, and what is said of them."""

from collections import defaultdict
from statistics import fmean

import pytest
from msgspec.structs import replace

from swingy_web.game.arena.bands import CHAMPIONS
from swingy_web.game.arena.bouts import draw
from swingy_web.game.battle import turns
from swingy_web.game.battle.strength import rating_for
from swingy_web.game.battle.view import battle_view
from swingy_web.game.bots.battle import best_move
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.guardians import GUARDIANS, KEEPERS
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import MOST_FLASKS, Member
from swingy_web.game.core.options import Options
from swingy_web.game.core.party.state import Party
from swingy_web.game.kinds import parse
from swingy_web.game.narration.sentences import tell
from swingy_web.game.quest import bands, narration, rules
from swingy_web.game.quest.regions import REGIONS
from tests.game.fought import NAMES, Staged, hero
from tests.game.quest.lands import Land

LESSER = [each for each in VILLAINS.values() if not each.boss]
NINE = [kind for kinds in KEEPERS.values() for kind in kinds]


@pytest.mark.parametrize("map_text", [None, ".....\n" * 5], ids=["grown", "drawn"])
def test_a_quest_draws_its_three_guardians_from_the_nine(map_text):
    options = Options(map_text=map_text)
    realms = [rules.start([hero("king")], Dice(str(n)), options)[0] for n in range(25)]
    assert all(len(set(each.keepers.values())) == 3 for each in realms)
    assert {kind for each in realms for kind in each.keepers.values()} == set(NINE)
    assert len(NINE) == 9


def told(land):
    return " ".join(line.text for line in tell(land.events, NAMES, land.view.party))


@pytest.mark.parametrize("kind", NINE)
def test_rumour_goal_token_and_prose_follow_the_guardian(kind):
    guardian = GUARDIANS[kind]
    land = Land(keys=tuple(key for key in KEEPERS if key != guardian.post))
    land.realm = replace(land.realm, keepers={guardian.post: kind})
    lair = x, y = land.realm.lairs[guardian.post]
    heard = told(land.play("rumour"))
    assert any(each.split("{way}")[0] in heard for each in guardian.rumours)
    assert guardian.title.removeprefix("The ") in narration.goal(land.view)
    while land.state.position != lair:
        land.play(f"travel {x} {y}")
    assert guardian.greeting in told(land)
    assert (kind, VILLAINS[kind].letter) in [(it.kind, it.letter) for it in land.view.map.things]
    land.play("fight")
    chief = replace(land.state.battle.fighters[1], hit_points=1, risen=True)
    battle = replace(land.state.battle, fighters=(land.state.battle.fighters[0], chief))
    land.state = replace(land.state, battle=battle)
    assert guardian.defeat in told(land.play("light"))


def test_a_quest_that_drew_no_guardians_keeps_those_that_it_had():
    land = Land().play("travel 0 0")
    meeting = land.view.quest.meeting
    assert (meeting.villains[0].kind, narration.title(meeting)) == ("goblin", "The Goblin Queen")


@pytest.mark.parametrize(
    "villain", [it for it in LESSER if it.from_level > 1], ids=lambda it: it.id
)
def test_a_kind_comes_at_its_level_and_no_sooner_in_the_quest_and_the_arena(villain):
    def met(level):
        dice, party = Dice(villain.id), Party((hero("king", level),) * 3)
        wilds = [terrain for terrain, region in REGIONS.items() if region.villains]
        natives = [bands.native(terrain, level, dice) for terrain in wilds * 20]
        bouts = (draw(party, 2 + n % 3, dice) for n in range(120 if level == first else 3))
        return (
            any(it.foe.kind == villain.id for kind in natives for it in bands.pack(kind, party)),
            any(it.foe.kind == villain.id for bout in bouts for it in bout.enemies),
        )

    first = villain.from_level
    assert (met(first - 1), met(first)) == ((False, False), (True, True))


def test_a_healer_brings_a_patient_even_against_a_lone_hero():
    band = bands.pack("hedge-witch", Party((hero("king", 10),)))
    assert [each.foe.kind for each in band] == ["hedge-witch", "wolf"]


def test_every_fifth_bout_is_a_champion():
    party = Party((hero("king", 6),) * 3)
    bouts = [draw(party, number, Dice(str(number))) for number in range(1, 16)]
    assert [each.number for each in bouts if each.band in CHAMPIONS] == [5, 10, 15]


@pytest.mark.parametrize(("band", "drunk"), [("hydra", 0), ("clerks", MOST_FLASKS)])
def test_only_a_champion_renews_the_flasks(band, drunk):
    arena = Staged([replace(hero("alchemist", 30), flasks_drunk=MOST_FLASKS)], "demon", bout=5)
    arena.state = replace(arena.state, bout=replace(arena.state.bout, band=band))
    assert arena.play("auto").view.party[0].flasks_drunk == drunk


def cost(party, band, dice):
    """The share of a lone hero's health that careful play loses."""
    party, battle, _ = turns.begin(party, band, dice)
    while not battle.result:
        move = best_move(battle_view(party, battle)[0])
        party, battle, _ = turns.play(party, battle, parse(move), dice)
    return 100 - battle.fighters[0].health_percent


def test_a_worse_rating_means_a_costlier_fight_and_an_easy_one_is_safe():
    costs = defaultdict(list)
    for villain in LESSER:
        for hero_class, ahead in zip(CLASSES, (0, 12, 4, 20, 0, 8, 16), strict=True):
            party = Party((Member.typical(hero_class, 15),))
            band = bands.pack(villain.id, Party((hero(hero_class, 15 + ahead),)))
            costs[rating_for(party, band)].append(cost(party, band, Dice(villain.id)))
    means = [fmean(costs[each]) for each in ("easy", "fair", "hard", "deadly")]
    assert means == sorted(means)
    assert means[0] < 15 and max(costs["easy"]) < 100
