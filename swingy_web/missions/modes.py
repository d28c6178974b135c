"""A mode changes who plays a mission, and what is at stake. Each registers itself here."""

from typing import Any

from swingy_web.errors import Unavailable
from swingy_web.game.content.missions import Billing
from swingy_web.game.core.commands import Command
from swingy_web.game.core.views import View
from swingy_web.game.core.views.stakes import Terms
from swingy_web.game.kind import AnyKind
from swingy_web.game.kinds import STORED
from swingy_web.missions.saved import SavedMission

NO_TERMS = Terms()


class Mode:
    """This is the plain mode, in which one player sends their own heroes. Others override it."""

    id = ""
    """It is stored with each mission."""
    shared = False
    """Several players have seats, so each may find the mission changed by another."""
    nameless = "A forgotten hero"
    """A seat that has no hero to name it is called this."""
    home = "town.page", "To the Town"
    """The ending links to this endpoint, with this label."""
    overlay = ""
    """The page of a mission that is being played includes this template. No turn redraws it."""

    def rules(self, kind: str) -> AnyKind:
        """A mission of that kind is played by these rules in this mode."""
        return STORED[kind]

    def billing(self, of_the_kind: Billing) -> Billing:
        return of_the_kind

    def opened(self, mission: SavedMission, state: Any) -> Any:
        """This gives the saved state as the rules are to see it."""
        return state

    def seen_from(self, mission: SavedMission, seat: int, view: View) -> View:
        """The log holds the view of whoever acted. This gives it as another seat sees it."""
        return view

    def check(self, mission: SavedMission, command: Command) -> None:
        """This refuses a command that the rules allow, but the mode does not just now."""

    def saving(self, mission: SavedMission, view: View) -> None:
        """This ends a request's transaction, with its last turn's view. A refusal undoes it."""

    def check_replay(self, mission: SavedMission) -> None:
        """This refuses a replay or a shared link that would give too much away just now."""

    def terms(self, mission: SavedMission, turn: int, view: View) -> Terms:
        """The screens show these, so they must be what the ending pays."""
        return NO_TERMS

    def closing_terms(self, mission: SavedMission) -> Terms | None:
        """The last turn logs these, where they could not be worked out again later."""
        return None

    def rivals(self, mission: SavedMission) -> set[int]:
        """The ending writes to these players too, so they are locked along with the party."""
        return set()

    def counts(self, mission: SavedMission, moment: int) -> bool:
        """This says whether a turn at that moment can earn fame."""
        return True

    def hall(self, mission: SavedMission) -> str | None:
        """This names the hall of fame that takes the mission's score, if any does."""
        return mission.kind

    def defender(self, mission_id: str) -> int | None:
        """A player who has no seat may replay the mission by now, and it is kept for them."""
        return None


_MODES = {Mode.id: Mode()}


def register(mode: type[Mode]) -> type[Mode]:
    _MODES[mode.id] = mode()
    return mode


def named(mode_id: str) -> Mode:
    if mode_id not in _MODES:
        raise Unavailable("This way to play is from a newer Swingy. Ask the host to upgrade.")
    return _MODES[mode_id]


def rules_of(kind: str, mode_id: str) -> AnyKind:
    return named(mode_id).rules(kind)
