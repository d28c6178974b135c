"""The console plays a Quest on its map, and has words of its own for the way and the Village."""

from swingy_web.console.client import Client
from swingy_web.console.drawing import choices
from swingy_web.console.drawing.scene import Scene, on_map
from swingy_web.console.kinds.general import Kind
from swingy_web.console.kinds.quest import drawing, lands
from swingy_web.console.kinds.quest.words import WORDS
from swingy_web.console.terminal import Terminal
from swingy_web.schemas.missions import Mission

_ON_THE_MAP = on_map(drawing.side, drawing.in_words, drawing.options)._replace(
    caption=drawing.caption
)
_OF_THE_VILLAGE = ("buy ", "sell ", "guess ")


class Quest(Kind):
    ids = ("quest",)
    help = (
        "On a Quest: T the Village   O cave   = the Castle   & key   ! landmark   Z Zelba\n"
        "go (g) does what is next, and places (j) picks another goal.\n"
        "home walks to the Village, and village (v) lists what it offers."
    )
    words = WORDS
    closing_events = ("rescued",)

    def prepare(self, client: Client, terminal: Terminal, way: str) -> dict[str, str] | None:
        return lands.choose(client, terminal)

    def scene(self, mission: Mission) -> Scene:
        return super().scene(mission) if mission.battle else _ON_THE_MAP

    def commands(self, mission: Mission) -> list[str]:
        """The word `village` stands for all that can be bought, sold and guessed."""
        every = choices.commands(mission)
        rest = [each for each in every if not each.startswith(_OF_THE_VILLAGE)]
        return rest + ["village"] * (rest != every)


KIND = Quest
