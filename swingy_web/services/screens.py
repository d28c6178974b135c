"""A mission at one turn, as one seat sees it."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from swingy_web.errors import NotFound
from swingy_web.game.commands import Aside
from swingy_web.game.events import Event
from swingy_web.game.kinds import rules_of
from swingy_web.game.views import View
from swingy_web.services import signals
from swingy_web.store import missions, saves
from swingy_web.store.missions import MissionRow, Seat
from swingy_web.store.saves import Record


class Screen(NamedTuple):
    """`aside` is a free command to answer."""

    id: str
    kind: str
    mode: str
    turn: int
    seats: list[Seat]
    seat: int
    signals: list[signals.Signal]
    view: View
    events: list[Event]
    aside: Aside | None = None

    @property
    def names(self) -> list[str]:
        """Of the party: its heroes, then its hirelings."""
        nameless = "The Wanderer" if self.mode == "daily" else "A forgotten hero"
        heroes = [seat.name or nameless for seat in self.seats]
        return heroes + [member.hireling for member in self.view.party if member.hireling]

    @property
    def hero_id(self) -> int | None:
        return self.seats[self.seat].hero_id


def opened(mission: MissionRow) -> tuple[Any, Any]:
    """Its board and its state."""
    state = saves.load(mission.state, rules_of(mission.kind, mission.mode).state_type)
    return missions.board(mission.id, mission.kind), state


def of(mission: MissionRow, seat: int, turn: int, record: Record) -> Screen:
    """For one who has left a co-op party, the mission ended there."""
    view, left_at = record.view, mission.seats[seat].left_at_turn
    if view.loot and mission.mode == "coop" and view.loot.seat != seat:
        view = replace(view, loot=None)  # The log holds the view of whoever acted.
    if left_at == turn:
        tally = replace(view.tally, bonus=0, score=0, gold=0, finds=())
        view = replace(view, status="abandoned", commands=(), battle=None, loot=None, tally=tally)
    heard = signals.decoded(mission.signals) if left_at is None else []
    return Screen(
        mission.id,
        mission.kind,
        mission.mode,
        turn,
        mission.seats,
        seat,
        heard,
        view,
        record.events,
    )


def past(mission: MissionRow, seat: int, turn: int) -> Screen:
    """From the log alone."""
    if turn > (last := mission.last_turn_of(seat)):
        raise NotFound(f"This mission has reached turn {last}.")
    return of(mission, seat, turn, missions.records(mission.id, turn, turn)[turn])


def current(mission: MissionRow, seat: int, *, whole_map: bool = False) -> Screen:
    """With the events of its last turn."""
    last = past(mission, seat, mission.last_turn_of(seat))
    if mission.seats[seat].left_at_turn is not None:
        return last
    rules = rules_of(mission.kind, mission.mode)
    return last._replace(view=(rules.chart if whole_map else rules.view)(*opened(mission), seat))


def lead_up(screen: Screen, turns: int) -> list[Screen]:
    """The last turns, the screen's own included, oldest first."""
    records = missions.records(screen.id, screen.turn - turns + 1, screen.turn)
    return [
        screen._replace(turn=turn, view=record.view, events=record.events)
        for turn, record in records.items()
    ]
