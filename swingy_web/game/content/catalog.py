"""This module holds every entry that carries effects, by its id, and the loadouts that are made of
them.
"""

from collections.abc import Collection, Iterable, Iterator
from functools import lru_cache

from swingy_web.game.content.boons import BATTLE_BOONS
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.properties import ALL_PROPERTIES
from swingy_web.game.content.relics import ALL_RELICS
from swingy_web.game.content.specials import SPECIAL_DEEDS
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.content.talents import ALL_TALENTS
from swingy_web.game.content.traits import Trait
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.effects import Boon, Entry, Technique
from swingy_web.game.effects.loadout import Loadout


def by_id(entries: Iterable[Entry]) -> dict[str, Entry]:
    found: dict[str, Entry] = {}
    for entry in entries:
        if found.setdefault(entry.id, entry) is not entry:
            raise ValueError(f"Two entries have the id “{entry.id}”.")
    return found


def special_move(hero_class: str) -> str:
    """It returns the id under which a standing copy shows its special."""
    return f"{hero_class}-special"


def _moves_of_copies() -> Iterator[Technique]:
    for talent in ALL_TALENTS:
        if order := talent.order:
            yield Technique(
                talent.id, talent.name, icon=talent.icon, then=order.then, line=order.line
            )
    for each in CLASSES.values():
        if deed := SPECIAL_DEEDS.get(each.special.id):
            line = f"{{who}} uses {each.special.name}."
            yield Technique(special_move(each.id), each.special.name, then=deed.then, line=line)


TECHNIQUES = {move.id: move for each in VILLAINS.values() for move in each.techniques}
TECHNIQUES |= {move.id: move for move in _moves_of_copies()}
_OF_VILLAINS = (
    entry
    for each in VILLAINS.values()
    for entry in (*each.powers_in(len(each.phases)), *each.techniques)
)
ENTRIES = by_id((*STATUSES.values(), *ALL_TALENTS, *ALL_RELICS, *ALL_PROPERTIES, *_OF_VILLAINS))
BOONS: dict[str, Boon] = {}
"""These are the boons for battles, and those that each kind of mission brings."""


def add_boons(boons: Collection[Boon]) -> None:
    ENTRIES.update(by_id((*ENTRIES.values(), *boons)))
    BOONS.update((each.id, each) for each in boons)


add_boons(BATTLE_BOONS)


@lru_cache(maxsize=1024)
def loadout(
    ids: tuple[str, ...], traits: tuple[Trait, ...] = (), kind: str | None = None, phase: int = 0
) -> Loadout:
    """A villain's `kind` and `phase` bring its own powers."""
    powers = VILLAINS[kind].powers_in(phase) if kind else ()
    return Loadout((*(each.power for each in traits), *powers, *(ENTRIES[each] for each in ids)))


@lru_cache(maxsize=256)
def born_with(kind: str) -> Loadout:
    return loadout((), VILLAINS[kind].traits, kind)


def winds_up(move: str, technique: str | None) -> bool:
    """It says whether a villain with this next move is open to a heavy attack or an
    interruption.
    """
    return TECHNIQUES[technique].windup > 0 if technique else move == "heavy"
