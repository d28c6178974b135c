"""Limits on guessing and on making players."""

from collections.abc import Callable
from ipaddress import IPv6Address, ip_address, ip_network
from typing import NamedTuple

from swingy_web.config import Limits
from swingy_web.errors import TooFast
from swingy_web.services.credentials import digest
from swingy_web.store import throttles
from swingy_web.store.clock import HOUR, MINUTE
from swingy_web.store.database import transaction

GUESSING_WINDOW = 15 * MINUTE
# One address cannot lock a player out, and many together still cannot guess for long.
_ADDRESSES_PER_NAME = 10


class Caller(NamedTuple):
    """Where a request came from, and the limits that it is held to."""

    address: str
    device: str
    limits: Limits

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


def guess(caller: Caller, secret: str | None, is_right: Callable[[], bool]) -> bool:
    """A guess is counted before it is checked, so many sent at once gain nothing.

    A secret that a whole class shares is not named, so that only the address's limit holds.
    """
    per_name = caller.limits.wrong_passwords_per_name
    limits = {digest(f"guess {caller.network}"): caller.limits.wrong_passwords_per_address}
    if secret:
        limits[digest(f"guess {secret}")] = per_name * _ADDRESSES_PER_NAME
        limits[digest(f"guess {secret} {caller.network}")] = per_name
    _spend(limits, GUESSING_WINDOW, "Too many wrong tries.")
    if not is_right():
        return False
    _take_back(list(limits))
    return True


def admit_new_player(caller: Caller) -> None:
    """Part of the transaction that makes him, so a refused sign-up is not counted."""
    limits = {digest(f"new {caller.network}"): caller.limits.new_players_per_hour}
    _count(limits, HOUR, "Too many new players have come from this address.")


def _count(limits: dict[str, int], seconds: int, complaint: str) -> None:
    throttles.forget_expired()
    for key, limit in limits.items():
        attempts, wait = throttles.count(key, seconds)
        if attempts > limit:
            raise TooFast(f"{complaint} Try again in {-(-wait // MINUTE)} min.", wait)


_spend = transaction(_count)


@transaction
def _take_back(keys: list[str]) -> None:
    for key in keys:
        throttles.take_back(key)
