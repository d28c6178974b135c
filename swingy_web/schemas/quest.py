"""These replies are the Quest's part of a mission, and its maps."""

from msgspec import Struct, field

from swingy_web.game.quest.view_types import QuestView
from swingy_web.schemas.things import Ware


class Destination(Struct):
    """This is one of the `places`, in words."""

    id: str
    name: str
    text: str
    cell: tuple[int, ...]


class Quest(QuestView, frozen=True, kw_only=True):
    """The `text` describes the place, `next` says what to do, and `asks` what is to be decided.

    `rule` names the plot and says what it changes.
    """

    text: str
    next: str
    asks: list[str]
    wares: list[Ware]
    rule: str = ""
    destinations: list[Destination] = field(default_factory=list)


class ShippedMap(Struct):
    id: str
    title: str
    description: str


class Maps(Struct):
    maps: list[ShippedMap]


class CheckedMap(Struct):
    """The `rows` are the map's clean form, and `added` lists what the game will add to it.

    `title_lines` numbers the lines above the grid that were taken as a title.
    """

    width: int
    height: int
    rows: tuple[str, ...]
    added: list[str]
    title_lines: list[int] = []

    @property
    def remarks(self) -> list[str]:
        """These say how the map that is played differs from the text."""
        said = []
        if lines := self.title_lines:
            which = f"Lines {lines[0]} to {lines[-1]} are" if lines[1:] else f"Line {lines[0]} is"
            said.append(f"{which} taken as a title, and left out of the map.")
        if self.added:
            said.append(f"The game will add {', '.join(self.added)}.")
        return said
