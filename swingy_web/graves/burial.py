"""Graves are dug, dealt to new missions and cleared away here."""

from collections.abc import Collection

from sqlalchemy import CompoundSelect, bindparam, delete, select, union_all, update

from swingy_web import seeds
from swingy_web.accounts import hooks as account_hooks
from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.graves import EPITAPHS, NEAR, Grave, killer_in, share_of
from swingy_web.game.kind import AnyKind
from swingy_web.game.kinds import STORED
from swingy_web.graves.models import OPEN, DueRow, GraveRow
from swingy_web.missions import hooks, launch, modes, screens

MOST_OPEN = 5
"""A player has this many graves waiting. A new one closes the oldest."""
KEPT_FOR = 30 * clock.DAY
"""A closed grave stays this long, for its owner and for the missions that already hold it."""
_NEWEST_OF_A_LEVEL = 2
_CLEARED_A_BURIAL = 3

_open = select(GraveRow.id).filter_by(closed_at=OPEN)
_own = _open.where(GraveRow.player_id.in_(bindparam("players", expanding=True)))
# Each level is read apart, from the end of the index, so that the number of graves costs nothing.
_by_level = [
    _open.where(GraveRow.level == bindparam("level") + gap)
    .order_by(GraveRow.created_at.desc())
    .limit(_NEWEST_OF_A_LEVEL)
    for gap in range(-NEAR, NEAR + 1)
]
_WITHIN_REACH: CompoundSelect[str] = union_all(
    # Written so, the condition cannot draw the planner away from the index of owners.
    _own.where(GraveRow.level - NEAR <= bindparam("level")),
    *(select(each.subquery()) for each in _by_level),
)


def within_reach(player_ids: Collection[int], level: int) -> set[str]:
    """These are the newest graves near that level, and the players' own from lower levels too."""
    return set(db.session.scalars(_WITHIN_REACH, {"players": list(player_ids), "level": level}))


def _has_graves(kind: AnyKind, level: int) -> bool:
    return kind.has_graves and level > kind.sheltered_to


@hooks.setting_out.subscribe(order=20)
def deal(setting: hooks.Setting) -> None:
    if not _has_graves(setting.kind, setting.level):
        return
    ids = within_reach(setting.player_ids, setting.level)
    if ids and (row := db.session.get(GraveRow, Dice(seeds.fresh()).pick(sorted(ids)))):
        setting.graves.append(Grave(row.id, row.killer))


@hooks.played.subscribe(order=56)
def _bury(played: hooks.Played) -> None:
    """Each player of a fallen party gets one grave, for their first hero. A lent hero gets none."""
    mission, last = played.mission, played.record.view
    kind = STORED[mission.kind]
    if last.status != "lost" or not kind.has_graves:
        return
    for player_id, (hero_id, *_) in mission.heroes_by_player().items():
        seat = mission.seat_of(player_id)
        first = screens.past(mission, seat, 0).view
        lost = modes.named(mission.mode).seen_from(mission, seat, last).tally.lost
        if lost is None or not _has_graves(kind, first.party[seat].level):
            continue
        _close(player_id, keeping=MOST_OPEN - 1)
        db.session.add(
            GraveRow(
                id=launch.new_id(),
                player_id=player_id,
                hero_id=hero_id,
                mission_id=mission.id,
                hero_class=last.party[seat].hero_class,
                level=last.party[seat].level,
                killer=killer_in(played.record.events),
                epitaph=next(iter(EPITAPHS)),
                share=share_of(lost, first.tally.gold),
                created_at=played.moment,
                closed_at=OPEN,
            )
        )
        _clear_away(played.moment)


def _close(player_id: int, keeping: int) -> None:
    own = _open.filter_by(player_id=player_id).order_by(GraveRow.created_at.desc(), GraveRow.id)
    if oldest := db.session.scalars(own).all()[keeping:]:
        closing = update(GraveRow).where(GraveRow.id.in_(oldest))
        db.session.execute(closing.values(closed_at=clock.now()))


def _clear_away(moment: int) -> None:
    lapsed = select(GraveRow.id).where(GraveRow.closed_at.between(OPEN + 1, moment - KEPT_FOR))
    if ids := db.session.scalars(lapsed.limit(_CLEARED_A_BURIAL)).all():
        db.session.execute(delete(GraveRow).where(GraveRow.id.in_(ids)))


@account_hooks.banned.subscribe(order=56)
@account_hooks.deleting.subscribe(order=56)
def _close_all(player_id: int) -> None:
    _close(player_id, keeping=0)


@account_hooks.merging.subscribe(order=56)
def _hand_over(merger: account_hooks.Merger) -> None:
    for table in GraveRow, DueRow:
        handed = update(table).filter_by(player_id=merger.guest_id)
        db.session.execute(handed.values(player_id=merger.heir_id))
    _close(merger.heir_id, keeping=MOST_OPEN)
