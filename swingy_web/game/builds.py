"""What makes one hero differ from another: talents, relics and the weapon's property."""

from msgspec import Struct

from swingy_web.game.content.catalog import loadout
from swingy_web.game.content.properties import PROPERTIES
from swingy_web.game.content.relics import RELICS
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.effects.loadout import Loadout


class Build(Struct, frozen=True, omit_defaults=True):
    """All are ids of entries."""

    talents: tuple[str, ...] = ()
    relics: tuple[str, ...] = ()
    weapon_property: str | None = None
    boons: tuple[str, ...] = ()
    """They are the party's, so only `Party.build` has them."""

    @property
    def perks(self) -> tuple[str, ...]:
        """Every entry that the hero takes into a fight."""
        weapon = (self.weapon_property,) if self.weapon_property else ()
        return self.talents + self.relics + weapon + self.boons

    @property
    def loadout(self) -> Loadout:
        return loadout(self.perks)


NO_BUILD = Build()


def build_of(ids: tuple[str, ...]) -> Build:
    """This sorts the ids of entries by their tables."""
    talents, relics, properties = (
        tuple(each for each in ids if each in table) for table in (TALENTS, RELICS, PROPERTIES)
    )
    return Build(talents, relics, properties[0] if properties else None)
