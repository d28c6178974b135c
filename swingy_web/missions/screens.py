"""A screen is a mission at one turn, as one seat sees it."""

from typing import Any, NamedTuple

from msgspec.structs import replace

from swingy_web.errors import NotFound
from swingy_web.game import coop
from swingy_web.game.core.commands import Action, Command, FreeCommand
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.heroes import level_of
from swingy_web.game.core.views import View
from swingy_web.game.core.views.stakes import Reader, Terms
from swingy_web.game.kinds import STORED
from swingy_web.missions import log, modes, saved, saves, signals
from swingy_web.missions.saved import SavedMission, Seat
from swingy_web.missions.saves import Record


class Screen(NamedTuple):
    """`free_command` is to be answered. `age` is how many turns older the view is.

    After a batch, `passed` has the views of its earlier turns, and `events` has all their events.
    """

    id: str
    kind: str
    mode: str
    turn: int
    seats: list[Seat]
    seat: int
    signals: list[signals.Signal]
    view: View
    events: list[Event]
    terms: Terms = Terms()
    age: int = 0
    free_command: FreeCommand | None = None
    reader: Reader = "player"
    passed: tuple[View, ...] = ()

    @property
    def names(self) -> list[str]:
        """The party's heroes are named first, and then its hirelings."""
        nameless = modes.named(self.mode).nameless
        heroes = [seat.name or nameless for seat in self.seats]
        return heroes + [member.hireling for member in self.view.party if member.hireling]

    @property
    def packs(self) -> dict[int, tuple[str, ...]]:
        """By seat, these are the packs of this player's own heroes."""
        player_id = self.seats[self.seat].player_id
        own = (at for at, seat in enumerate(self.seats) if seat.player_id == player_id)
        return {at: self.view.party[at].pack for at in own}

    @property
    def hero_id(self) -> int | None:
        return self.seats[self.seat].hero_id

    @property
    def first_level(self) -> int:
        """The hero of a mission that is over set out at this level."""
        hero, tally = self.view.party[self.seat], self.view.tally
        return level_of(hero.experience - tally.experience - tally.bonus)

    @property
    def ends_a_first_lesson(self) -> bool:
        """Such a victory is a newcomer's, so it says nothing yet of Peril or the Warlord."""
        return self.view.status == "won" and self.first_level <= STORED[self.kind].sheltered_to


def opened(mission: SavedMission) -> tuple[Any, Any]:
    """This gives the mission's board and its state."""
    state = saves.load(mission.state, modes.rules_of(mission.kind, mission.mode).state_type)
    state = modes.named(mission.mode).opened(mission, state)
    return saved.board(mission.id, mission.kind), state


def of(mission: SavedMission, seat: int, turn: int, record: Record) -> Screen:
    """For one who has left a co-op party, the mission ended there."""
    mode, left_at = modes.named(mission.mode), mission.seats[seat].left_at_turn
    view = mode.seen_from(mission, seat, record.view)
    if left_at == turn:
        view = coop.departed(view, _logged(mission, turn - 1).view, seat)
    agreed = mode.terms(mission, turn, view)
    if agreed.stopped:
        view = _as_if_abandoned(mission, seat)
    if agreed.unranked:
        view = replace(view, tally=replace(view.tally, ranked=False))
    heard = signals.decoded(mission.signals) if left_at is None else []
    about = mission.id, mission.kind, mission.mode, turn, mission.seats, seat
    return Screen(*about, heard, view, record.events, agreed, record.age)


def after(earlier: list[Record], last: Screen) -> Screen:
    """The screen of a batch's last turn tells the earlier ones too."""
    events = [event for record in earlier for event in record.events] + last.events
    return last._replace(events=events, passed=tuple(record.view for record in earlier))


def past(mission: SavedMission, seat: int, turn: int) -> Screen:
    """It comes from the log alone, unless it is the last turn and the log has no picture of it."""
    if turn > (last := mission.last_turn_of(seat)):
        raise NotFound(f"This mission has reached turn {last}.")
    record = _logged(mission, turn)
    return (
        current(mission, seat) if record.age and turn == last else of(mission, seat, turn, record)
    )


def current(mission: SavedMission, seat: int) -> Screen:
    """The current screen tells the events of the last turn."""
    events = log.events(mission.id, mission.kind, mission.last_turn_of(seat))
    return _now(mission, seat)._replace(events=events)


def answering(mission: SavedMission, seat: int, free_command: FreeCommand) -> Screen:
    """A free command is answered on the current screen, which tells no events again."""
    screen = _now(mission, seat, whole_map=free_command is FreeCommand.MAP)
    return screen._replace(events=[], free_command=free_command)


def pictured(screen: Screen) -> Screen:
    """This goes back to the turn that the view is of, so that the picture and the events agree."""
    if not screen.age:
        return screen
    turn = screen.turn - screen.age
    return screen._replace(turn=turn, events=log.events(screen.id, screen.kind, turn), age=0)


def lead_up(screen: Screen, turns: int, also: Command | None = None) -> list[Screen]:
    """This gives the last turns up to the screen's own, after earlier ones that played `also`."""
    first, records = screen.turn - turns + 1, dict[int, Record]()
    for turn in log.turns_of(screen.id, str(also), first) if also and first > 1 else ():
        records |= log.records(screen.id, screen.kind, turn, turn)
    records |= log.records(screen.id, screen.kind, first, screen.turn)
    return [
        screen._replace(turn=turn, view=record.view, events=record.events)
        for turn, record in records.items()
    ]


def _now(mission: SavedMission, seat: int, *, whole_map: bool = False) -> Screen:
    """Only the screen of one who has left a party needs the log."""
    if (left_at := mission.seats[seat].left_at_turn) is not None:
        return of(mission, seat, left_at, _logged(mission, left_at))
    rules = modes.rules_of(mission.kind, mission.mode)
    view = (rules.chart if whole_map and rules.chart else rules.view)(*opened(mission), seat)
    return of(mission, seat, mission.turn, Record([], view))


def _as_if_abandoned(mission: SavedMission, seat: int) -> View:
    """A mission that its mode has stopped gets an ending this way. Nothing is saved."""
    rules, (board, state) = modes.rules_of(mission.kind, mission.mode), opened(mission)
    ended = rules.play(board, state, seat, Action.ABANDON, Dice(mission.seed))
    view: View = rules.view(board, ended.state, seat)
    return view


def _logged(mission: SavedMission, turn: int) -> Record:
    return log.records(mission.id, mission.kind, turn, turn)[turn]
