"""The API lists talents, statuses and boons. Learning and retraining are trades in the shop."""

from swingy_web.game.content.catalog import BOONS
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.content.talents import TALENTS
from swingy_web.game.kinds import STORED
from swingy_web.schemas.talents import Boon, Boons, Status, Statuses, Talent, Talents
from swingy_web.server.operations import operation


@operation("GET", "/talents")
def list_talents() -> Talents:
    """List every talent in the game."""
    return Talents(
        [Talent(it.id, it.name, it.text, it.flavour, it.hero_class) for it in TALENTS.values()]
    )


@operation("GET", "/statuses")
def list_statuses() -> Statuses:
    """List the statuses that a fighter can have."""
    return Statuses([Status(it.id, it.name, it.text, it.harmful) for it in STATUSES.values()])


@operation("GET", "/boons")
def list_boons() -> Boons:
    """List every boon in the game."""
    kinds = {boon.id: kind.id for kind in STORED.values() for boon in kind.boons}
    return Boons(
        [
            Boon(it.id, it.name, it.text, it.flavour, it.family, kinds.get(it.id))
            for it in BOONS.values()
        ]
    )
