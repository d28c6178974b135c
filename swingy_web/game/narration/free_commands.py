"""The commands that cost no turn are answered here."""

from collections.abc import Sequence

from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.core.views import Seen
from swingy_web.game.narration.narrator import Narrator

_IN_BATTLE = (
    "In battle: light, heavy, defend, heal, special or annoy, each with an optional "
    "target number, as has a talent's order by its name; flee; or auto for the rest."
)
_AT_AN_OFFER = "take 1, take 2 or take 3 picks a boon. Going on declines them."
_ALWAYS = (
    "Things: use ITEM, wear ITEM, drop ITEM. For a find: wear, keep or leave.\n"
    "abandon gives the mission up. look (l), map, inventory (i), help and exit cost no turn."
)


def answer(narrator: Narrator[Seen], command: FreeCommand, view: Seen, names: Sequence[str]) -> str:
    match command:
        case FreeCommand.LOOK:
            return narrator.look(view, names)
        case FreeCommand.MAP:
            return narrator.map(view, names)
        case FreeCommand.INVENTORY:
            return narrator.inventory(view, names)
        case FreeCommand.WARES:
            return narrator.wares(view)
        case FreeCommand.HELP:
            parts = (
                narrator.help,
                _IN_BATTLE if view.battle else "",
                _AT_AN_OFFER if view.offer else "",
                _ALWAYS,
            )
            return "\n".join(filter(None, parts))
        case FreeCommand.EXIT:
            return "The mission will wait for you."
