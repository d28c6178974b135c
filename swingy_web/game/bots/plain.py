"""These ways to fight take less thought than the careful one, and show what thinking is worth."""

from collections.abc import Callable

from swingy_web.game.bots.battle import best_move, best_of
from swingy_web.game.core.views.battle import BattleView, Option

Fighting = Callable[[BattleView], str]

_LOW_PERCENT = 40


def plain_move(battle: BattleView) -> str:
    """It answers a wind-up with Heavy, heals when low, and otherwise uses Light.

    Where that leaves a choice, as of a target, it chooses as the careful bot does.
    """
    ready = [option for option in battle.options if option.ready]
    called_for = [option for option in ready if _is_called_for(option, battle)]
    return best_of(battle, called_for or [option for option in ready if option.tactic == "light"])


def _is_called_for(option: Option, battle: BattleView) -> bool:
    if option.target is None:
        return False
    target = battle.fighters[option.target]
    if option.tactic == "heal":
        return 100 * target.hit_points < _LOW_PERCENT * target.max_hit_points
    return option.tactic == "heavy" and target.is_winding_up


WAYS_TO_FIGHT: dict[str, Fighting] = {
    "careful": best_move,
    "plain": plain_move,
    "auto": lambda _: "auto",
}
"""A kind has a bot of each name, and they differ in nothing else."""
