"""The Arena's button says that simulating costs experience for just as long as it does."""

import pytest

from tests.battles import opening_with, staged
from tests.game.scenes import fought


@pytest.mark.parametrize("round, costs", [(1, True), (3, True), (4, False)])
def test_the_button_warns_in_the_rounds_in_which_auto_gives_less(visitor, round, costs):
    def posed():
        return fought("warrior level 20", against="demon at 1%", round=round)

    simulated, commanded = (
        staged(posed()).play(command).view.tally.experience for command in ("auto", "light")
    )
    with opening_with(posed()):
        page = visitor.read(visitor.start(kind="arena"))
    assert ("Less XP" in page) == (simulated < commanded) == costs
