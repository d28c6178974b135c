"""These replies show graves."""

from typing import Literal

from msgspec import Struct, field


class Grave(Struct, frozen=True):
    """`name` is like “Merlin”, or “a guest Wizard”. `killer` is the kind of villain that guards it.

    Avenging it pays `gold` to its owner, and as much to the avenger. Only one's own grave has the
    `mission` in which its hero fell. `text` says how it stands.
    """

    id: str
    name: str
    hero_class: str = field(name="class")
    level: int
    killer: str
    epitaph: str
    gold: int
    status: Literal["waiting", "avenged", "forgotten"]
    mission: str | None
    text: str
    created_at: int


class Graveyard(Struct, frozen=True):
    """One of the graves `to_avenge` turns up in the hero's next mission that can hold one.

    `owed` is gold that waits for one of the player's heroes to come home.
    """

    own: list[Grave]
    to_avenge: list[Grave]
    epitaphs: dict[str, str]
    owed: int
