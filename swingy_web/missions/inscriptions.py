"""A screen's events are told here. The log holds only a grave's id, so its words are looked up."""

from collections.abc import Sequence

from swingy_web.game.core.events.land import Avenged, Mourned
from swingy_web.game.narration.sentences import Line, tell
from swingy_web.missions import hooks
from swingy_web.missions.screens import Screen


def told(screen: Screen, names: Sequence[str]) -> list[Line]:
    lines = tell(screen.events, names, screen.view.party, screen.reader)
    for number, line in enumerate(lines):
        if isinstance(line.event, (Mourned, Avenged)):
            reader = screen.seats[screen.seat].player_id if screen.reader == "player" else None
            inscription = hooks.Inscription(screen.id, reader, line.event, [line.text])
            hooks.inscribing.run(inscription)
            lines[number] = line._replace(text=" ".join(inscription.lines))
    return lines
