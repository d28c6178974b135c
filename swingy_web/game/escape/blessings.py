"""An altar offers these boons: those that a simulated fight counts, and those for the map."""

from dataclasses import dataclass
from functools import cached_property

from swingy_web.game.content.boons import BATTLE_BOONS
from swingy_web.game.effects import Boon
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.state import Escape

RATIONS_PERCENT, LANTERN_REACH = 8, 3


@dataclass(frozen=True, eq=False, kw_only=True)
class MapBoon(Boon):
    """The rules of the map ask for it by name. Bots take it to be worth `merit`."""

    does: str
    merit: float

    @cached_property
    def rule(self) -> str:
        return self.does

    @cached_property
    def text(self) -> str:
        return f"{self.rule} Works on an Escape's map."

    @cached_property
    def worth(self) -> float:
        return self.merit


# fmt: off
RATIONS = MapBoon("packed-lunch", "Packed lunch", icon="sandwich", merit=0.3,
    does=f"Each fight that you win heals {RATIONS_PERCENT}% of your hit points.",
    flavour="Somebody has cut the crusts off.")
LANTERN = MapBoon("fog-lamp", "Fog lamp", icon="lantern-flame", merit=0.05,
    does=f"Mist lifts within {LANTERN_REACH} cells of you.",
    flavour="You were happier not knowing.")
FALSE_BOTTOM = MapBoon("false-bottom", "False bottom", icon="open-treasure-chest", merit=0.12,
    does="Chests and vaults hold twice the gold.",
    flavour="You have learnt where to knock.")
RED_HERRING = MapBoon("red-herring", "Red herring", icon="fish-smoking", merit=0.1,
    does="The Hunter takes one step to your four.",
    flavour="He knows what it is. He just likes herring.")
KNACK = MapBoon("knack", "The knack", icon="magic-palm", merit=0.08,
    does="Your power costs no mana.",
    flavour="It was all in the wrist.")
# fmt: on

MAP_BOONS = (RATIONS, LANTERN, FALSE_BOTTOM, RED_HERRING, KNACK)
_FOR_DUELS = tuple(boon for boon in BATTLE_BOONS if boon.works_in("duel"))


def holds(escape: Escape, boon: Boon) -> bool:
    return boon.id in escape.party.boons


def of_use(board: Board, escape: Escape) -> list[Boon]:
    asleep = board.hunter is not None and not escape.hunter_woke
    hunted = asleep or any(each.habit == "hunts" for each in escape.roamers)
    useless = [RED_HERRING] * (not hunted) + [KNACK] * (not board.belts)
    return [boon for boon in (*_FOR_DUELS, *MAP_BOONS) if boon not in useless]
