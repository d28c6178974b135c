"""Every event is a fact."""

from typing import ClassVar

from msgspec import Struct

from swingy_web.game.content.villains import Foe


class Fact(Struct, frozen=True, tag_field="type"):
    """Each subclass writes out its `tag`, which is stored in the log and must never change."""

    quiet: ClassVar[bool] = False
    """The screen already shows it, so the chronicle leaves it out."""
    harmless: ClassVar[bool] = False
    """It leaves the party and the stakes as they were, so they are not drawn again."""
    repacks: ClassVar[bool] = False
    """It changes what the party carries or may use, so their things are drawn again."""
    lasting: ClassVar[bool] = False
    """The chronicle keeps it, however old it is."""

    def villains_met(self) -> list[Foe]:
        """The bestiary notes these villains."""
        return []

    def tale_met(self) -> str | None:
        """This tale is noted for the players, whose later missions tell the others first."""
        return None
