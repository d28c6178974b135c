"""Each new thing in an Escape is introduced by one of these lines, the most pressing first."""

from collections.abc import Callable

from swingy_web.game.core.introduction import Introduction
from swingy_web.game.escape.board import ALTAR
from swingy_web.game.escape.view_types import EscapeView, Habit, Outlook

_HUNTER_IS_NEAR = 30  # This counts steps.


def _roaming(test: Callable[[Outlook], object]) -> Callable[[EscapeView], object]:
    """Nothing on the map is introduced while there is something else to decide."""
    return lambda view: (
        view.outlook
        and test(view.outlook)
        and "north" in view.commands
        and not (view.loot or view.offer)
    )


def _seen(habit: Habit) -> Callable[[EscapeView], object]:
    return _roaming(lambda it: any(each.habit == habit for each in it.roamers))


# fmt: off
INTRODUCTIONS = (
    Introduction("daring", "A fight under 90% always drops something. Longer odds pay better.",
        lambda view: view.outlook and view.outlook.prize),
    Introduction("chaser", "A Wolf is as fast as you, and catches those who stop.",
        _seen("chases")),
    Introduction("patrol", "A Goblin paces the way that its arrow points. Keep out of its path.",
        _seen("patrols")),
    Introduction("riser", "A Skeleton may rise where you have fought, and shut the way back.",
        _seen("risen")),
    Introduction("hunter", "The Hunter wakes soon, and follows slowly. Staying for more is a bet.",
        _roaming(lambda it: it.hunter_in is not None and it.hunter_in <= _HUNTER_IS_NEAR)),
    Introduction("warden", "A crown marks a warden. Beat it to open its vault, or pass by.",
        _roaming(lambda it: it.guards)),
    Introduction("road", "Follow the road to reach the next belt in one step: “road”.",
        lambda view: "road" in view.commands and not view.loot),
    Introduction("map-power", "Your power gets you past villains without a fight: “power”.",
        _roaming(lambda it: it.power and it.power.targets)),
    Introduction("altar", "An altar sells a boon that lasts for this Escape. Step on it to look.",
        _roaming(lambda it: any(each.kind == ALTAR for each in it.sites))),
)
# fmt: on
