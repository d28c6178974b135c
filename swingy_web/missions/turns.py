"""A command becomes a turn here: the mission is loaded, the rules play it, and it is saved.

The rules run before any lock is taken. The save then checks that nothing has changed since the
mission was loaded, so of two copies of a request only the first counts.
"""

from collections.abc import Callable
from functools import partial

from msgspec.structs import replace

from swingy_web.accounts import players, rate_limits
from swingy_web.accounts.sign_ins import Player, PresumedPlayer
from swingy_web.config import Limits
from swingy_web.database import clock, fast_path
from swingy_web.database.fast_path import Statement
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, NotFound, StaleTurn, TooFast
from swingy_web.game.core.commands import Action, Command, FreeCommand, Situation
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Departed
from swingy_web.game.kinds import parse
from swingy_web.missions import (
    feats,
    firsts,
    hooks,
    modes,
    news,
    pace,
    rewards,
    saved,
    saves,
    screens,
    seats,
    signals,
    turn_sql,
)
from swingy_web.missions.batches import Batch
from swingy_web.missions.saved import SavedMission
from swingy_web.missions.saves import Record
from swingy_web.missions.screens import Screen
from swingy_web.missions.turn_sql import STALE


def play(
    player: Player | PresumedPlayer, mission_id: str, turn: int, batch: Batch, limits: Limits
) -> Screen:
    """The batch is played if the mission is still at the turn that the player was shown."""
    rate_limits.spend(player.id, rate_limits.Work.COMMAND, len(batch.texts))
    load = partial(turn_sql.load, player.sign_in_id, mission_id)
    mission = turn_sql.kept(player.sign_in_id, mission_id, turn) or load()
    while True:
        try:
            return _play(player, mission, turn, batch, limits)
        except (BadInput, NotFound, StaleTurn, TooFast):
            # The mission may have been an old copy. If so, the command is tried on the real one.
            if mission == (mission := load()):
                raise


def poll(player: Player | PresumedPlayer, mission_id: str) -> tuple[int, int]:
    """One light query gives the turn and the last signal's number, and checks the sign-in."""
    turn, heard = turn_sql.poll(player.sign_in_id, player.id, mission_id)
    return turn, signals.last_number(heard)


def call_off(hero_id: int, mission_id: str) -> None:
    """The hero abandons the mission, within a transaction that has locked their player."""
    mission = saved.load(mission_id)
    if modes.named(mission.mode).shared:
        _lock_party(mission)
        mission = saved.load(mission_id)
    for number, seat in mission.present().items():
        if seat.hero_id == hero_id and screens.opened(mission)[1].status == "playing":
            _Turn(mission, number, Action.ABANDON).save(*news.writes(mission, mission.turn + 1))


def _play(
    player: Player | PresumedPlayer, mission: SavedMission, turn: int, batch: Batch, limits: Limits
) -> Screen:
    seat, mode = mission.seat_of(player.id), modes.named(mission.mode)
    command = _read(batch, 0, mission, partial(_shown_at, mission, seat, turn))
    if command is FreeCommand.MAP:
        rate_limits.spend(player.id, rate_limits.Work.MAP)
    if isinstance(command, FreeCommand):  # A free command has no save to check a kept copy.
        return screens.answering(turn_sql.load(player.sign_in_id, mission.id), seat, command)
    if turn != mission.last_turn_of(seat):
        raise StaleTurn(STALE)
    # A batch that is longer than a whole second's turns could never be saved.
    played = _play_on(_Turn(mission, seat, command), batch, limits.turns_per_second)
    mode.check(mission, command)
    _save_in_pace(played, player.id, limits)
    *earlier, last = played
    if last.departs:  # Another hero of the same player may have stayed.
        mission = saved.load(mission.id)
        return screens.current(mission, mission.seat_of(player.id))
    if not mode.shared:  # In a shared mission, others also change the seats and signals.
        turn_sql.keep(player.sign_in_id, last.result())
    return screens.after([each.record for each in earlier], last.screen())


def _shown_at(mission: SavedMission, seat: int, turn: int) -> Screen:
    """A command that is sent again may no longer make sense, and must be told that it is stale."""
    if turn != mission.last_turn_of(seat):
        raise StaleTurn(STALE)
    return screens.current(mission, seat)


def _play_on(first: "_Turn", batch: Batch, most: int) -> list["_Turn"]:
    """The rest of a batch is played as far as it goes. A refusal leaves what came before it."""
    played = [first]
    while len(played) < min(len(batch.texts), most) and not batch.stops_at(played[-1].record):
        mission = played[-1].result()
        try:
            command = _read(batch, len(played), mission, played[-1].screen)
            assert not isinstance(command, FreeCommand)  # Only a plain batch lets one through.
            modes.named(mission.mode).check(mission, command)
            played.append(_Turn(mission, first.seat, command))
        except BadInput:
            break
    return played


def _read(
    batch: Batch, number: int, mission: SavedMission, shown: Callable[[], Screen]
) -> Command | FreeCommand:
    command = parse(batch.texts[number], lambda: _situation(shown()))
    batch.check(modes.rules_of(mission.kind, mission.mode), command)
    return command


def _situation(screen: Screen) -> Situation:
    carried = [item for pack in screen.packs.values() for item in pack]
    return Situation(carried, at_risk=Action.NO in screen.view.commands)


class _Turn:
    """The rules have played this command, and it is yet to be saved."""

    def __init__(self, mission: SavedMission, seat: int, command: Command) -> None:
        rules = modes.rules_of(mission.kind, mission.mode)
        board, before = screens.opened(mission)
        outcome = rules.play(board, before, seat, command, Dice(mission.seed))
        self.mission, self.seat, self.command = mission, seat, command
        self.before, self.after = before.party, outcome.state.party
        view = rules.view(board, outcome.state, seat)
        news, self.seats = firsts.brought_by(mission, view)
        self.record = Record(outcome.events + news, view)
        self.state = saves.dump(outcome.state)
        self.feats = feats.after(mission, self.record)
        self.ends = self.record.view.status != "playing"
        self.departs = command is Action.ABANDON and Departed(seat) in outcome.events

    def result(self) -> SavedMission:
        return self.mission._replace(
            turn=self.mission.turn + 1, state=self.state, seats=self.seats, feats=self.feats
        )

    def screen(self) -> Screen:
        return screens.of(self.mission, self.seat, self.mission.turn + 1, self.record)

    def save(self, *first: Statement) -> None:
        mission, record = self.mission, self.record
        if self.ends:
            record = replace(record, terms=modes.named(mission.mode).closing_terms(mission))
        fast_path.write(
            [
                *first,
                turn_sql.advance(mission, self.state, self.feats, record.view),
                turn_sql.log(mission, self.seat, str(self.command), record),
                *rewards.writes(mission, self.before, self.after, record),
                *rewards.firsts(mission.seats, self.seats),
            ]
        )
        if self.departs:
            seats.vacate(mission.id, self.seat, mission.turn + 1)
            mission = saved.load(mission.id)._replace(turn=mission.turn)
        if record.view.tally.ranked:
            hooks.played.run(hooks.Played(mission, self.before, record, clock.now(), self.feats))


@transaction
def _save_in_pace(played: list[_Turn], player_id: int, limits: Limits) -> None:
    mission = played[0].mission
    # Counting the turn locks its player. That is too late for a mode that reads closing terms.
    if modes.named(mission.mode).shared or (mission.mode and played[-1].ends):
        _lock_party(mission)
    most = limits.turns_per_second
    counted = pace.count_turns(player_id, mission.revision, len(played), most)
    played[0].save(counted, *news.writes(mission, mission.turn + len(played)))
    for turn in played[1:]:
        turn.save()
    modes.named(mission.mode).saving(mission, played[-1].record.view)


def _lock_party(mission: SavedMission) -> None:
    """A turn writes to the heroes, the bestiary and the fame of every player in the party."""
    if not players.lock_all(mission.player_ids() | modes.named(mission.mode).rivals(mission)):
        raise StaleTurn(STALE)
