from swingy_web.game.content.villains import Foe
from swingy_web.game.core.grid import distance
from swingy_web.game.escape.perils import LONG_STRIDE, SHALLOW_GRAVES
from tests.game.drawn import lucky, unlucky
from tests.game.escape.lands import Land


def gap(game):
    (roamer,) = game.state.roamers
    return distance(roamer.cell, game.state.position)


def test_a_wolf_wakes_in_sight_keeps_pace_and_catches_a_hero_who_turns_back():
    game = Land("f . . . . H").play("west")
    assert (game.happened, gap(game)) == (["Walked", "Stirred"], 4)
    assert gap(game.play("east", "east", "east")) == 4
    assert game.play("west", "west").happened == ["Walked", "Pounced"]
    assert game.view.commands == ("fight", "run", "abandon")
    assert game.play("fight").state.roamers == ()


def test_a_belt_stops_a_wolf():
    game = Land(". V . .\n. V . .\nf V . H\n. V . .\n. V . .").play("west", "north", "south")
    assert (game.view.encounter, gap(game)) == (None, 2)


def test_a_hero_who_runs_from_a_pounce_stays_put_and_gets_a_start():
    game = Land("f . . . H").play("west", "west").play("run", dice=lucky())
    assert game.moved == (-2, 0)
    assert gap(game.play("east", "east", "east")) == 4


def test_a_patrol_paces_its_beat_and_attacks_only_what_is_in_its_way():
    game = Land(". . . . .\n. . . . .\ng . H . .")
    beat = [game.play(way).state.roamers[0].cell for way in ["west", "east"] * 7]
    assert [y for _, y in beat] == [10, 9, 8, 7, 6, 5, 5, 6, 7, 8, 9, 10, 10, 9]
    assert Land(". H\n. .\ng .").play("south", "west").happened == ["Walked", "Pounced"]


def test_a_skeleton_rises_where_the_hero_fought_once_they_have_moved_on():
    game = Land("H V .", riser=Foe("skeleton")).play("east").play("fight", dice=lucky())
    assert game.letters == ""
    assert (game.play("east").letters, game.happened[-1]) == ("k", "Stirred")
    assert gap(game.play("east", "east")) == 3
    spared = Land("H V .", riser=Foe("skeleton")).play("east").play("fight", dice=unlucky())
    assert spared.play("east").letters == ""


def test_from_a_shallow_grave_it_follows():
    game = Land("H V .", riser=Foe("skeleton"), hazards=[SHALLOW_GRAVES]).play("east")
    assert gap(game.play("fight", dice=lucky()).play(*["east"] * 5)) == 2


def test_the_hunter_wakes_at_the_step_that_was_shown():
    game = Land("H", hunter_wakes=3)
    assert [game.play("north").view.outlook.hunter_in for _ in range(3)] == [2, 1, 0]
    assert (game.happened[-1], game.letters) == ("Stirred", "")


def steps_until_caught(game):
    ways = ["north", "south"] * 40
    return next(n for n, way in enumerate(ways) if game.play(way).view.encounter)


def test_he_catches_a_hero_who_lingers_at_a_pace_that_peril_and_a_boon_change():
    quick = steps_until_caught(Land("H", hunter_wakes=1, hazards=[LONG_STRIDE]))
    slow = steps_until_caught(Land("H", hunter_wakes=1).blessed("red-herring"))
    assert 7 < quick < steps_until_caught(Land("H", hunter_wakes=1)) < slow


def test_he_never_catches_one_who_keeps_walking_away():
    game = Land("H", hunter_wakes=1).play(*["north"] * 8)
    assert game.view.status == "won"


def test_no_wall_keeps_him_out_and_once_beaten_he_is_gone():
    game = Land("V V V V V\nV . . . V\nV . H . V\nV V V V V", level=9, hunter_wakes=1)
    steps_until_caught(game)
    assert game.view.encounter.villains[0].hit_points == 70
    assert game.play("fight", "east", "west").view.outlook.hunter_in is None


def test_a_villain_in_mist_or_out_of_sight_is_not_shown():
    game = Land("f~ . H").play("west")
    assert (game.letters, game.state.roamers) == ("", ())
    game = Land("f V . H\n. V . .").play("west", "south", *["east"] * 4)
    assert "f" not in game.letters and game.state.roamers


def test_a_fight_takes_two_steps_and_a_road_one():
    assert Land("H V", hunter_wakes=9).play("east", "fight").view.outlook.hunter_in == 7
    assert Land("H > > > > =", hunter_wakes=9).play("road").view.outlook.hunter_in == 8
