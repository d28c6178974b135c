"""These bounties are done in the Arena. Their ids are stored.

A first bout is easy, so each must be done in one visit.
"""

from functools import partial

from swingy_web.game.arena.events import Cashed, Cheered, Refreshed, Tended
from swingy_web.game.core.bounty import Bounty, Deed, from_level, from_peril

_in_one_visit = partial(Bounty, at_once=True)


def _is_hale(deed: Deed) -> bool:
    is_fit = all(2 * each.hit_points >= each.max_hit_points for each in deed.view.party)
    return is_fit and deed.event.bouts >= 3


# fmt: off
BOUNTIES = (
    _in_one_visit("bouts", "Cash out after {n} Arena bouts", "arena", 3, Cheered),
    _in_one_visit("tended", "Win the Arena's surgeon or tonic", "heal", 1, Tended),
    _in_one_visit("hale", "End 3 bouts with none below half health", "heart", 1, Cashed, _is_hale,
        from_level(2)),
    _in_one_visit("unblessed", "Win Arena bout 3 without a boon", "defense", 1, Cheered,
        lambda deed: deed.event.bout == 3 and not deed.view.boons, from_level(2)),
    _in_one_visit("champion", "Beat an Arena champion", "flag", 1, Refreshed, suits=from_level(4)),
    _in_one_visit("arena-peril", "Win {n} bouts at Peril 1 or above", "skull", 2, Cheered,
        lambda deed: deed.view.peril >= 1, from_peril(1)),
)
# fmt: on
