import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.siege.waves import BOSS_EVERY
from tests.game.besieged import Besieged
from tests.game.drawn import Drawn
from tests.game.quest.lands import VALE, Land, hero
from tests.game.scenes import fought, mana, played


def test_mana_returns_in_the_first_five_rounds_and_no_later():
    battle, gathered = fought("wizard level 10 mana 0", against="demon"), []
    for _ in range(6):
        battle = played(battle, "annoy")
        gathered.append(mana(battle))
    assert gathered == [2, 4, 6, 8, 8, 8]


def test_a_hero_drinks_four_healing_flasks_and_keeps_the_fifth():
    pack = ("healing-flask",) * 5 + ("mana-flask",)
    battle = fought("wizard level 20 at 10% mana 0", against="demon", pack=pack)
    battle = played(battle, *["use healing flask"] * 4)
    with pytest.raises(BadInput, match="more than 4 healing flasks"):
        played(battle, "use healing flask")
    assert played(battle, "use mana flask").party.members[0].kit.pack == ("healing-flask",)


def test_a_flask_goes_to_the_worst_hurt_of_those_who_can_still_drink():
    battle = fought("wizard at 10%, king at 90%", against="dragon", pack=("healing-flask",))
    battle.party = battle.party.with_member(0, replace(battle.party.members[0], flasks_drunk=4))
    assert played(battle, "use healing flask").of_type("Used")[0].seat == 1


def test_a_rest_renews_the_flasks():
    land = Land(VALE, hero(gold=100, flasks_drunk=4)).play("rest")
    assert land.view.party[0].flasks_drunk == 0


def test_a_shrine_renews_the_flasks():
    escape = Drawn(". . . . .\n. . . . .\n. . H + .", wounds=5)
    party = escape.state.party.with_member(0, replace(escape.state.hero, flasks_drunk=4))
    escape.state = replace(escape.state, party=party)
    escape.play("east")
    assert escape.state.hero.flasks_drunk == 0


@pytest.mark.parametrize(("wave", "drunk"), [(BOSS_EVERY - 1, 4), (BOSS_EVERY, 0)])
def test_the_wave_of_a_sieges_boss_renews_the_flasks(wave, drunk):
    siege = Besieged(flasks_drunk=4).at_the_end_of(wave)
    assert siege.play("wait").view.party[0].flasks_drunk == drunk
