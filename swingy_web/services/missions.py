"""Starting a mission, playing its turns and looking back at them."""

import secrets
from typing import Any, NamedTuple

from swingy_web.config import Limits
from swingy_web.errors import AlreadyOnMission, BadInput, NotFound, StaleTurn, TooFast
from swingy_web.game.commands import Aside, parse
from swingy_web.game.dice import Dice
from swingy_web.game.events import Event, Gained
from swingy_web.game.heroes import Member
from swingy_web.game.kinds import KINDS
from swingy_web.game.views import View
from swingy_web.services.sign_ins import Player
from swingy_web.store import heroes, missions, players, saves
from swingy_web.store.database import transaction
from swingy_web.store.missions import MissionRow, Seat
from swingy_web.store.saves import Record

ID_LETTERS, ID_LENGTH = "abcdefghijklmnopqrstuvwxyz0123456789", 12
_STALE = "That was meant for another turn, so nothing was changed."


class Screen(NamedTuple):
    """A mission at one turn, as one player sees it. `aside` is a free command to answer."""

    id: str
    kind: str
    turn: int
    seats: list[Seat]
    seat: int
    view: View
    events: list[Event]
    aside: Aside | None = None

    @property
    def names(self) -> list[str]:
        return [seat.name or "A stranger" for seat in self.seats]

    @property
    def hero_id(self) -> int | None:
        return self.seats[self.seat].hero_id


@transaction
def start(player: Player, hero_id: int, kind: str) -> str:
    """Returns the mission's id."""
    players.lock(player.id)
    hero = heroes.owned(player.id, hero_id)
    kind = checked_kind(kind)
    if hero.mission_id:
        raise AlreadyOnMission(hero.mission_id)
    mission_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
    seed, rules = secrets.token_hex(16), KINDS[kind]
    board, outcome = rules.start([Member(hero.hero_class, hero.experience)], Dice(seed))
    missions.add(mission_id, kind, seed, board, outcome.state)
    missions.add_seat(mission_id, 0, player.id, hero.id)
    missions.log(mission_id, 0, 0, "", Record(outcome.events, rules.view(board, outcome.state, 0)))
    heroes.change(hero.id, mission_id=mission_id)
    return mission_id


def checked_kind(kind: str) -> str:
    kind = kind.strip().casefold()
    if kind not in KINDS:
        raise BadInput(f"Choose a kind of mission: {', '.join(KINDS)}.")
    return kind


def show(player: Player, mission_id: str) -> Screen:
    """Where the mission stands, with the events of its last turn."""
    mission = missions.load(mission_id)
    seat = mission.seat_of(player.id)
    view = KINDS[mission.kind].view(*_opened(mission), seat)
    last = missions.records(mission.id, mission.turn, mission.turn)[mission.turn]
    return _screen(mission, seat, mission.turn, Record(last.events, view))


def chart(player: Player, mission_id: str) -> Screen:
    """With all of the map that is known."""
    mission = missions.load(mission_id)
    return _answer(mission, mission.seat_of(player.id), Aside.MAP)


def recall(player: Player, mission_id: str, turn: int) -> Screen:
    """A past turn, from the log alone."""
    mission = missions.load(mission_id)
    seat = mission.seat_of(player.id)
    if turn > mission.turn:
        raise NotFound(f"This mission has reached turn {mission.turn}.")
    return _screen(mission, seat, turn, missions.records(mission.id, turn, turn)[turn])


def lead_up(screen: Screen, turns: int) -> list[list[Event]]:
    """The events of the last turns, the screen's own included, oldest first."""
    records = missions.records(screen.id, screen.turn - turns + 1, screen.turn)
    return [record.events for record in records.values()]


def play(player: Player, mission_id: str, turn: int, text: str, limits: Limits) -> Screen:
    """Plays a command, if the mission is still at the turn that the player was shown.

    The rules run before any lock is taken. Of two copies, only the first to save counts.
    """
    mission = missions.load(mission_id)
    seat = mission.seat_of(player.id)
    command = parse(text)
    if isinstance(command, Aside):
        return _answer(mission, seat, command)
    if turn != mission.turn:
        raise StaleTurn(_STALE)
    rules, (board, state) = KINDS[mission.kind], _opened(mission)
    outcome = rules.play(board, state, seat, command, Dice(mission.seed))
    record = Record(outcome.events, rules.view(board, outcome.state, seat))
    _save(player, mission, seat, str(command), outcome.state, record, limits)
    return _screen(mission, seat, turn + 1, record)


@transaction
def _save(
    player: Player,
    mission: MissionRow,
    seat: int,
    command: str,
    state: object,
    record: Record,
    limits: Limits,
) -> None:
    in_pace = players.count_turn(player.id, limits.turns_per_second)
    if not missions.advance(mission, state, record.view):
        raise StaleTurn(_STALE)
    if not in_pace:
        players.lock(player.id)  # A guest who has just signed in elsewhere is told that instead.
        raise TooFast(f"That is more than {limits.turns_per_second} turns a second. Slow down.", 1)
    turn = mission.turn + 1
    missions.log(mission.id, turn, seat, command, record)
    for event in record.events:
        if isinstance(event, Gained) and (hero_id := mission.seats[event.seat].hero_id):
            heroes.add_experience(hero_id, event.experience, event.reason, mission.id, turn)
    if record.view.status != "playing":
        heroes.release(mission.id)


def _answer(mission: MissionRow, seat: int, aside: Aside) -> Screen:
    rules = KINDS[mission.kind]
    view = (rules.chart if aside is Aside.MAP else rules.view)(*_opened(mission), seat)
    return _screen(mission, seat, mission.turn, Record([], view))._replace(aside=aside)


def _opened(mission: MissionRow) -> tuple[Any, Any]:
    state = saves.load(mission.state, KINDS[mission.kind].state_type)
    return missions.board(mission.id, mission.kind), state


def _screen(mission: MissionRow, seat: int, turn: int, record: Record) -> Screen:
    return Screen(mission.id, mission.kind, turn, mission.seats, seat, record.view, record.events)
