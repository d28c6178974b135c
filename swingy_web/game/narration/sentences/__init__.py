"""Each event has its sentence."""

from collections.abc import Sequence
from typing import NamedTuple

from swingy_web.game.content.hazards import IMPOSED
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.battle import Bribed, Engaged, Fell, Resumed
from swingy_web.game.core.events.effects import Reinforced, Triggered
from swingy_web.game.core.events.party import Beaten, Introduced
from swingy_web.game.core.views.party import MemberView
from swingy_web.game.core.views.stakes import Reader
from swingy_web.game.narration.cast import Cast, sentence
from swingy_web.game.narration.sentences import battle, effects, land, party

__all__ = ["Line", "battle", "effects", "land", "party", "tell"]


class Line(NamedTuple):
    """A quiet line says what the screen, or another line, already shows."""

    event: Event
    text: str
    quiet: bool

    @property
    def type(self) -> str:
        return str(self.event.__struct_config__.tag)


def tell(
    events: Sequence[Event],
    names: Sequence[str],
    members: Sequence[MemberView],
    reader: Reader = "player",
) -> list[Line]:
    cast, lines = Cast(names, members, for_player=reader == "player"), []
    quiet: tuple[type, ...] = (Resumed,)
    named: set[str] = set()
    for event in events:
        if isinstance(event, Engaged | Resumed):
            cast.fighters = event.fighters
        elif isinstance(event, Reinforced):
            before, after = cast.fighters[: event.target], cast.fighters[event.target + 1 :]
            cast.fighters = (*before, event.newcomer, *after)
        elif isinstance(event, Fell | Bribed):
            quiet = (Resumed, Beaten)
        elif isinstance(event, Introduced) and not cast.for_player:
            continue
        is_quiet = event.quiet or isinstance(event, quiet)
        # A hazard lies on a whole side, so it is named only the first time in a turn.
        if isinstance(event, Triggered) and event.entry in IMPOSED:
            is_quiet = event.entry in named
            named.add(event.entry)
        lines.append(Line(event, sentence(event, cast), is_quiet))
    return lines
