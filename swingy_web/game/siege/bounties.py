"""These bounties are done in a Siege. Their ids are stored.

A Siege pays however it ends, and its first waves are easy. So each must be done in one.
"""

from functools import partial

from swingy_web.game.core.bounty import Bounty, from_level, from_peril
from swingy_web.game.core.events.party import Beaten, BoonTaken
from swingy_web.game.siege.content import STONES
from swingy_web.game.siege.events import Converted, PickedUp, Repelled, Toppled

_in_one_siege = partial(Bounty, at_once=True)

# fmt: off
BOUNTIES = (
    _in_one_siege("converts", "Convert {n} in one Siege", "king", 3, Converted),
    _in_one_siege("rampart", "Beat {n} in one Siege", "siege", 40, Beaten),
    _in_one_siege("gleaner", "Pick up {n} drops in one Siege", "gold", 3, PickedUp),
    _in_one_siege("armoury", "Take {n} boons in one Siege", "upgrade", 4, BoonTaken),
    _in_one_siege("whole-wall", "Clear Siege wave 4, the wall whole", "castle", 1, Repelled,
        lambda deed: deed.event.wave == 4 and deed.event.stones >= STONES),
    _in_one_siege("topple", "Topple a Siege's boss", "skull", 1, Toppled, suits=from_level(3)),
    _in_one_siege("siege-peril", "Clear {n} waves at Peril 1 or above", "warning", 4, Repelled,
        lambda deed: deed.view.peril >= 1, from_peril(1)),
)
# fmt: on
