"""Each UTC day has one hero, twist and hand of villains. Every try has a map of its own."""

import hmac
from datetime import UTC, datetime
from typing import NamedTuple

from sqlalchemy import func, select

from swingy_web.accounts import players
from swingy_web.accounts.sign_ins import Player
from swingy_web.daily.mode import DailyMode, why_unranked
from swingy_web.daily.models import DailyRow
from swingy_web.database import clock, settings
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, Conflict
from swingy_web.extensions import db
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.hazards import Hazard
from swingy_web.game.core.options import Options
from swingy_web.game.kinds import KINDS
from swingy_web.missions import launch, saved, screens
from swingy_web.missions.models import MissionRow
from swingy_web.schemas import perils
from swingy_web.schemas.fame import Daily, Earlier

KIND, LEVEL = "escape", 5
_MOST_EARLIER = 7
_TRIES = select(DailyRow.mission_id, DailyRow.day, MissionRow.status).join(MissionRow)


class _Try(NamedTuple):
    mission_id: str
    day: int
    status: str


def today() -> int:
    return clock.now() // clock.DAY


def date_of(day: int) -> str:
    return datetime.fromtimestamp(day * clock.DAY, UTC).date().isoformat()


def lent_class(day: int) -> str:
    return list(CLASSES)[day % len(CLASSES)]


def twist_of(day: int) -> Hazard:
    twists = KINDS[KIND].twists
    return twists[day % len(twists)]


def show(player: Player | None) -> Daily:
    day, second = divmod(clock.now(), clock.DAY)
    tries = _tries_of(player.id, day) if player else []
    playing = next((each.mission_id for each in tries if each.status == "playing"), None)
    first = tries[0].mission_id if tries else None
    result = _result(day, first) if first and first != playing else None
    before = _firsts_before(player.id, day) if player else []
    about = date_of(day), lent_class(day), LEVEL, clock.DAY - second
    twist, firsts = twist_of(day), select(func.count()).select_from(DailyRow)
    return Daily(
        *about, len(tries), first, playing, result, [*map(_earlier, before)],
        twist=perils.Hazard(twist.id, twist.name, twist.text),
        streak=_streak(player.id, day) if player else 0,
        tried=db.session.scalar(firsts.filter_by(day=day, attempt=1)) or 0,
    )  # fmt: skip


def has_tried(player_id: int) -> bool:
    return bool(_tries_of(player_id, today()))


@transaction
def start(player: Player, date: str = "") -> str:
    """The result is the try in progress, if there is one. Only the first is ranked.

    `date` is the day that the player was shown, so that a button which offered practice before
    midnight does not spend the next day's ranked try.
    """
    if players.lock(player.id).name is None:
        raise BadInput("The daily is for signed-up players. Sign up, and your heroes come along.")
    day = today()
    if date and date != date_of(day):
        raise Conflict("That day is over. Your first try at the new daily is ranked.")
    tries = _tries_of(player.id, day)
    if tries and tries[-1].status == "playing":
        return tries[-1].mission_id
    # Without the game's secret key, nobody can work the hand out beforehand.
    secret = settings.read(settings.SECRET_KEY)
    seed = hmac.digest(secret.encode(), f"daily {day}".encode(), "sha256")
    options = Options(twists=(twist_of(day).id,), hand=seed.hex())
    loan = launch.Loan(KIND, lent_class(day), LEVEL, options)
    mission_id = launch.lend(player.id, loan, DailyMode.id)
    attempt = len(tries) + 1
    db.session.add(DailyRow(mission_id=mission_id, player_id=player.id, day=day, attempt=attempt))
    return mission_id


def _tries_of(player_id: int, day: int) -> list[_Try]:
    own = _TRIES.where(DailyRow.player_id == player_id, DailyRow.day == day, DailyRow.attempt > 0)
    return [_Try(*row) for row in db.session.execute(own.order_by(DailyRow.attempt))]


def _streak(player_id: int, day: int) -> int:
    """This counts the days in a row with a try. Today breaks no streak until it is over."""
    days = set(db.session.scalars(select(DailyRow.day).filter_by(player_id=player_id).distinct()))
    last = first = day if day in days else day - 1
    while first in days:
        first -= 1
    return last - first


def _firsts_before(player_id: int, day: int) -> list[_Try]:
    own = _TRIES.where(DailyRow.player_id == player_id, DailyRow.day < day, DailyRow.attempt == 1)
    latest = own.order_by(DailyRow.day.desc()).limit(_MOST_EARLIER)
    return [_Try(*row) for row in db.session.execute(latest)]


def _earlier(first: _Try) -> Earlier:
    ended_at = saved.ended_at(first.mission_id) if first.status == "won" else None
    ranked = ended_at is not None and not why_unranked(first.mission_id, ended_at)
    return Earlier(date_of(first.day), first.mission_id, first.status, ranked)


def _result(day: int, mission_id: str) -> str:
    screen = screens.current(saved.load(mission_id), 0)
    tally = screen.view.tally
    ending = {"won": f"escaped with {tally.score:,} points", "lost": "fell"}
    outcome = ending.get(screen.view.status, "gave up")
    return f"Swingy daily {date_of(day)}: {outcome}. Villains {tally.beaten}, turns {screen.turn}."
