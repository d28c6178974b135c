"""These limits hold for guessing, and for making players."""

from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

from sqlalchemy import delete, select, update
from sqlalchemy.dialects import mysql, sqlite

from swingy_web.accounts import devices, names
from swingy_web.accounts.credentials import digest
from swingy_web.accounts.models import PlayerRow, ThrottleRow
from swingy_web.accounts.players import Account
from swingy_web.config import Limits
from swingy_web.database import clock
from swingy_web.database.clock import HOUR, MINUTE
from swingy_web.database.transactions import transaction
from swingy_web.errors import TooFast
from swingy_web.extensions import db

GUESSING_WINDOW = 15 * MINUTE
# One address cannot lock a player out, and many together still cannot guess for long.
_ADDRESSES_PER_NAME = 10


class Caller(NamedTuple):
    """This says where a request came from, and which limits it is held to.

    A `device_key` is a secret that a browser or console keeps for good. A `request_key` is one
    that only copies of this request share. A `sign_in_id` is one of the account in question.
    `marks` are the hashes by which a banned player's browser would be known.
    """

    address: str
    device: str
    limits: Limits
    device_key: str = ""
    request_key: str = ""
    sign_in_id: int = 0
    marks: tuple[str, ...] = ()

    @property
    def network(self) -> str:
        """A household has a whole /64 of IPv6 addresses."""
        try:
            address = ip_address(self.address)
        except ValueError:
            return self.address
        if isinstance(address, IPv6Address):
            return str(address.ipv4_mapped or ip_network((int(address), 64), strict=False))
        return self.address


def guess(caller: Caller, is_right: Callable[[], bool]) -> bool:
    """It is for a secret that a whole class shares, so only the address's limit holds."""
    return _try(_address_limit(caller), is_right)


def guess_at(caller: Caller, whose: Account | str, what: str, is_right: Callable[[], bool]) -> bool:
    """A name that no account has is given as text, and counted all the same.

    A caller whom the account knows has a count of their own, which nobody else can use up.
    """
    per_name = caller.limits.wrong_passwords_per_name
    if isinstance(whose, Account):
        secret = f"guess {what} {whose.id} {whose.unlocked_until}"
        if known_as := _known_as(caller, whose):
            return _try({digest(f"{secret} {known_as}"): per_name}, is_right)
        unlocked = clock.now() < whose.unlocked_until
    else:
        secret, unlocked = f"guess {what} {names.key(whose)}", False
    limits = {} if unlocked else _address_limit(caller)
    limits[digest(secret)] = per_name * _ADDRESSES_PER_NAME
    limits[digest(f"{secret} {caller.network}")] = per_name
    return _try(limits, is_right)


def guess_long_code(caller: Caller, player_id: int | None, is_right: Callable[[], bool]) -> bool:
    """A class mistypes such a code often, so it uses up none of their tries at passwords."""
    limits = {digest(f"long code from {caller.network}"): caller.limits.wrong_passwords_per_address}
    if player_id:
        limits[digest(f"long code by {player_id}")] = caller.limits.wrong_passwords_per_name
    return _try(limits, is_right)


def unlock(account: PlayerRow) -> None:
    """The account, which must be locked, is spared the address's limit for a while.

    Its own counts are kept under that time, which always moves on, so they begin again.
    """
    account.unlocked_until = max(clock.now() + GUESSING_WINDOW, account.unlocked_until + 1)


def _known_as(caller: Caller, account: Account) -> str:
    if caller.sign_in_id:
        return f"sign-in {caller.sign_in_id}"
    is_known = caller.device_key and devices.is_known(account.id, digest(caller.device_key))
    return f"device {caller.device_key}" if is_known else ""


def _address_limit(caller: Caller) -> dict[str, int]:
    return {digest(f"guess {caller.network}"): caller.limits.wrong_passwords_per_address}


def _try(limits: dict[str, int], is_right: Callable[[], bool]) -> bool:
    """A guess is counted before it is checked, so many sent at once gain nothing."""
    _spend(limits, GUESSING_WINDOW, "Too many wrong tries.")
    wrong = False
    try:
        wrong = not is_right()
    finally:
        if not wrong:  # Nor does one count that the server was too busy to check.
            _take_back(list(limits))
    return not wrong


def admit_new_player(caller: Caller) -> None:
    """It is part of the transaction that makes the player, so a refusal is not counted."""
    limits = {digest(f"new {caller.network}"): caller.limits.new_players_per_hour}
    _count(limits, HOUR, "Too many new players have come from this address.")


def _count(limits: dict[str, int], seconds: int, complaint: str) -> None:
    db.session.execute(delete(ThrottleRow).where(ThrottleRow.expires_at <= clock.now()))
    for key, limit in limits.items():
        attempts, wait = _add_attempt(key, seconds)
        if attempts > limit:
            raise TooFast(f"{complaint} Try again in {-(-wait // MINUTE)} min.", wait)


def _add_attempt(key: str, seconds: int) -> tuple[int, int]:
    """This gives the attempts so far, and the seconds until they are forgotten.

    One statement adds or counts up, since there may be no row yet to lock.
    """
    now = clock.now()
    first = {"id": key, "attempts": 1, "expires_at": now + seconds}
    another = {"attempts": ThrottleRow.attempts + 1}
    if db.engine.dialect.name == "sqlite":
        added = sqlite.insert(ThrottleRow).values(first)
        db.session.execute(added.on_conflict_do_update(["id"], set_=another))
    else:
        db.session.execute(mysql.insert(ThrottleRow).values(first).on_duplicate_key_update(another))
    counted = select(ThrottleRow.attempts, ThrottleRow.expires_at).filter_by(id=key)
    attempts, expires_at = db.session.execute(counted).one()
    return attempts, expires_at - now


_spend = transaction(_count)


@transaction
def _take_back(keys: list[str]) -> None:
    for key in keys:
        fewer = update(ThrottleRow).values(attempts=ThrottleRow.attempts - 1)
        db.session.execute(fewer.filter_by(id=key))
