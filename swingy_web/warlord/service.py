"""The Warlord lays his rule on new missions, and is struck by those that pay off."""

from functools import partial

from msgspec.structs import replace
from sqlalchemy import bindparam, func, select, update

from swingy_web.accounts import hooks as account_hooks
from swingy_web.database import clock
from swingy_web.database.transactions import after_commit, locked
from swingy_web.extensions import db
from swingy_web.game.kinds import STORED
from swingy_web.heroes.models import LedgerRow
from swingy_web.missions import hooks
from swingy_web.news import channels
from swingy_web.news import service as news
from swingy_web.schemas.perils import Hazard
from swingy_web.schemas.warlord import Warlord
from swingy_web.warlord import health, spoils
from swingy_web.warlord.models import StrikeRow

CHANNEL, EVENT = "warlord", "struck"

# Every ending runs these, and building a statement takes about as long as running it.
_EARNED = (
    select(func.sum(LedgerRow.amount))
    .filter_by(mission_id=bindparam("mission"), what="experience")
    .where(LedgerRow.hero_id.in_(bindparam("heroes", expanding=True)))
)
_OWN = StrikeRow.player_id == bindparam("player")
_OF_WEEK = select(func.min(StrikeRow.id)).where(_OWN, StrikeRow.week == bindparam("week"))
_DEALT = select(StrikeRow.week, StrikeRow.blow).where(
    _OWN, StrikeRow.mission_id == bindparam("mission")
)

channels.register(channels.Family(CHANNEL, lambda _: channels.PLAYERS, paced=True))


def show(player_id: int | None) -> Warlord:
    """A player who looks also gets any spoils that are due."""
    now = clock.now()
    week = clock.week_of(now)
    if player_id:
        spoils.collect(player_id, now)
    standing = health.of_week(week)
    who, left = standing.warlord, clock.start_of_week(week + 1) - now
    rule = Hazard(who.rule.id, who.rule.name, who.rule.text)
    shown = Warlord(who.id, who.name, who.blurb, rule, standing.health, standing.max_health, left)
    if not player_id:
        return shown
    own = select(StrikeRow).filter_by(player_id=player_id)
    rows = db.session.scalars(own.where((StrikeRow.week == week) | (StrikeRow.paid == 0))).all()
    blows = [row.blows for row in rows if row.week == week]
    waiting = sum(row.spoils or 0 for row in rows if not row.paid)
    return replace(shown, blows=sum(blows), share=sum(map(spoils.share, blows)), waiting=waiting)


@hooks.setting_out.subscribe(order=10)
def _lay_rule(setting: hooks.Setting) -> None:
    if setting.level > setting.kind.sheltered_to:
        standing = health.of_week(clock.week_of(clock.now()))
        if standing.health:
            setting.twists.append(standing.warlord.rule.id)


@hooks.played.subscribe(order=52)
def _strike_and_settle(played: hooks.Played) -> None:
    kind, view = STORED[played.mission.kind], played.record.view
    if not (played.ended and kind.offered):
        return
    party = played.mission.heroes_by_player()
    if kind.pays_off(view):
        # A party strikes as one, so that its first blow cannot take the others' spoils.
        stands = health.of_week(clock.week_of(played.moment)).health > 0
        for player_id, hero_ids in party.items():
            if earned := _earned(played.mission.id, hero_ids):
                _strike(player_id, earned, played, stands=stands)
    if view.status != "abandoned":  # A hero who is being deleted abandons their mission.
        for player_id in party:
            spoils.settle(player_id, played.moment)


def _earned(mission_id: str, hero_ids: list[int]) -> int:
    return int(db.session.scalar(_EARNED, {"mission": mission_id, "heroes": hero_ids}) or 0)


def _strike(player_id: int, earned: int, played: hooks.Played, *, stands: bool) -> None:
    week = clock.week_of(played.moment)
    # The row is locked by its id. A search that locked could wait on others' rows of the week.
    if strike_id := db.session.scalar(_OF_WEEK, {"player": player_id, "week": week}):
        (row,) = locked(select(StrikeRow).filter_by(id=strike_id))
    else:
        row = StrikeRow(week=week, player_id=player_id, blows=0, earned=0, total=0, blow=0, paid=0)
        db.session.add(row)
    row.earned += earned
    if stands:
        row.blows, row.total = row.blows + earned, None
        row.mission_id, row.blow = played.mission.id, earned
        db.session.flush()
        news.publish(CHANNEL, EVENT)
        after_commit(partial(health.count_up, row.id, player_id, week))


@hooks.recounting.subscribe(order=20)
def _recount(recount: hooks.Recount) -> None:
    if recount.is_first_lesson:
        return
    own = {"player": recount.player_id, "mission": recount.mission_id}
    for week, blow in db.session.execute(_DEALT, own).all():
        name = health.of_week(week).warlord.name
        recount.lines.append(f"Victory wounds this week's Warlord, {name}, by {blow:,}.")


@account_hooks.merging.subscribe(order=54)
def _hand_over(merger: account_hooks.Merger) -> None:
    own = update(StrikeRow).filter_by(player_id=merger.guest_id)
    db.session.execute(own.values(player_id=merger.heir_id))
