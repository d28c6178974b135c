"""Signing up and in, passwords, recovery and leaving for good.

Passwords are hashed before a transaction begins, since that takes a while. The transaction
then checks that the password which was proved is still the account's.
"""

import secrets
from contextlib import suppress
from typing import NamedTuple

from swingy_web.errors import BadInput, Forbidden, NotSignedIn
from swingy_web.services import admission, credentials, names, sweep, throttle
from swingy_web.services.missions import call_off_all
from swingy_web.services.sign_ins import Player, issue
from swingy_web.services.throttle import Caller
from swingy_web.store import bestiary, fame, heroes, parties, players, seats, shares, sign_ins
from swingy_web.store.database import transaction
from swingy_web.store.players import Account


class Welcome(NamedTuple):
    token: str
    recovery_code: str


def sign_up(
    caller: Caller, current: Player | None, name: str, password: str, code: str = ""
) -> Welcome:
    """A guest becomes the new player, and so keeps his heroes."""
    name = names.checked(name)
    if not (current and current.name is None):
        admission.check(caller, code)
    sweep.clear_a_few()
    return _open_account(caller, current, name, credentials.hash_password(password))


@transaction
def _open_account(caller: Caller, current: Player | None, name: str, password_hash: str) -> Welcome:
    player_id = _lock_guest(current)
    if player_id is None:
        throttle.admit_new_player(caller)
        player_id = players.add_guest()
    players.change(player_id, name=name, name_key=names.key(name))
    fame.show_in_hall(player_id, listed=True)
    return _start_afresh(caller, player_id, password_hash)


def sign_in(caller: Caller, current: Player | None, name: str, password: str) -> str:
    """Returns a token. A guest's heroes join the account's roster."""
    key = names.key(name)
    account = players.by_name(key)
    if not _knows_password(caller, key, account, password) or account is None:
        raise NotSignedIn("That name and password do not match.")
    sweep.clear_a_few()
    return _enter(caller, current, account)


@transaction
def _enter(caller: Caller, current: Player | None, account: Account) -> str:
    _lock_and_adopt(account, current)
    return issue(account.id, caller)


def recover(caller: Caller, current: Player | None, name: str, code: str, password: str) -> Welcome:
    """A code works once. It sets a new password, and ends every other sign-in."""
    key, code_hash = names.key(name), credentials.hash_recovery_code(code)
    account = players.by_name(key)
    wanted = account.recovery_hash if account else None

    def is_right() -> bool:
        return secrets.compare_digest(code_hash, wanted or "")

    if not throttle.guess(caller, f"code {key}", is_right) or account is None:
        raise NotSignedIn("That name and recovery code do not match.")
    return _reclaim(caller, current, account, credentials.hash_password(password))


@transaction
def _reclaim(
    caller: Caller, current: Player | None, account: Account, password_hash: str
) -> Welcome:
    _lock_and_adopt(account, current)
    return _start_afresh(caller, account.id, password_hash)


def change_password(caller: Caller, player: Player, password: str, new_password: str) -> None:
    """Ends every other sign-in."""
    account = _proved(caller, player, password)
    _set_password(player, account, credentials.hash_password(new_password))


@transaction
def _set_password(player: Player, account: Account, password_hash: str) -> None:
    _lock_unchanged(account)
    players.change(account.id, password_hash=password_hash)
    sign_ins.remove_all(account.id, but=player.sign_in_id)


def renew_recovery_code(caller: Caller, player: Player, password: str) -> str:
    return _renew_code(_proved(caller, player, password))


@transaction
def _renew_code(account: Account) -> str:
    _lock_unchanged(account)
    return _new_code(account.id)


def delete(caller: Caller, player: Player, password: str = "") -> None:
    """A guest has no password to prove."""
    guest = Account(player.id, None, None, None)
    _erase(guest if player.name is None else _proved(caller, player, password))


@transaction
def _erase(account: Account) -> None:
    _lock_unchanged(account)
    call_off_all(account.id)
    for hero in heroes.of_player(account.id):
        parties.leave(hero.id)
    shares.remove_of_player(account.id)
    seats.remove_missions_of_player(account.id)
    players.remove(account.id)


def _knows_password(caller: Caller, key: str, account: Account | None, password: str) -> bool:
    wanted = account.password_hash if account else None
    return throttle.guess(
        caller, f"password {key}", lambda: credentials.password_fits(password, wanted)
    )


def _proved(caller: Caller, player: Player, password: str) -> Account:
    account = players.by_id(player.id)
    if account.name is None:
        raise BadInput("A guest has no password. Sign up first.")
    if not _knows_password(caller, names.key(account.name), account, password):
        raise BadInput("That is not your current password.")
    return account


def _lock_unchanged(account: Account) -> None:
    if players.lock(account.id) != account:
        raise BadInput("The account was changed a moment ago. Try again.")


def _lock_guest(current: Player | None) -> int | None:
    """His id, if he is still a guest. A copy of this very request may have merged him already."""
    with suppress(NotSignedIn):
        if current and players.lock(current.id).name is None:
            return current.id
    return None


def _lock_and_adopt(account: Account, current: Player | None) -> None:
    """Namesakes are renamed, and the roster may grow past its cap."""
    if account.banned:
        raise Forbidden("The host has banned this account.")
    guest_id = _lock_guest(current)
    _lock_unchanged(account)
    if guest_id is None:
        return
    own = {hero.name_key for hero in heroes.of_player(account.id)}
    arrivals = heroes.of_player(guest_id)
    taken = own | {hero.name_key for hero in arrivals}
    for hero in arrivals:
        name = names.unlike(hero.name, taken) if hero.name_key in own else hero.name
        taken.add(names.key(name))
        heroes.change(hero.id, player_id=account.id, name=name, name_key=names.key(name))
    for entry in bestiary.of_player(guest_id):
        bestiary.note(account.id, entry)
    seats.hand_over(guest_id, account.id)
    fame.hand_over(guest_id, account.id)
    players.remove(guest_id)


def _start_afresh(caller: Caller, player_id: int, password_hash: str) -> Welcome:
    players.change(player_id, password_hash=password_hash)
    sign_ins.remove_all(player_id)
    return Welcome(issue(player_id, caller), _new_code(player_id))


def _new_code(player_id: int) -> str:
    code = credentials.new_recovery_code()
    players.change(player_id, recovery_hash=credentials.hash_recovery_code(code))
    return code
