"""The careful bot takes a kill that is offered, and does not go round in circles."""

import pytest

from swingy_web.game.bots.battle import best_move
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.options import Options
from swingy_web.game.quest import rules, view
from swingy_web.game.quest.bots import Careful
from tests.game.scenes import fought


@pytest.mark.parametrize("health", [5, 16], ids=["surely", "probably"])
def test_in_a_party_it_fells_a_villain_that_winds_up_and_does_not_annoy_it(health):
    party = "assassin mana 0, warrior, warrior"
    battle = fought(party, f"ghost rank 2 at {health}% will heavy, demon will guard")
    assert best_move(battle.view) in ("light 1", "heavy 1")


def test_it_does_not_ask_for_gear_that_lies_in_another_heros_pack():
    other = Member("warrior", 0, kit=Kit(0, ("rusty-dagger",), ("rusty-dagger",)))
    realm, outcome = rules.start([Member("wizard", 0), other], Dice("1"), Options())
    seen = view.view(realm, outcome.state, 0)
    assert "wear rusty-dagger" in seen.commands
    assert Careful(Dice("1")).choose(seen) != "wear rusty-dagger"
