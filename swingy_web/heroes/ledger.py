"""What a hero owns changes only with an entry in the ledger. The hero's player must be locked.

A turn makes the same changes on the fast path, in `missions.rewards`.
"""

from swingy_web.database import clock
from swingy_web.extensions import db
from swingy_web.game.core.kit import Kit
from swingy_web.heroes.models import HeroRow, LedgerRow


def add_experience(hero_id: int, amount: int, reason: str) -> None:
    db.session.get_one(HeroRow, hero_id).experience += amount
    if amount:
        _record(hero_id, "experience", amount, reason)


def add_gold(hero_id: int, amount: int, reason: str) -> None:
    """The hero must be on no mission, since a mission writes their kit from its own state."""
    hero = db.session.get_one(HeroRow, hero_id)
    assert hero.mission_id is None
    change_kit(hero_id, hero.kit.earn(amount, found=False), reason)


def change_kit(hero_id: int, kit: Kit, reason: str) -> None:
    hero = db.session.get_one(HeroRow, hero_id)
    if kit == hero.kit:
        return
    for what, amount in difference(hero.kit, kit).items():
        _record(hero_id, what, amount, reason)
    hero.gold, hero.worn, hero.pack = kit.gold, " ".join(kit.worn), " ".join(kit.pack)
    hero.revision += 1


def difference(old: Kit, new: Kit) -> dict[str, int]:
    """This gives how much more there is of gold and of each item, where that has changed."""
    changes = new.holdings()
    changes.subtract(old.holdings())
    return {what: amount for what, amount in changes.items() if amount}


def _record(hero_id: int, what: str, amount: int, reason: str) -> None:
    db.session.add(
        LedgerRow(hero_id=hero_id, what=what, amount=amount, reason=reason, created_at=clock.now())
    )
