"""A player chooses these before a mission starts. Each kind reads only its own."""

from msgspec import Struct

from swingy_web.game.core.graves import Grave


class Options(Struct, frozen=True, kw_only=True):
    """`own` holds a value for each of the kind's `choices`.

    `twists` are the ids of hazards beyond those of the `peril`. The server adds them.
    """

    map: str = ""
    map_text: str = ""
    frenzy: bool = False
    own: dict[str, str] = {}
    familiar: tuple[str, ...] = ()
    """The players have met these tales before. It is looked up for the start, and never stored."""
    peril: int = 0
    twists: tuple[str, ...] = ()
    hand: str = ""
    """Missions that share this seed get the same villains and treasure, on maps of their own."""
    grave: Grave | None = None
    """The server deals this to a kind that `has_graves`."""
