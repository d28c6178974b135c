"""This reply shows the week's Warlord."""

from msgspec import Struct

from swingy_web.schemas.perils import Hazard


class Warlord(Struct, frozen=True):
    """His `rule` touches new missions until his `health` is 0.

    `blows` are the player's own, and would bring them that `share` of gold if he fell.
    `waiting` is gold that they have won, and that is paid once one of their heroes is at home.
    """

    id: str
    name: str
    text: str
    rule: Hazard
    health: int
    max_health: int
    seconds_left: int
    blows: int = 0
    share: int = 0
    waiting: int = 0
