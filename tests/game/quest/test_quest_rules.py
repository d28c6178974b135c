import pytest
from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.battle import turns
from swingy_web.game.battle.state import Enemy
from swingy_web.game.content.traits import Timid
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.party.state import Party
from swingy_web.game.kinds import parse
from swingy_web.game.quest import fortune
from swingy_web.game.quest.descriptions import DESCRIPTIONS
from swingy_web.game.quest.regions import KEYS, REGIONS
from swingy_web.game.quest.tales import TALES, TALES_OF
from tests.game.drawn import lucky
from tests.game.quest.lands import VALE, Land, hero

AMBUSHED = """
    1 2 3 . . . Z
    . . . . . . .
    . . T V . . .
    . . . . . . .
    . . . . . . $
"""


@pytest.mark.parametrize("terrain", ["plain", "forest", "mountain", "desert", "marsh", "cave",
                                     "village", "castle"])  # fmt: skip
def test_every_terrain_has_its_prose_its_luck_and_its_villains(terrain):
    tales = TALES_OF[terrain]
    assert len(set(DESCRIPTIONS[terrain])) >= 8 and len(tales) >= 5
    luck = {(it.when, it.then[0].kind in ("wound", "drain", "toll")) for it in tales if it.then}
    assert len(luck) == 4
    assert {tale.when for tale in tales if tale.choices} == {"landing"}
    assert all(TALES[tale.id] is tale for tale in tales)
    assert bool(REGIONS[terrain].villains) == (terrain != "village")


def test_the_edge_of_the_map_and_the_gate_are_refused():
    land = Land(position=(5, 4), keys=KEYS[:2])
    assert not {"east", "south"} & set(land.view.commands)
    with pytest.raises(BadInput, match="land ends"):
        land.play("south")
    with pytest.raises(BadInput, match="gate stays shut"):
        land.play("east")


def test_travel_to_zelba_without_the_keys_ends_at_the_gate():
    land = Land().play("travel 6 4")
    assert land.state.position in [(5, 4), (6, 3)] and "Barred" in land.happened


def test_three_keys_open_the_gate_on_the_dragon():
    land = Land(position=(5, 4), keys=KEYS).play("east")
    assert [each.kind for each in land.view.quest.meeting.villains] == ["dragon"]


def test_beating_a_guardian_brings_its_key():
    land = Land(position=(0, 1)).play("north").play("auto", dice=Dice("key"))
    assert land.view.quest.keys == ("forest",) and not land.view.quest.meeting


def test_fleeing_goes_in_any_direction_but_never_off_the_map():
    def flights(**state):
        lands = (Land(AMBUSHED, hero(pack=("smoke-bomb",)), **state) for _ in range(40))
        return {
            land.play(*["east"] * (not state), "use smoke", dice=Dice(str(n))).state.position
            for n, land in enumerate(lands)
        }

    assert flights() == {(3, 1), (4, 2), (3, 3), (2, 2)}
    assert flights(position=(0, 0)) == {(0, 1)}


def test_a_flight_that_fails_begins_the_battle():
    land = Land(AMBUSHED).play("east", "flee")
    assert land.happened[:2] == ["Caught", "Engaged"] and land.view.battle


def test_a_badly_hurt_timid_villain_may_run_and_is_not_counted_as_beaten():
    party = Party((hero(),))
    battle = turns.begin(party, [Enemy(Foe("demon"), (Timid(25, 30),))], lucky()).battle
    assert turns.play(party, battle, parse("defend"), lucky()).battle.result is None
    hurt = battle.fighters[0], replace(battle.fighters[1], hit_points=12)
    after = turns.play(party, replace(battle, fighters=hurt), parse("defend"), lucky()).battle
    assert (after.result, after.foes) == ("won", [])


def test_a_hunt_finds_a_native_until_none_is_left():
    land = Land(VALE, hero(level=3), position=(1, 0), lurking=1).play("hunt", dice=lucky())
    assert land.view.quest.meeting.villains[0].kind in REGIONS["forest"].villains
    land.play("auto", dice=lucky()).play("south")
    with pytest.raises(BadInput, match="Nothing is left"):
        land.play("hunt")
    with pytest.raises(BadInput, match="Village"):
        Land().play("hunt")


def test_a_chest_and_a_tale_reward_once():
    land = Land(AMBUSHED, position=(5, 4)).play("east")
    assert "Opened" in land.happened
    assert "Opened" not in land.play("west", "east").happened
    state = replace(land.state, position=(3, 0))
    told = fortune.happen(land.realm, state, 0, "landing", lucky())
    assert told.events and not fortune.happen(land.realm, told.state, 0, "leaving", lucky()).events


def test_only_a_risk_that_was_shown_can_kill():
    land = Land(VALE, hero(wounds=79), position=(6, 0))
    wounded = fortune.befall(land.realm, land.state, 0, TALES["rockfall"].then[0], lucky())
    assert wounded.state.party.members[0].hit_points == 1

    def at_the_eyrie(*party):
        return Land(VALE, *party, position=(6, 0), dilemma="eyrie")

    assert at_the_eyrie(hero(wounds=40)).view.quest.dilemma.fatal
    assert at_the_eyrie(hero(wounds=40)).play("yes").view.status == "lost"
    assert at_the_eyrie(hero(wounds=40)).play("no").hero.hit_points == 40
    assert at_the_eyrie(hero(wounds=40), hero()).play("yes").hero.hit_points == 1


def test_villains_scale_with_the_party():
    alone, three = (Land(VALE, *[hero()] * n, position=(0, 0)).view.quest.meeting for n in (1, 3))
    assert (len(alone.villains), len(three.villains)) == (1, 3)
    assert three.villains[0].hit_points > alone.villains[0].hit_points


def test_a_scroll_shows_the_land():
    wide = "\n".join(f"{row} . . . ." for row in VALE.strip().splitlines())
    land = Land(wide, hero(pack=("scroll-of-sight",)))
    assert "?" in "".join(land.view.map.rows)
    assert "?" not in "".join(land.play("use scroll").view.map.rows)
