"""Any kind of mission can be played by this, from its commands, its events and their text."""

from collections.abc import Callable, Mapping
from typing import ClassVar

from swingy_web.console.client import Client
from swingy_web.console.drawing import choices, land, scene
from swingy_web.console.drawing.scene import Scene
from swingy_web.console.terminal import Option, Terminal
from swingy_web.schemas.missions import Mission, MissionKind

Word = Callable[[Terminal, Mission], str]
"""A word of the console's own gives the command to send, or an empty one to send nothing."""


class Kind:
    """A kind's folder subclasses this, and overrides what it can show or play better."""

    ids: ClassVar[tuple[str, ...]] = ()
    """These are the values of a mission's `kind` that the class is for."""
    help: ClassVar[str] = ""
    """This follows the console's own help."""
    words: ClassVar[Mapping[str, Word]] = {}
    """These can be typed beside the server's commands."""
    walking_keys: ClassVar[str] = ""
    """This tells of the keys, where they do more than walk."""
    bare_enter: ClassVar[str] = ""
    """Enter alone sends this command, where nothing is offered to choose from."""
    closing_events: ClassVar[tuple[str, ...]] = ()
    """Events of these types tell the ending by themselves."""

    def ways_to_start(self, offered: MissionKind) -> list[Option]:
        """These are the kind's lines in a hero's menu."""
        return [Option(offered.id, offered.begin, offered.description)]

    def prepare(
        self, client: Client, terminal: Terminal, way: str
    ) -> Mapping[str, str | bool] | None:
        """This gives the fields that start a mission in the chosen way, or None to go back."""
        return {}

    def scene(self, mission: Mission) -> Scene:
        if mission.battle:
            return scene.BATTLE
        return scene.MAP if mission.map and not mission.picture else scene.BARE

    def chart(self, mission: Mission) -> str:
        """This gives the whole map or field as plain text, or an empty text if there is none."""
        return land.as_text(mission) if mission.map else ""

    def commands(self, mission: Mission) -> list[str]:
        """Plain lines list these after each turn."""
        return choices.commands(mission)

    def offer_is_typed(self, mission: Mission) -> bool:
        """Where Enter plays, it is pressed in a hurry. It and the arrows then rest at an offer."""
        return bool(self.bare_enter and mission.offer)

    def step(self, way: str) -> str:
        """An arrow sends this command, where it walks."""
        return way
