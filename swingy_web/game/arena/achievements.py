"""These achievements are earned in the Arena."""

from collections.abc import Callable

from swingy_web.game.arena.bouts import BOUTS_TO_A_CHAMPION
from swingy_web.game.arena.events import Cheered
from swingy_web.game.arena.view_types import ArenaMissionView
from swingy_web.game.core.achievement import Achievement, Moment


def _darling(moment: Moment) -> bool:
    assert isinstance(moment.view, ArenaMissionView)
    return moment.won and moment.view.arena.bout > 6


def _won_bout(number: int) -> Callable[[Moment], bool]:
    return lambda moment: any(isinstance(it, Cheered) and it.bout == number for it in moment.events)


def _unaided(moment: Moment) -> bool:
    return _won_bout(BOUTS_TO_A_CHAMPION)(moment) and not moment.view.boons


# fmt: off
ACHIEVEMENTS = (
    Achievement("darling", "Darling of the crowd", "Cash out of the Arena after six bouts.",
        "arena", _darling, place=6),
    Achievement("title-holder", "Title holder", "Beat two champions in one Arena.",
        "flag", _won_bout(2 * BOUTS_TO_A_CHAMPION)),
    Achievement("no-favours", "No favours", "Beat a champion of the Arena without a boon.",
        "fight", _unaided),
)
# fmt: on
