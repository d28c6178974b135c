import pytest

from swingy_web.errors import BadInput
from tests.game.drawn import Drawn


def test_travel_goes_round_villains_mist_and_shrines():
    game = Drawn(
        """
        . . . . . . .
        . H V . . . .
        . . ~ . . . .
        . . + . . . .
        . . . . . . .
        """,
        wounds=9,
    ).play("travel 3 1")
    assert (game.state.position, game.happened) == ((3, 1), ["Walked"])
    assert (2, 4) in game.events[0].path


def test_travel_stops_short_of_a_wall_and_does_not_slip_over_the_border():
    game = Drawn("""
        . . . . . .
        . H . V . .
        . . . V . .
        . . . ~ . .
        . . . G . .
    """).play("travel 4 1")
    assert (game.state.position, game.happened) == ((2, 1), ["Walked", "Halted"])
    with pytest.raises(BadInput, match="No safe way"):
        game.play("travel 4 1")


def test_a_villain_that_was_picked_is_met():
    game = Drawn(". . . . .\n. H . V .").play("travel 3 1")
    assert game.happened == ["Walked", "Met"]


def test_a_villain_on_an_unseen_goal_is_not_stepped_on():
    game = Drawn(". . . . . . . . . .\n. H . . . . . . S .").play("travel 8 1")
    assert (game.state.position, game.view.encounter) == ((7, 1), None)


def test_mist_that_was_picked_is_entered_and_what_it_hid_stops_the_walk():
    game = Drawn("""
        . . . . . .
        . H G~ ~ V .
        . . V V V .
    """).play("travel 3 1")
    assert (game.state.position, game.happened) == ((2, 1), ["Walked", "Met"])


def test_travel_to_the_border_wins():
    assert Drawn(". . . . .\n. H . . .").play("travel 4 1").view.status == "won"


@pytest.mark.parametrize(
    ("goal", "why"), [("1 1", "already"), ("-1 2", "0 to 4"), ("5 0", "0 to 4")]
)
def test_a_goal_that_makes_no_sense_is_refused(goal, why):
    with pytest.raises(BadInput, match=why):
        Drawn(". . . . .\n. H . . .").play(f"travel {goal}")
