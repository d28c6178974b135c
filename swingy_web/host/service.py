"""A host does these things to players, from the pages or the command line.

Each is written in the logbook, and the player is told. One that would change nothing does neither.
"""

from swingy_web.accounts import credentials, kept_names, names, naming, players, throttle
from swingy_web.accounts import hooks as account_hooks
from swingy_web.accounts import service as accounts
from swingy_web.accounts.models import PlayerRow
from swingy_web.accounts.players import Account
from swingy_web.accounts.sign_ins import Player
from swingy_web.chat import messages, voices
from swingy_web.database import settings
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, Conflict, Forbidden, NotFound
from swingy_web.extensions import db
from swingy_web.heroes import service as heroes
from swingy_web.heroes.models import HeroRow
from swingy_web.host import notices
from swingy_web.inbox import service as inbox
from swingy_web.logbook import service as logbook
from swingy_web.logbook.service import COMMAND_LINE, Actor
from swingy_web.news import service as news
from swingy_web.schemas.heroes import Hero

Who = str | int
"""This is a player's name, a guest's `guest-ID`, or the id of either."""


def known_as(name: str) -> tuple[Account | None, Account | None]:
    """This gives the account and the guest who go by a name. Only an old name can be both."""
    return naming.find(name), naming.find_guest(name)


def roster(who: Who) -> list[Hero]:
    account = _named(who)
    return heroes.roster(Player(account.id, account.name, 0))


def password_from(key: str, player_id: int) -> str:
    """A reset with that key gives this password. Without the game's secret, the key is no clue."""
    secret = settings.read(settings.SECRET_KEY)
    return credentials.code_from(secret, f"password {player_id} {key}").lower()


def reset_password(who: Who, *, key: str = "", by: Actor = COMMAND_LINE) -> str:
    """The result is a new password, and the player's sign-ins end.

    Copies of a request share a `key`. They give the same password, and count once.
    """
    if (account := _named(who)).name is None:
        raise BadInput("A guest has no password. They get one by signing up.")
    password = password_from(key or credentials.new_token(), account.id)
    while not credentials.password_fits(password, account.password_hash):
        if _set_password(account, credentials.hash_password(password), by):
            break
        account = _named(account.id)
    return password


@transaction
def _set_password(account: Account, password_hash: str, by: Actor) -> bool:
    """It does nothing if the password has changed since `account` was read."""
    player = _in_reach(account.id, by)
    if player.password_hash != account.password_hash:
        return False
    throttle.unlock(player)
    accounts.set_password(player, password_hash)
    logbook.write(by, "reset the password of {player}", player_id=player.id)
    inbox.post(player.id, notices.PASSWORD_RESET)
    return True


@transaction
def unlock(who: Who, *, by: Actor = COMMAND_LINE) -> None:
    """The wrong passwords that have been tried no longer keep the player out."""
    throttle.unlock(player := _locked(who))
    if logbook.write_once(by, "lifted the lock on {player}", player_id=player.id):
        inbox.withdraw(notices.UNLOCKED, player_id=player.id)
        inbox.post(player.id, notices.UNLOCKED)


@transaction
def rename(who: Who, new_name: str, *, keep: bool = True, by: Actor = COMMAND_LINE) -> None:
    """With `keep`, nobody can sign up by the old name."""
    new_name, player = names.checked(new_name), _in_reach(who, by)
    if (was := player.name) is None:
        raise BadInput("A guest has no name of their own. Rename their hero with --hero.")
    if new_name == was:
        return
    naming.give(player, new_name)
    account_hooks.renamed.run(player.id)
    if keep:
        kept_names.keep(player.id, was)
    change = logbook.from_to(was, new_name)
    logbook.write(by, "renamed {player} {detail}", player_id=player.id, detail=change)
    inbox.post(player.id, notices.RENAMED, detail=new_name)
    _show_anew(player)


@transaction
def rename_hero(
    who: Who, hero: str | int, new_name: str, *, keep: bool = True, by: Actor = COMMAND_LINE
) -> None:
    """With `keep`, the player cannot rename that hero, or give the old name to another."""
    player = _in_reach(who, by)
    found = _hero(player, hero)
    was = found.name
    heroes.give_name(found, new_name)
    if found.name == was:
        return
    if keep:
        kept_names.keep(player.id, was, found.id)
    change = logbook.from_to(was, found.name)
    logbook.write(by, "renamed a hero of {player} {detail}", player_id=player.id, detail=change)
    inbox.post(player.id, notices.HERO_RENAMED, detail=found.name)
    _show_anew(player)


@transaction
def free_names(who: Who, *, by: Actor = COMMAND_LINE) -> None:
    """The names stay as they are, and the player may change them again."""
    player = _in_reach(who, by)
    if kept_names.of_player(player.id):
        kept_names.free(player.id)
        logbook.write(by, "let {player} choose names again", player_id=player.id)
        inbox.post(player.id, notices.NAMES_FREED)


@transaction
def ban(who: Who, *, by: Actor = COMMAND_LINE) -> None:
    if not (player := _in_reach(who, by)).banned:
        accounts.ban(player)
        logbook.write(by, "banned {player}", player_id=player.id)


@transaction
def unban(who: Who, *, by: Actor = COMMAND_LINE) -> None:
    if (player := _locked(who)).banned:
        accounts.unban(player)
        logbook.write(by, "lifted the ban on {player}", player_id=player.id)
        inbox.post(player.id, notices.UNBANNED)


@transaction
def set_muted(who: Who, muted: bool, *, by: Actor = COMMAND_LINE) -> None:
    if (player := _in_reach(who, by)).muted != muted:
        voices.set_muted(player, muted)
        logbook.write(by, "muted {player}" if muted else "unmuted {player}", player_id=player.id)


@transaction
def set_host(who: Who, is_host: bool) -> None:
    """Only the command line does this."""
    player = _locked(who)
    if is_host and player.name is None:
        raise BadInput("A guest cannot be a host. Ask them to sign up first.")
    if is_host and player.banned:
        raise BadInput("A banned player cannot be a host. Lift the ban first.")
    if player.host != is_host:
        player.host = int(is_host)
        words = "made {player} a host" if is_host else "removed {player} as a host"
        logbook.write(COMMAND_LINE, words, player_id=player.id)
        inbox.withdraw(notices.UNHOSTED if is_host else notices.HOSTED, player_id=player.id)
        inbox.post(player.id, notices.HOSTED if is_host else notices.UNHOSTED)


def _show_anew(player: PlayerRow) -> None:
    messages.show_anew(player.id)
    if not player.unseen:
        news.square_changed()


def _hero(player: PlayerRow, hero: str | int) -> HeroRow:
    for each in heroes.of_player(player.id):
        if each.id == hero or (isinstance(hero, str) and names.key(each.name) == names.key(hero)):
            return each
    hint = " `swingy players heroes NAME` lists them." if isinstance(hero, str) else ""
    raise NotFound(f"That player has no such hero.{hint}")


def _in_reach(who: Who, by: Actor) -> PlayerRow:
    """No host can take over or shut out another, or shut themselves out by a slip."""
    player = _locked(who)
    if by and player.host:
        raise Forbidden("Only the command line can change a host's account.")
    return player


def _locked(who: Who) -> PlayerRow:
    players.lock_all({player_id := _named(who).id})
    return _row(player_id)


def _row(player_id: int) -> PlayerRow:
    if (player := db.session.get(PlayerRow, player_id)) is None:
        raise NotFound(players.MISSING)
    return player


def _named(who: Who) -> Account:
    if isinstance(who, int):
        return Account.of(_row(who))
    account, guest = known_as(who)
    if account and guest:
        raise Conflict("Both an account and a guest go by that name.")
    if not (found := account or guest):
        raise NotFound("There is no player of that name. `swingy players list` lists them.")
    return found
