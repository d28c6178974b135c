"""A banned player's browsers make no new player for a while.

A browser is known by the hashes of its keys, and never by its address, which a class shares. The
bar lapses, since a school's computer is shared too.
"""

from collections.abc import Collection

from sqlalchemy import delete, select

from swingy_web.accounts.models import BarRow, DeviceRow, SignInRow
from swingy_web.database import clock
from swingy_web.extensions import db

DAYS = 7
BARRED = (
    "The host has banned a player who used this browser, so it can make no new one for now. "
    "If you have an account of your own, sign in."
)


def put_up(player_id: int) -> None:
    """This bars where the player is signed in, and where they signed in or out within a day."""
    now = clock.now()
    tokens = select(SignInRow.token_hash).filter_by(player_id=player_id)
    devices = select(DeviceRow.key_hash).filter_by(player_id=player_id)
    lately = devices.where(DeviceRow.used_at > now - clock.DAY)
    for key_hash in db.session.scalars(tokens.union(lately)).all():
        db.session.add(BarRow(player_id=player_id, key_hash=key_hash, until=now + DAYS * clock.DAY))


def lift(player_id: int) -> None:
    db.session.execute(delete(BarRow).filter_by(player_id=player_id))


def hold(key_hashes: Collection[str]) -> bool:
    found = select(BarRow.until).where(BarRow.key_hash.in_(key_hashes), BarRow.until > clock.now())
    return bool(key_hashes and db.session.scalar(found.limit(1)))
