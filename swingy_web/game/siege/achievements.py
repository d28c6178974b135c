"""These achievements are earned in a Siege."""

from swingy_web.game.core.achievement import Achievement, Moment
from swingy_web.game.siege.content import POSTS
from swingy_web.game.siege.events import Toppled
from swingy_web.game.siege.state import HERO
from swingy_web.game.siege.view_types import SiegeMissionView, SiegeView


def _field(moment: Moment) -> SiegeView:
    assert isinstance(moment.view, SiegeMissionView)
    return moment.view.siege


def _topples(moment: Moment) -> bool:
    return any(isinstance(event, Toppled) for event in moment.events)


def _spotless(moment: Moment) -> bool:
    return _topples(moment) and _field(moment).stones == _field(moment).most_stones


def _leaderless(moment: Moment) -> bool:
    return _topples(moment) and all(each.id != HERO for each in _field(moment).army)


# fmt: off
ACHIEVEMENTS = (
    Achievement("hold-the-line", "Hold the line", "Reach wave 12 of a Siege.", "fight",
        lambda moment: _field(moment).wave >= 12, 12),
    Achievement("not-a-stone", "Not a stone", "Beat a Siege's boss while the wall is whole.",
        "castle", _spotless),
    Achievement("full-muster", "Full muster", "Beat a villain with eight allies at their posts.",
        "flag", lambda moment: len(_field(moment).army) > len(POSTS)),
    Achievement("carry-on", "Carry on", "Beat a Siege's boss after your hero has fallen.",
        "siege", _leaderless),
)
# fmt: on
