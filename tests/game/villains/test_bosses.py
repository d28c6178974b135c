"""Each boss has a move that every class can answer, and the careful bot answers it."""

import pytest
from msgspec.structs import replace

from swingy_web.game.bots.battle import best_move
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.villains import VILLAINS
from tests.game.fought import Fought, hero, villain
from tests.game.scenes import dealt, fought, next_move, played, statuses
from tests.game.villains.posing import showing, wounds

BOSSES = [each.id for each in VILLAINS.values() if each.boss]


def facing(kind, move, wait=0, health=100, band=""):
    return lambda hero_class: showing(
        f"{hero_class} level 5 at {health}% mana 0", f"{kind} rank 3{band}", move, wait
    )


def almost_broken(kind, move):
    """A light attack would fall just short of breaking the wind-up."""

    def scene(hero_class):
        battle = facing(kind, move)(hero_class)
        intent, light = battle.battle.fighters[1].intent, dealt(played(battle, "light"), by=0)[0]
        return battle.set(1, intent=replace(intent, breaks_in=light + 1))

    return scene


def with_mana(scene):
    return lambda hero_class: scene(hero_class).set(0, mana=10)


def posed(scene, **changes):
    return lambda hero_class: scene(hero_class).set(1, **changes)


ANSWERS = {
    "dragon": (facing("dragon", "dragons-breath"), "defend"),
    "goblin-queen": (almost_broken("goblin-queen", "tantrum"), "heavy 1"),
    "old-tusker": (facing("old-tusker", "headlong"), "defend"),
    "nettle-granny": (facing("nettle-granny", "stew"), "heavy 1"),
    "count": (facing("count", "kiss"), "defend"),
    "great-pudding": (facing("great-pudding", "seconds", band=", jelly at 5%"), "light 2"),
    "cave-echo": (posed(facing("cave-echo", "strike"), stance="defend"), "defend"),
    "last-sentry": (facing("last-sentry", "halt"), "defend"),
    "snow-abbot": (with_mana(facing("snow-abbot", "penance", health=45)), "heal 1"),
    "toll-giant": (facing("toll-giant", "heavy"), "annoy 1"),
    "fishwife": (almost_broken("fishwife", "fillet"), "heavy 1"),
    "ringmaster": (facing("ringmaster", "finale", band=", wolf at 5%"), "light 2"),
    "hydra": (posed(facing("hydra", "unanimous"), counters=(("more-heads", 4),)), "heavy 1"),
    "darling": (facing("darling", "coup-de-grace"), "defend"),
}


def test_there_are_fourteen_and_each_has_phases_and_advice():
    assert sorted(BOSSES) == sorted(ANSWERS) and len(BOSSES) == 14
    assert all(VILLAINS[each].phases and VILLAINS[each].advice for each in BOSSES)


def spares_a_third(battle, command):
    answered, ignored = (wounds(played(battle, it)) - wounds(battle) for it in (command, "light 1"))
    return answered * 3 <= ignored * 2 > 0


@pytest.mark.parametrize("kind", BOSSES)
def test_every_class_has_the_answer_and_it_spares_a_third_of_the_harm_or_more(kind):
    scene, answer = ANSWERS[kind]
    assert [each for each in CLASSES if not spares_a_third(scene(each), answer)] == []


@pytest.mark.parametrize("kind", BOSSES)
def test_the_careful_bot_answers_with_every_class(kind):
    for battle in map(ANSWERS[kind][0], CLASSES):
        assert spares_a_third(battle, best_move(battle.view)), battle.view.actor.kind


@pytest.mark.parametrize("kind", BOSSES)
def test_a_boss_takes_no_bribe_and_opens_its_phase_when_hurt(kind):
    battle, phase = (
        Fought([hero("king", 9)], [villain(kind)], patterns=True),
        VILLAINS[kind].phases[0],
    )
    assert 1 not in [each.target for each in battle.view.options if each.tactic == "special"]
    battle.set(1, hit_points=VILLAINS[kind].stats.hit_points * phase.below // 100 + 1).play(
        "light 1"
    )
    assert phase.opening.id in [each.entry for each in battle.of_type("Performed")]


def test_the_dragon_draws_breath_for_two_rounds():
    battle = Fought([hero("knight", 20)] * 2, "dragon", patterns=True).play(*["defend"] * 4)
    assert next_move(battle, 2) == "dragons-breath"
    assert [len(battle.play("defend", "defend").blows) for _ in range(3)] == [0, 0, 2]


def test_the_tusker_stuns_himself_on_a_guard():
    battle = facing("old-tusker", "headlong")("wizard")
    assert "stun" in statuses(played(battle, "defend"), 1)
    assert statuses(played(battle, "light"), 1) == {}


def test_a_light_attack_grows_the_hydra_a_head():
    assert played(fought("wizard", "hydra"), "light").view.fighters[1].counters == {"more-heads": 1}


def test_the_careful_bot_leaves_a_zealot_for_last_and_takes_a_banshee_first():
    bands = "zealot will strike, demon at 40%", "banshee at 40%, demon at 40%"
    choices = [best_move(fought("alchemist level 5 mana 0", each).view) for each in bands]
    assert [each.split()[1] for each in choices] == ["2", "1"]
