"""Starting a mission, playing its turns and looking back at them."""

import secrets
from collections.abc import Sequence
from typing import Any, NamedTuple

from swingy_web.config import Limits
from swingy_web.errors import AlreadyOnMission, BadInput, Conflict, NotFound, StaleTurn, TooFast
from swingy_web.game.commands import Action, Aside, Command, parse
from swingy_web.game.dice import Dice
from swingy_web.game.events import Event
from swingy_web.game.heroes import Member
from swingy_web.game.kinds import KINDS
from swingy_web.game.options import Options
from swingy_web.game.views import View
from swingy_web.services import maps, outcomes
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
        """Of the party: its heroes, then its hirelings."""
        heroes = [seat.name or "A forgotten hero" for seat in self.seats]
        return heroes + [member.hireling for member in self.view.party if member.hireling]

    @property
    def hero_id(self) -> int | None:
        return self.seats[self.seat].hero_id


@transaction
def start(
    player: Player,
    hero_id: int,
    kind: str,
    companions: Sequence[int] = (),
    options: Options = Options(),
) -> str:
    """Returns the mission's id. Companions are other heroes of the same player."""
    players.lock(player.id)
    party = [heroes.owned(player.id, hero_id)]
    kind = checked_kind(kind)
    rules, others = KINDS[kind], list(dict.fromkeys(each for each in companions if each != hero_id))
    if len(others) >= rules.most_heroes:
        raise BadInput(f"This kind of mission takes at most {rules.most_heroes} of your heroes.")
    party += [heroes.owned(player.id, each) for each in others]
    if party[0].mission_id:
        raise AlreadyOnMission(party[0].mission_id)
    if any(hero.mission_id for hero in party):
        raise Conflict("One of the companions is already on a mission.")
    mission_id = "".join(secrets.choice(ID_LETTERS) for _ in range(ID_LENGTH))
    seed = secrets.token_hex(16)
    members = [Member(hero.hero_class, hero.experience, kit=hero.kit) for hero in party]
    board, outcome = rules.start(members, Dice(seed), maps.looked_up(options))
    missions.add(mission_id, kind, seed, board, outcome.state)
    for seat, hero in enumerate(party):
        missions.add_seat(mission_id, seat, player.id, hero.id)
        heroes.change(hero.id, mission_id=mission_id)
    missions.log(mission_id, 0, 0, "", Record(outcome.events, rules.view(board, outcome.state, 0)))
    return mission_id


def checked_kind(kind: str) -> str:
    kind = kind.strip().casefold()
    if kind not in KINDS:
        raise BadInput(f"Choose a kind of mission: {', '.join(KINDS)}.")
    return kind


def most_heroes(kind: str) -> int:
    return KINDS[kind].most_heroes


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


def lead_up(screen: Screen, turns: int) -> list[Screen]:
    """The last turns, the screen's own included, oldest first."""
    records = missions.records(screen.id, screen.turn - turns + 1, screen.turn)
    return [
        screen._replace(turn=turn, view=record.view, events=record.events)
        for turn, record in records.items()
    ]


def play(player: Player, mission_id: str, turn: int, text: str, limits: Limits) -> Screen:
    """Plays a command, if the mission is still at the turn that the player was shown.

    The rules run before any lock is taken. Of two copies, only the first to save counts.
    """
    mission = missions.load_for(player.sign_in_id, mission_id)
    seat = mission.seat_of(player.id)
    command = parse(text)
    if isinstance(command, Aside):
        return _answer(mission, seat, command)
    if turn != mission.turn:
        raise StaleTurn(_STALE)
    played = _Turn(mission, seat, command)
    _save_in_pace(player, played, limits)
    return _screen(mission, seat, turn + 1, played.record)


def call_off(player: Player, mission_id: str) -> None:
    """Abandons a mission, within a transaction that has locked the player."""
    mission = missions.load(mission_id)
    _Turn(mission, mission.seat_of(player.id), Action.ABANDON).save(player)


class _Turn:
    """A command that the rules have played, and that is yet to be saved."""

    def __init__(self, mission: MissionRow, seat: int, command: Command) -> None:
        rules, (board, self.before) = KINDS[mission.kind], _opened(mission)
        outcome = rules.play(board, self.before, seat, command, Dice(mission.seed))
        self.mission, self.seat, self.command, self.after = mission, seat, command, outcome.state
        self.record = Record(outcome.events, rules.view(board, outcome.state, seat))

    def save(self, player: Player) -> None:
        mission, record = self.mission, self.record
        if not missions.advance(mission, self.after, record.view):
            raise StaleTurn(_STALE)
        missions.log(mission.id, mission.turn + 1, self.seat, str(self.command), record)
        outcomes.apply(mission, player.id, self.before.party, self.after.party, record)


@transaction
def _save_in_pace(player: Player, turn: _Turn, limits: Limits) -> None:
    if not players.count_turn(player.id, limits.turns_per_second):
        players.lock(player.id)  # A guest who has just signed in elsewhere is told that instead.
        if missions.load(turn.mission.id).turn != turn.mission.turn:
            raise StaleTurn(_STALE)
        raise TooFast(f"That is more than {limits.turns_per_second} turns a second. Slow down.", 1)
    turn.save(player)


def _answer(mission: MissionRow, seat: int, aside: Aside) -> Screen:
    rules = KINDS[mission.kind]
    view = (rules.chart if aside is Aside.MAP else rules.view)(*_opened(mission), seat)
    return _screen(mission, seat, mission.turn, Record([], view))._replace(aside=aside)


def _opened(mission: MissionRow) -> tuple[Any, Any]:
    state = saves.load(mission.state, KINDS[mission.kind].state_type)
    return missions.board(mission.id, mission.kind), state


def _screen(mission: MissionRow, seat: int, turn: int, record: Record) -> Screen:
    return Screen(mission.id, mission.kind, turn, mission.seats, seat, record.view, record.events)
