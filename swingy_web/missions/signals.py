"""A party has a few set phrases. They take no turn, so they never make a command stale."""

from typing import NamedTuple

from sqlalchemy import select

from swingy_web.accounts.sign_ins import Player
from swingy_web.database.transactions import locked, transaction
from swingy_web.errors import BadInput
from swingy_web.missions import modes, news, pace, saved
from swingy_web.missions.models import MissionRow

PHRASES = {
    "follow": "Follow me.",
    "lead": "You lead.",
    "wait": "Wait a moment.",
    "help": "I need healing!",
    "fight": "Let's fight.",
    "flee": "Let's get out of here.",
    "village": "Back to the Village?",
    "thanks": "Well done, and thanks!",
}
_KEPT = 4


class Signal(NamedTuple):
    number: int
    seat: int
    phrase: str

    @property
    def text(self) -> str:
        return PHRASES[self.phrase]


def decoded(signals: str) -> list[Signal]:
    """These are the last few. The oldest comes first."""
    parts = (each.split(":") for each in signals.split())
    return [Signal(int(number), int(seat), phrase) for number, seat, phrase in parts]


def last_number(signals: str) -> int:
    return int(signals.rpartition(" ")[2].partition(":")[0] or 0)


@transaction
def send(player: Player, mission_id: str, phrase: str, turns_per_second: int) -> None:
    mission = saved.load(mission_id)
    seat = mission.seat_of(player.id)
    if not modes.named(mission.mode).shared or mission.seats[seat].left_at_turn is not None:
        raise BadInput("There is nobody to signal to.")
    if phrase not in PHRASES:
        raise BadInput(f"Choose a signal: {', '.join(PHRASES)}.")
    pace.count_signal(player.id, turns_per_second)
    for row in locked(select(MissionRow).filter_by(id=mission_id)):
        number = last_number(row.signals) + 1
        row.signals = " ".join([*row.signals.split(), f"{number}:{seat}:{phrase}"][-_KEPT:])
        news.signalled(mission_id, number)
