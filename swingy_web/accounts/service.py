"""A player signs up and in, changes or recovers a password, and leaves for good.

Passwords are hashed before a transaction begins, since that takes a while. The transaction
then checks that the password which was proved is still the account's.
"""

from collections.abc import Callable, Sequence
from functools import partial
from secrets import compare_digest
from typing import NamedTuple

from swingy_web.accounts import (
    admission,
    bars,
    cleanup,
    credentials,
    devices,
    guests,
    hooks,
    kept_names,
    names,
    naming,
    players,
    sign_ins,
    throttle,
)
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.players import Account
from swingy_web.accounts.sign_ins import Player, issue
from swingy_web.accounts.throttle import Caller
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, Forbidden, NotSignedIn, TooFast
from swingy_web.schemas.accounts import Renamed


class Welcome(NamedTuple):
    """`took_guest` says that the caller was a guest, whose heroes came along."""

    token: str
    recovery_code: str = ""
    took_guest: bool = False
    renamed: Sequence[Renamed] = ()


def sign_up(
    caller: Caller, current: Player | None, name: str, password: str, code: str = ""
) -> Welcome:
    """A guest becomes the new player, and so keeps their heroes."""
    name = names.checked(name)

    def open_account() -> Welcome:
        if not (current and current.name is None):
            admission.check(caller, code)
        cleanup.clear_a_few()
        return _open_account(caller, current, name, credentials.hash_password(password))

    return _once(open_account, caller, name, password)


@transaction
def _open_account(caller: Caller, current: Player | None, name: str, password_hash: str) -> Welcome:
    if guest_id := guests.lock(current):
        player = players.get(guest_id)
    else:
        throttle.admit_new_player(caller)
        player = players.add_guest()
    kept_names.check(player.id, name)
    naming.give(player, name)
    hooks.signed_up.run(player.id)
    return Welcome(*_start_afresh(caller, player, password_hash), guest_id is not None)


def sign_in(caller: Caller, current: Player | None, name: str, password: str) -> Welcome:
    """A guest's heroes join the account's roster."""
    account = naming.find(name)
    if not _knows_password(caller, account or name, password) or account is None:
        raise NotSignedIn("That name and password do not match.")
    cleanup.clear_a_few()
    return _enter(caller, current, account)


@transaction
def _enter(caller: Caller, current: Player | None, account: Account) -> Welcome:
    took_guest, renamed = _lock_and_adopt(account, current)
    return Welcome(issue(account.id, caller, credentials.new_token()), "", took_guest, renamed)


def recover(caller: Caller, current: Player | None, name: str, code: str, password: str) -> Welcome:
    """A code works once. It sets a new password, and ends every other sign-in."""

    def reclaim() -> Welcome:
        account = naming.find(name)
        is_right = partial(_is_code_of, account, code)
        if not throttle.guess_at(caller, account or name, "code", is_right) or account is None:
            raise NotSignedIn("That name and recovery code do not match.")
        return _reclaim(caller, current, account, credentials.hash_password(password))

    return _once(reclaim, caller, name, password)


@transaction
def _reclaim(
    caller: Caller, current: Player | None, account: Account, password_hash: str
) -> Welcome:
    adopted = _lock_and_adopt(account, current)
    player = players.get(account.id)
    throttle.unlock(player)
    return Welcome(*_start_afresh(caller, player, password_hash), *adopted)


def change_password(caller: Caller, player: Player, password: str, new_password: str) -> None:
    """It ends every other sign-in."""
    account = _proved(caller, player, password)
    _change_password(player, account, credentials.hash_password(new_password))


@transaction
def _change_password(player: Player, account: Account, password_hash: str) -> None:
    row = _lock_unchanged(account)
    throttle.unlock(row)
    set_password(row, password_hash, keeping=player.sign_in_id)


def set_password(player: PlayerRow, password_hash: str, *, keeping: int = 0) -> None:
    """The player must be locked. Whoever knew the old password is no longer trusted."""
    player.password_hash = password_hash
    sign_ins.end_all(player.id, but=keeping)
    devices.forget_all(player.id)


def ban(player: PlayerRow) -> None:
    """The player, who must be locked, is signed out and hidden from others. Their heroes stay."""
    player.banned, player.host = 1, 0
    bars.put_up(player.id)
    if player.name is None:
        sign_ins.set_aside(player)
    sign_ins.end_all(player.id)
    hooks.banned.run(player.id)


def unban(player: PlayerRow) -> None:
    """The player must be locked."""
    player.banned = 0
    bars.lift(player.id)
    sign_ins.give_back(player)
    hooks.unbanned.run(player.id)


def renew_recovery_code(caller: Caller, player: Player, password: str) -> str:
    return _renew_code(_proved(caller, player, password))


@transaction
def _renew_code(account: Account) -> str:
    return _keep_code(_lock_unchanged(account), credentials.new_recovery_code())


def delete(caller: Caller, player: Player, password: str = "") -> None:
    """A guest has no password to prove."""
    guest = Account(player.id, None, None, None)
    _erase(guest if player.name is None else _proved(caller, player, password))


@transaction
def _erase(account: Account) -> None:
    _lock_unchanged(account)
    players.remove(account.id)


def _once(work: Callable[[], Welcome], caller: Caller, name: str, password: str) -> Welcome:
    """A request that an earlier copy of itself has carried out gets that copy's answer.

    The name and password cannot show that it is a copy, since two people may choose the same.
    The request's key does: the first copy made its token and its code from it.
    """
    try:
        return work()
    except (BadInput, Forbidden, NotSignedIn, TooFast):
        account = naming.find(name)
        if account and account.password_hash and caller.request_key:
            token, code = credentials.token_and_code(caller.request_key, account.password_hash)
            stands = _is_code_of(account, code) and sign_ins.is_in_use(token)
            if stands and _knows_password(caller, account, password):
                return Welcome(token, code)
        raise


def _is_code_of(account: Account | None, code: str) -> bool:
    wanted = account.recovery_hash if account else None
    return compare_digest(credentials.hash_recovery_code(code), wanted or "")


def _knows_password(caller: Caller, whose: Account | str, password: str) -> bool:
    wanted = whose.password_hash if isinstance(whose, Account) else None
    fits = partial(credentials.password_fits, password, wanted)
    return throttle.guess_at(caller, whose, "password", fits)


def _proved(caller: Caller, player: Player, password: str) -> Account:
    account = Account.of(players.get(player.id))
    if account.name is None:
        raise BadInput("A guest has no password. Sign up first.")
    if not _knows_password(caller._replace(sign_in_id=player.sign_in_id), account, password):
        raise BadInput("That is not your current password.")
    return account


def _lock_unchanged(account: Account) -> PlayerRow:
    player = players.lock(account.id)
    if Account.of(player) != account:
        raise BadInput("The account was changed a moment ago. Try again.")
    return player


def _lock_and_adopt(account: Account, current: Player | None) -> tuple[bool, list[Renamed]]:
    """It says whether there was a guest, and which of their heroes were renamed."""
    if account.banned:
        raise Forbidden("The host has banned this account.")
    guest_id = guests.lock(current)
    _lock_unchanged(account)
    return (False, []) if guest_id is None else (True, guests.merge(guest_id, account.id))


def _start_afresh(caller: Caller, player: PlayerRow, password_hash: str) -> tuple[str, str]:
    """It gives the one token and the one recovery code that hold from now on."""
    set_password(player, password_hash)
    key = caller.request_key or credentials.new_token()
    token, code = credentials.token_and_code(key, password_hash)
    return issue(player.id, caller, token), _keep_code(player, code)


def _keep_code(player: PlayerRow, code: str) -> str:
    player.recovery_hash = credentials.hash_recovery_code(code)
    return code
