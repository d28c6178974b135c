"""The entries that have a picture of their own."""

from swingy_web.game.content.catalog import ENTRIES
from swingy_web.game.content.foes.shapes import Villain
from swingy_web.game.content.items import ITEMS, Item
from swingy_web.game.content.landmarks import LANDMARKS, Landmark
from swingy_web.game.content.map_powers import MAP_POWERS, MapPower
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.content.warlords import WARLORDS, Warlord
from swingy_web.game.effects import Entry, Power, Relic, Technique

Pictured = Villain | Item | MapPower | Entry | Landmark | Warlord
"""Its `icon` is the name of an icon at game-icons.net."""


def pictured() -> list[Pictured]:
    """A relic counts as an item, and a villain's powers and moves go by the villain's picture."""
    entries = (it for it in ENTRIES.values() if not isinstance(it, Relic | Power | Technique))
    return [
        *VILLAINS.values(),
        *ITEMS.values(),
        *MAP_POWERS.values(),
        *LANDMARKS.values(),
        *WARLORDS.values(),
        *entries,
    ]
