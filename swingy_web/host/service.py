"""A host does these things to players, from the command line."""

from collections.abc import Iterator
from typing import NamedTuple

from sqlalchemy import func, select

from swingy_web.accounts import credentials, names, naming, players, throttle
from swingy_web.accounts import service as accounts
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.players import Account
from swingy_web.accounts.sign_ins import Player
from swingy_web.chat import voices
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, Conflict, NotFound
from swingy_web.extensions import db
from swingy_web.heroes import service as heroes
from swingy_web.heroes.models import HeroRow
from swingy_web.host import notices
from swingy_web.inbox import service as inbox
from swingy_web.logbook import service as logbook
from swingy_web.logbook.service import Actor
from swingy_web.schemas.heroes import Hero

_LISTED_AT_ONCE = 500


Who = str | int
"""This is a player's name, a guest's `guest-ID`, or the id of either."""


class Listed(NamedTuple):
    id: int
    name: str
    banned: bool
    muted: bool
    created_at: int
    heroes: int


def listed() -> Iterator[Listed]:
    """These are all the players, guests too. The oldest comes first."""
    count = select(func.count()).where(HeroRow.player_id == PlayerRow.id).scalar_subquery()
    found = select(PlayerRow, count).order_by(PlayerRow.id).limit(_LISTED_AT_ONCE)
    last = 0
    while batch := db.session.execute(found.where(PlayerRow.id > last)).all():
        for row, roster_size in batch:
            marks, last = (bool(row.banned), bool(row.muted)), row.id
            yield Listed(row.id, naming.handle(row), *marks, row.created_at, roster_size)


def known_as(name: str) -> tuple[Account | None, Account | None]:
    """This gives the account and the guest who go by a name. Only an old name can be both."""
    return naming.find(name), naming.find_guest(name)


def roster(who: Who) -> list[Hero]:
    account = _named(who)
    return heroes.roster(Player(account.id, account.name, 0))


def reset_password(who: Who) -> str:
    """The result is a new password, and the player's sign-ins end."""
    account, password = _named(who), credentials.new_recovery_code().lower()
    if account.name is None:
        raise BadInput("A guest has no password. They get one by signing up.")
    _set_password(account.id, credentials.hash_password(password))
    return password


@transaction
def _set_password(player_id: int, password_hash: str) -> None:
    player = players.lock(player_id)
    throttle.unlock(player)
    accounts.set_password(player, password_hash)
    inbox.post(player_id, notices.PASSWORD_RESET)


@transaction
def unlock(who: Who) -> None:
    """The wrong passwords that have been tried no longer keep the player out."""
    throttle.unlock(_locked(who))


@transaction
def rename(who: Who, new_name: str) -> None:
    new_name, player = names.checked(new_name), _locked(who)
    if player.name is None:
        raise BadInput("A guest has no name of their own. Rename their hero with --hero.")
    naming.give(player, new_name)
    inbox.post(player.id, notices.RENAMED, detail=new_name)


@transaction
def rename_hero(who: Who, hero: str, new_name: str) -> None:
    player = _locked(who)
    found = [
        each for each in heroes.of_player(player.id) if names.key(each.name) == names.key(hero)
    ]
    if not found:
        raise NotFound("That player has no such hero. `swingy players heroes NAME` lists them.")
    heroes.give_name(found[0], new_name)
    inbox.post(player.id, notices.HERO_RENAMED, detail=found[0].name)


@transaction
def ban(who: Who) -> None:
    accounts.ban(_locked(who))


@transaction
def unban(who: Who) -> None:
    if (player := _locked(who)).banned:
        accounts.unban(player)
        inbox.post(player.id, notices.UNBANNED)


@transaction
def set_muted(who: Who, muted: bool) -> None:
    voices.set_muted(_locked(who), muted)


@transaction
def set_host(by: Actor, who: Who, is_host: bool) -> None:
    player = _locked(who)
    if is_host and player.name is None:
        raise BadInput("A guest cannot be a host. Ask them to sign up first.")
    if is_host and player.banned:
        raise BadInput("A banned player cannot be a host. Lift the ban first.")
    if player.host != is_host:
        words = "made {player} a host" if is_host else "removed {player} as a host"
        logbook.write(by, words, player_id=player.id)
        player.host = int(is_host)


def _locked(who: Who) -> PlayerRow:
    return players.lock(_named(who).id)


def _named(who: Who) -> Account:
    if isinstance(who, int):
        return Account.of(players.get(who))
    account, guest = known_as(who)
    if account and guest:
        raise Conflict("Both an account and a guest go by that name.")
    if not (found := account or guest):
        raise NotFound("There is no player of that name. `swingy players list` lists them.")
    return found
