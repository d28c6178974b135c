import pytest

from swingy_web.errors import BadInput
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.map_powers import MAP_POWERS
from swingy_web.game.escape.perils import WARDED
from swingy_web.game.kinds import parse
from tests.game.drawn import Drawn
from tests.game.escape.lands import Land

WALL = """
    . V . .
    H G . S
    . V . .
"""


def test_every_class_has_a_power_of_its_own():
    assert MAP_POWERS.keys() == CLASSES.keys()
    assert len({each.id for each in MAP_POWERS.values()}) == len(CLASSES)


@pytest.mark.parametrize(
    ("hero_class", "east", "moved", "left"),
    [
        ("wizard", 2, 2, "GSVV"),
        ("warrior", 2, 2, "SVV"),
        ("alchemist", 1, 0, "S"),
        ("knight", 1, 0, "S"),
        ("assassin", 2, 2, "GSVV"),
        ("ranger", 3, 0, "GVV"),
        ("king", 1, 0, "SVV"),
    ],
)
def test_a_power_takes_a_third_of_the_mana_and_earns_nothing(hero_class, east, moved, left):
    game = Land(WALL, hero_class)
    before = game.view
    game.play(game.aimed(east))
    assert (game.moved, game.letters) == ((moved, 0), left)
    assert before.party[0].mana - game.hero.mana == CLASSES[hero_class].mana // 3
    assert game.view.tally == before.tally


def test_a_direction_or_nothing_aims_at_the_likeliest_target():
    assert Land(WALL).play("power").moved == Land(WALL).play("power e").moved == (4, 0)
    assert Land(WALL, "ranger").play("power east").letters == "SVV"
    assert {"power", "power east"} == {
        it for it in Land(WALL, "warrior").view.commands if "p" in it
    }


@pytest.mark.parametrize("hero_class", CLASSES)
@pytest.mark.parametrize(("hazards", "most"), [((), 2), ((WARDED,), 1)])
def test_no_mana_gets_a_hero_past_more_than_half_of_the_belts(hero_class, hazards, most):
    game = Land("H V . V . V . V .", hero_class, hazards=hazards)
    leaps = hero_class in ("wizard", "warrior", "assassin")
    for _ in range(most):
        game.changed(mana_spent=0).play(game.aimed(1 + leaps), *["east", "east"] * (not leaps))
    assert game.view.outlook.power.belts_left == 0
    with pytest.raises(BadInput, match="must be fought"):
        game.changed(mana_spent=0).play(game.aimed(1 + leaps))


def test_a_villain_outside_the_belts_costs_only_mana():
    game = Land("H . . . . . f", "ranger").play("east", "east", "power")
    assert (game.letters, game.view.outlook.power.belts_left) == ("", 2)


@pytest.mark.parametrize("hero_class", ["warrior", "alchemist", "knight", "ranger", "king"])
def test_no_power_removes_a_warden(hero_class):
    with pytest.raises(BadInput, match="no target"):
        Land("H W &", hero_class).play("power")


def test_a_blink_past_a_warden_does_not_open_its_vault():
    game = Land("H W &")
    assert game.play(game.aimed(2)).happened == ["Wielded", "Walked", "Rattled"]


def test_a_sneak_delays_the_hunter_and_a_pension_lifts_the_mist():
    assert Land(WALL, "assassin", hunter_wakes=10).play("power").view.outlook.hunter_in == 24
    assert Land("H V . . . . S~", "king").play("power").letters == "S"


def test_a_power_is_refused_without_mana_in_a_fight_and_in_the_classic_game():
    with pytest.raises(BadInput, match="takes 13 mana, and you have 12"):
        Land(WALL).changed(mana_spent=28).play("power")
    assert Land(WALL).changed(mana_spent=40).blessed("knack").play("power").moved == (4, 0)
    with pytest.raises(BadInput, match="bars the way"):
        Land(WALL).play("east", "power")
    with pytest.raises(BadInput, match="level 3"):
        Drawn(". . .\n. H .").play("power")


@pytest.mark.parametrize("text", ["power up", "power 3", "power 1 2 3", "road north"])
def test_words_that_aim_at_nothing_are_refused(text):
    with pytest.raises(BadInput, match=text.split()[0]):
        parse(text)
