"""A blow that asks for an answer never lands before the party has had a turn to give one."""

from swingy_web.game.narration.battle import intent_text
from swingy_web.game.narration.marks import alarm
from tests.game.fought import NAMES, Staged
from tests.game.scenes import dealt, fought, played


def test_quick_villains_open_with_plain_blows_and_hold_their_heavy_ones():
    held = struck = 0
    for seed in range(30):
        bout = Staged("knight", ["goblin"] * 4, seed=str(seed)).play("fight")
        styles = [blow.style for blow in bout.of_type("Struck")]
        assert "heavy" not in styles
        acted = {blow.striker for blow in bout.of_type("Struck")}
        fighters = enumerate(bout.view.battle.fighters)
        held += sum(n not in acted and each.is_winding_up for n, each in fighters if n)
        struck += len(styles)
    assert held and struck


def test_a_boss_that_is_hasted_in_its_wind_up_still_gives_the_turn_that_it_promised():
    battle = fought("ranger level 5", against="old-tusker at 51%", round=2)
    assert alarm(battle.view, NAMES).startswith("Headlong in 2 turns!")
    assert intent_text(battle.view.fighters[1], battle.view, NAMES).endswith(", in 2 turns")
    battle = played(battle, "light")
    assert "The Old Tusker is hasted for 2 turns." in battle.told
    assert alarm(battle.view, NAMES).startswith("Headlong next turn!")
    assert not dealt(battle, by=1)
    assert "The Old Tusker charges, with his eyes shut." in played(battle, "defend").told
