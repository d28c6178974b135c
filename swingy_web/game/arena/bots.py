"""These bots play the Arena's first three bouts, with the hirelings as first rolled."""

from swingy_web.game.arena.view_types import ArenaMissionView
from swingy_web.game.bots.battle import best_move
from swingy_web.game.bots.boons import best_boon
from swingy_web.game.bots.plain import Fighting
from swingy_web.game.bots.things import wears_loot
from swingy_web.game.core.commands import Tactic
from swingy_web.game.core.dice import Dice

BOUTS = 3


def _between_bouts(view: ArenaMissionView, bouts: int = BOUTS) -> str:
    if wears_loot(view):
        return "wear"
    if view.arena.bout > bouts:
        return "cash out"
    return best_boon(view) or ("band 2" if _dares(view, bouts) else "fight")


def _dares(view: ArenaMissionView, bouts: int) -> bool:
    """The harder band is for a party that finds it easy, and has bouts to come after it."""
    bands = view.arena.bands
    return bool(bands) and bands[1].rating == "easy" and view.arena.bout < bouts


class Repeating:
    """It uses the same tactic every turn, and a light attack where that cannot be done."""

    def __init__(self, tactic: Tactic, dice: Dice) -> None:
        self.word = tactic.value

    def choose(self, view: ArenaMissionView) -> str:
        if view.battle:
            return self.word if self.word in view.commands else "light"
        return _between_bouts(view)


class Careful:
    """It answers the villains' moves, unless it is given another way of `fighting`."""

    def __init__(self, dice: Dice, bouts: int = BOUTS, fighting: Fighting = best_move) -> None:
        self.bouts, self.fighting = bouts, fighting

    def choose(self, view: ArenaMissionView) -> str:
        return self.fighting(view.battle) if view.battle else _between_bouts(view, self.bouts)
