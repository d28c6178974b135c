"""A batch is several commands in one request. Each is a turn, and one commit saves them all.

Its player chose each command before seeing what the last one brought. So it stops at anything
that they must see first.
"""

from collections.abc import Sequence

from swingy_web.errors import BadInput
from swingy_web.game.core.commands import Command, FreeCommand
from swingy_web.game.core.grid import Direction
from swingy_web.game.kind import AnyKind
from swingy_web.missions.saves import Record

MOST_STEPS = 8


class Batch:
    """A plain batch holds the one command of an ordinary turn. Others override it."""

    def __init__(self, *texts: str) -> None:
        if not 1 <= len(texts) <= MOST_STEPS:
            raise BadInput(f"A request takes 1 to {MOST_STEPS} steps, and this has {len(texts)}.")
        self.texts: Sequence[str] = texts

    def check(self, kind: AnyKind, command: Command | FreeCommand) -> None:
        """This refuses a command that has no place in such a batch."""

    def stops_at(self, record: Record) -> bool:
        return record.view.status != "playing" or bool(record.view.offer)


class Steps(Batch):
    """These steps came due on the clock of a kind that is played live."""

    def check(self, kind: AnyKind, command: Command | FreeCommand) -> None:
        if not kind.live:
            raise BadInput("This kind of mission takes one command at a time.")
        if isinstance(command, FreeCommand):
            raise BadInput(f"“{command}” is not a step, so send it by itself.")


class Walk(Batch):
    """A held key made these steps over open land."""

    def check(self, kind: AnyKind, command: Command | FreeCommand) -> None:
        if not isinstance(command, Direction):
            raise BadInput("A walk takes only north, east, south and west.")

    def stops_at(self, record: Record) -> bool:
        eventful = any(not each.harmless or each.villains_met() for each in record.events)
        return eventful or super().stops_at(record)
