"""The console plays a Siege step by step, and each arrow both moves and shoots."""

from typing import ClassVar

from swingy_web.console.client import Client
from swingy_web.console.drawing.scene import Scene
from swingy_web.console.kinds.general import Kind, Word
from swingy_web.console.kinds.siege import drawing
from swingy_web.console.terminal import Option, Terminal
from swingy_web.schemas.missions import Mission, MissionKind

_FIELD = Scene(drawing.stage, lambda _: drawing.LEGEND, drawing.in_words, lambda *_: [])
_FRENZY = Option("frenzy", "Stand a Siege in Frenzy", "Some villains have absurd stats")


class Siege(Kind):
    ids = ("siege",)
    help = drawing.KEY
    words: ClassVar[dict[str, Word]] = {
        "j": lambda *_: "shoot",
        "k": lambda *_: "secondary",
        "1": lambda *_: "take 1",
        "2": lambda *_: "take 2",
        "3": lambda *_: "take 3",
    }
    walking_keys = "Arrows move and shoot · Enter shoots · k secondary"
    bare_enter = "shoot"

    def ways_to_start(self, offered: MissionKind) -> list[Option]:
        return [*super().ways_to_start(offered), _FRENZY]

    def prepare(self, client: Client, terminal: Terminal, way: str) -> dict[str, bool]:
        return {"frenzy": way == _FRENZY.word}

    def scene(self, mission: Mission) -> Scene:
        return _FIELD

    def chart(self, mission: Mission) -> str:
        assert mission.siege
        return drawing.draw(mission.siege).plain

    def commands(self, mission: Mission) -> list[str]:
        """Any move goes with any shot, so the pairs would only be noise."""
        listed = super().commands(mission)
        return [each for each in listed if " " not in each or each.startswith("take ")]

    def step(self, way: str) -> str:
        return f"{way} shoot"


KIND = Siege
