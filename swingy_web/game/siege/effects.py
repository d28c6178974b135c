"""A Siege's boons and Peril are gathered here into the effects that a step reads."""

from functools import lru_cache

from swingy_web.game.core.party.state import Party
from swingy_web.game.siege.boons import BOONS
from swingy_web.game.siege.parts import Effects
from swingy_web.game.siege.perils import RULES


def of(party: Party) -> Effects:
    return _gathered(party.boons, party.hazards)


@lru_cache(maxsize=256)
def _gathered(boons: tuple[str, ...], hazards: tuple[str, ...]) -> Effects:
    given = (part for each in boons for part in BOONS[each].all_parts)
    return Effects([*given, *(RULES[each] for each in hazards if each in RULES)])
