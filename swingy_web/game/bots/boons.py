"""Bots pick a boon here, by what its card says and what the party has."""

from swingy_web.game.content.catalog import BOONS, ENTRIES
from swingy_web.game.core.views import View
from swingy_web.game.effects import Boon
from swingy_web.game.effects.scene import several

_FOR_A_PAY_OFF = 0.15  # In plain blows a round, for each held entry that it combines with.
_MOST_PAY_OFFS = 3


def best_boon(view: View) -> str | None:
    """This gives the command that takes the best of the offer, or None where there is none."""
    if not view.offer:
        return None
    worths = [_worth(BOONS[each.id], view) for each in view.offer]
    return f"take {worths.index(max(worths)) + 1}"


def _worth(boon: Boon, view: View) -> float:
    ids = (*view.boons, *(perk for each in view.party for perk in each.build.perks))
    held = [ENTRIES[each] for each in ids]
    needs = set(several(boon.needs))
    sets_up = sum(not needs.isdisjoint(each.gives) for each in held)
    pays_off = sum(not boon.gives.isdisjoint(several(BOONS[it].needs)) for it in view.boons)
    return boon.worth + _FOR_A_PAY_OFF * min(_MOST_PAY_OFFS, sets_up + pays_off)
