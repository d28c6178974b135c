"""A turn changes its heroes' rows and the ledger with these statements, on the fast path."""

from collections.abc import Iterator, Sequence

from sqlalchemy import bindparam, insert, update

from swingy_web.database import clock
from swingy_web.database.fast_path import Compiled, Statement
from swingy_web.game.core.events.party import Gained
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.party.state import Party
from swingy_web.heroes import ledger
from swingy_web.heroes.models import HeroRow, LedgerRow
from swingy_web.missions import saves
from swingy_web.missions.saved import SavedMission, Seat
from swingy_web.missions.saves import Record

_HERO = update(HeroRow).where(HeroRow.id == bindparam("hero"))
_REVISED = _HERO.values(revision=HeroRow.revision + 1)
_ADD_EXPERIENCE = Compiled(_REVISED.values(experience=HeroRow.experience + bindparam("amount")))
_CHANGE_KIT = Compiled(_REVISED)
_SAVE_POOL, _SAVE_FIRSTS = Compiled(_HERO), Compiled(_HERO)
_RELEASE = Compiled(update(HeroRow).where(HeroRow.mission_id == bindparam("mission")))
_RECORD = Compiled(insert(LedgerRow))


def writes(
    mission: SavedMission, before: Party, after: Party, record: Record
) -> Iterator[Statement]:
    ranked, status = record.view.tally.ranked, record.view.status
    for event in record.events if ranked else ():
        if isinstance(event, Gained) and (hero_id := mission.seats[event.seat].hero_id):
            yield _ADD_EXPERIENCE(hero=hero_id, amount=event.experience)
            yield from _entries(mission, hero_id, {"experience": event.experience}, event.reason)
    for seat, old, new in zip(mission.seats, before.members, after.members, strict=False):
        if seat.hero_id and ranked:
            yield from _bank(mission, seat.hero_id, old, new, won=status == "won")
        if seat.hero_id and new.pool and new.pool != old.pool:
            yield _SAVE_POOL(hero=seat.hero_id, muster=saves.dump(new.pool))
    if status != "playing":
        yield _RELEASE(mission=mission.id, mission_id=None)


def firsts(before: Sequence[Seat], after: Sequence[Seat]) -> Iterator[Statement]:
    for old, new in zip(before, after, strict=True):
        if new != old:
            yield _SAVE_FIRSTS(hero=new.hero_id, told=new.told, perils=new.perils)


def _bank(
    mission: SavedMission, hero_id: int, old: Member, new: Member, *, won: bool
) -> Iterator[Statement]:
    """A hero's row holds what they would keep if the mission were lost now, until it is won."""
    if new.gone or (new.kit == old.kit and not won):
        return
    had = old.kit.without_finds(old.level)
    kept = new.kit.banked() if won else new.kit.without_finds(new.level)
    if kept != had:
        worn, pack = " ".join(kept.worn), " ".join(kept.pack)
        yield _CHANGE_KIT(hero=hero_id, gold=kept.gold, worn=worn, pack=pack)
        changes = ledger.difference(had, kept)
        yield from _entries(mission, hero_id, changes, "victory" if won else "mission")


def _entries(
    mission: SavedMission, hero_id: int, changes: dict[str, int], reason: str
) -> Iterator[Statement]:
    for what, amount in changes.items():
        if amount:
            yield _RECORD(
                hero_id=hero_id,
                what=what,
                amount=amount,
                reason=reason,
                mission_id=mission.id,
                turn=mission.turn + 1,
                created_at=clock.now(),
            )
