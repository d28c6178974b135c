"""Bounties are dealt when a player first needs them on a UTC day, and paid as a mission ends.

A mission carries its feats as it does its finds, and only one that pays off banks them. So a turn
needs no query, and starting again gains nothing. A bounty changes only under its player's lock.
"""

from sqlalchemy import bindparam, delete, func, select

from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import players
from swingy_web.bounties.models import BountyRow
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.extensions import db
from swingy_web.game import bounties as rules
from swingy_web.game.bounties import BOUNTIES, KIND_OF, Feats
from swingy_web.game.core.bounty import Candidate
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import level_of
from swingy_web.game.kinds import STORED
from swingy_web.heroes import ledger, perils
from swingy_web.heroes import service as heroes
from swingy_web.heroes.models import HeroRow
from swingy_web.missions import feats, hooks
from swingy_web.missions.models import MissionRow
from swingy_web.schemas.bounties import Bounty

REASON = "bounty"

_MOST_EXPERIENCE = select(func.max(HeroRow.experience)).filter_by(player_id=bindparam("player"))
KEPT_DAYS = 30


def today(player_id: int) -> list[Bounty]:
    """There are none until one of the player's heroes has gained some experience."""
    day = clock.now() // clock.DAY
    strongest = db.session.scalar(_MOST_EXPERIENCE, {"player": player_id}) or 0
    if not (rows := _of_day(player_id, day)):
        if not strongest:
            return []
        _lock_and_deal(player_id, day)
        rows = _of_day(player_id, day)
    under_way = select(MissionRow.feats).join(HeroRow, HeroRow.mission_id == MissionRow.id)
    under_way = under_way.where(HeroRow.player_id == player_id, MissionRow.ranked == 1)
    carried: list[Feats] = [*map(feats.read, db.session.scalars(under_way))]
    return [_shown(row, carried, rules.pay(level_of(strongest))) for row in rows]


def _shown(row: BountyRow, carried: list[Feats], gold: int) -> Bounty:
    it = BOUNTIES[row.bounty]
    best = max((rules.banked(it, row.progress, each) for each in carried), default=row.progress)
    progress = (it.need, 0) if row.paid else (row.progress, max(0, best - row.progress))
    return Bounty(it.id, it.text, KIND_OF[it.id] or None, it.need, *progress, gold, row.paid)


def _of_day(player_id: int, day: int) -> list[BountyRow]:
    own = select(BountyRow).filter_by(player_id=player_id, day=day)
    return list(db.session.scalars(own.order_by(BountyRow.place)))


@transaction
def _lock_and_deal(player_id: int, day: int) -> None:
    players.lock(player_id)
    if not _of_day(player_id, day):
        _deal(player_id, day)


def _deal(player_id: int, day: int) -> list[BountyRow]:
    roster = heroes.of_player(player_id)

    def candidates(kind: str) -> list[Candidate]:
        return [
            Candidate(
                hero.hero_class,
                level_of(hero.experience),
                hero.training.talents,
                perils.opened(hero.perils).get(kind, 0),
            )
            for hero in roster
        ]

    dealt = enumerate(rules.deal(candidates, Dice(f"bounties {player_id} {day}")))
    rows = [BountyRow(player_id=player_id, day=day, place=at, bounty=it.id) for at, it in dealt]
    db.session.add_all(rows)
    db.session.flush()
    _clear_old(player_id)
    return rows


def _clear_old(player_id: int) -> None:
    """The player's latest days stay, whatever their date.

    So a clock that jumps ahead and comes back cannot have a paid bounty dealt again.
    """
    days = select(BountyRow.day).filter_by(player_id=player_id).distinct()
    if old := db.session.scalars(days.order_by(BountyRow.day.desc()).offset(KEPT_DAYS)).first():
        own = delete(BountyRow).filter_by(player_id=player_id)
        db.session.execute(own.where(BountyRow.day <= old))


def _open_to(player_id: int, day: int) -> list[BountyRow]:
    """A player who has had bounties before need not visit the Town for the day's."""
    own = select(BountyRow).filter_by(player_id=player_id).where(BountyRow.day <= day)
    latest = db.session.scalars(own.order_by(BountyRow.day.desc()).limit(rules.A_DAY)).all()
    if latest and latest[0].day < day:
        return _deal(player_id, day)
    return [row for row in latest if row.day == day and row.paid is None]


@hooks.played.subscribe(order=50)
def _bank(played: hooks.Played) -> None:
    """A mission counts for the day on which it ends, and pays each player's leading hero."""
    mission = played.mission
    if not (played.ended and played.feats and STORED[mission.kind].pays_off(played.record.view)):
        return
    done = feats.read(played.feats)
    for player_id, (hero_id, *_) in mission.heroes_by_player().items():
        for row in _open_to(player_id, played.moment // clock.DAY):
            bounty = BOUNTIES[row.bounty]
            if (progress := rules.banked(bounty, row.progress, done)) == row.progress:
                continue
            row.progress, row.mission_id = progress, mission.id
            if progress == bounty.need:
                row.paid = rules.pay(level_of(heroes.owned(player_id, hero_id).experience))
                ledger.add_gold(hero_id, row.paid, REASON)


@hooks.recounting.subscribe(order=10)
def _recount(recount: hooks.Recount) -> None:
    own = select(BountyRow).filter_by(player_id=recount.player_id, mission_id=recount.mission_id)
    for row in db.session.scalars(own.order_by(BountyRow.place)):
        bounty = BOUNTIES[row.bounty]
        recount.lines.append(
            f"Bounty paid, {row.paid:,} gold: {bounty.text}."
            if row.paid
            else f"Bounty, {row.progress} of {bounty.need}: {bounty.text}."
        )


@account_hooks.merging.subscribe(order=52)
def _hand_over(merger: account_hooks.Merger) -> None:
    """On a day that both have, the heir keeps their own. One that the guest did counts as done."""
    brought = db.session.scalars(select(BountyRow).filter_by(player_id=merger.guest_id)).all()
    held = {day: _of_day(merger.heir_id, day) for day in {row.day for row in brought}}
    for row in brought:
        if not held[row.day]:
            row.player_id = merger.heir_id
        for own in held[row.day]:
            if own.bounty == row.bounty and own.progress < row.progress:
                own.progress, own.paid, own.mission_id = row.progress, row.paid, row.mission_id
