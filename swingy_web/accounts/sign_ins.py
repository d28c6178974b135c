"""A token stands for a sign-in, and so tells who is playing."""

from collections.abc import Collection
from contextlib import suppress
from typing import NamedTuple

from sqlalchemy import bindparam, select
from sqlalchemy.exc import IntegrityError

from swingy_web.accounts import admission, bars, cleanup, credentials, devices, players, throttle
from swingy_web.accounts.models import PlayerRow, SignInRow
from swingy_web.accounts.players import SIGNED_OUT
from swingy_web.accounts.throttle import Caller
from swingy_web.caches import Cache
from swingy_web.database import clock
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput, Banned, Conflict, NotFound, NotSignedIn
from swingy_web.extensions import db
from swingy_web.schemas.accounts import SignIn

# Use is noted once a day, so the extra days make it a full year from the very last use.
LIFETIME = 367 * clock.DAY
MOST_SIGN_INS = 100


class Player(NamedTuple):
    """This player's sign-in was checked during this request. A guest has no name."""

    id: int
    name: str | None
    sign_in_id: int
    is_host: bool = False


class PresumedPlayer(NamedTuple):
    """This sign-in held within the last minute, and may have ended since.

    Only a turn and its poll take one, since they check the sign-in as they read or save.
    """

    id: int
    sign_in_id: int


_lately_seen, _BYTES_A_PLAYER = Cache[PresumedPlayer](1_000_000, clock.MINUTE), 600
_HOLDER = (
    select(PlayerRow.id, PlayerRow.name, SignInRow.id, PlayerRow.host, SignInRow.used_at)
    .join_from(SignInRow, PlayerRow)
    .where(SignInRow.token_hash == bindparam("token_hash"))
)


def player_with(token: str) -> Player:
    token_hash = credentials.digest(token)
    found = db.session.execute(_HOLDER, {"token_hash": token_hash}).first()
    if found is None and bars.hold([token_hash]):
        raise Banned("Your sign-in has ended, since the host has banned you.")
    if found is None or (idle := clock.now() - found.used_at) > LIFETIME:
        raise NotSignedIn(SIGNED_OUT)
    player = Player(*found[:3], is_host=bool(found.host))
    if idle > clock.DAY:
        _note_use(player)
    return player


def presumed(token: str) -> PresumedPlayer:
    """This tells whose token it lately was, which spares a turn one query."""
    if (found := _lately_seen.get(token)) is None:
        player = player_with(token)
        found = PresumedPlayer(player.id, player.sign_in_id)
        _lately_seen.put(token, found, _BYTES_A_PLAYER)
    return found


def holds(sign_in_id: int) -> bool:
    return db.session.scalar(select(SignInRow.id).filter_by(id=sign_in_id)) is not None


def holders(sign_in_ids: Collection[int]) -> dict[int, int]:
    """For each of these sign-ins that has not ended, this gives its player's id."""
    if not sign_in_ids:
        return {}
    found = select(SignInRow.id, SignInRow.player_id).where(SignInRow.id.in_(sign_in_ids))
    return dict(db.session.execute(found).all())


def is_in_use(token: str) -> bool:
    found = select(SignInRow.id).filter_by(token_hash=credentials.digest(token))
    return db.session.scalar(found) is not None


def admit_guest(caller: Caller, token: str, code: str = "") -> Player:
    """The guest who holds this token is made if need be, so a request sent twice makes one."""
    with suppress(NotSignedIn):
        return player_with(token)
    admission.check(caller, code)
    with suppress(Conflict):
        _add_guest(caller, token)
    cleanup.clear_a_few()
    return player_with(token)


def issue(player_id: int, caller: Caller, token: str) -> str:
    """The player must be locked. The sign-in that was used longest ago makes room."""
    own = select(SignInRow).filter_by(player_id=player_id)
    latest_first = own.order_by(SignInRow.used_at.desc(), SignInRow.id.desc())
    for spare in db.session.scalars(latest_first.offset(MOST_SIGN_INS - 1)):
        db.session.delete(spare)
    _add(player_id, caller, token)
    _note_device(player_id, caller)
    return token


def listed(player: Player) -> list[SignIn]:
    own = select(SignInRow).filter_by(player_id=player.id).order_by(SignInRow.id.desc())
    rows = db.session.scalars(own.where(SignInRow.used_at >= clock.now() - LIFETIME))
    return [SignIn(row.id, row.device, row.created_at, row.used_at) for row in rows]


@transaction
def sign_out(caller: Caller, player: Player) -> None:
    """The device stays known, so that others' wrong passwords cannot keep it from coming back."""
    _end_own(player, player.sign_in_id)
    _note_device(player.id, caller)


@transaction
def revoke(player: Player, sign_in_id: int) -> None:
    _end_own(player, sign_in_id)


def end(player_id: int, sign_in_id: int) -> bool:
    """The player must be locked. The result says whether they had that sign-in."""
    found = db.session.scalar(select(SignInRow).filter_by(id=sign_in_id, player_id=player_id))
    if found:
        db.session.delete(found)
    return found is not None


def end_all(player_id: int, *, but: int = 0) -> None:
    """The player must be locked."""
    own = select(SignInRow).filter_by(player_id=player_id)
    for each in db.session.scalars(own.where(SignInRow.id != but)):
        db.session.delete(each)


def set_aside(guest: PlayerRow) -> None:
    """The guest must be locked. `give_back` lets them in again by the same token."""
    own = select(SignInRow.token_hash).filter_by(player_id=guest.id)
    guest.banned_token_hash = db.session.scalar(own) or guest.banned_token_hash


def give_back(guest: PlayerRow) -> None:
    token_hash, guest.banned_token_hash = guest.banned_token_hash, None
    if token_hash and not db.session.scalar(select(SignInRow.id).filter_by(token_hash=token_hash)):
        row = SignInRow(player_id=guest.id, token_hash=token_hash, device="From before a ban")
        row.created_at = row.used_at = clock.now()
        db.session.add(row)


@transaction
def _add_guest(caller: Caller, token: str) -> None:
    throttle.admit_new_player(caller)
    _add(players.add_guest().id, caller, token)


def _add(player_id: int, caller: Caller, token: str) -> None:
    now = clock.now()
    row = SignInRow(player_id=player_id, token_hash=credentials.digest(token), device=caller.device)
    row.created_at = row.used_at = now
    db.session.add(row)
    try:
        db.session.flush()
    except IntegrityError:
        raise Conflict("That token is in use.") from None


@transaction
def _note_use(player: Player) -> None:
    players.lock(player.id)
    if row := db.session.get(SignInRow, player.sign_in_id):
        row.used_at = clock.now()


def _note_device(player_id: int, caller: Caller) -> None:
    if caller.device_key:
        devices.note(player_id, credentials.digest(caller.device_key))


def _end_own(player: Player, sign_in_id: int) -> None:
    if players.lock(player.id).name is None and sign_in_id == player.sign_in_id:
        raise BadInput(
            "A guest cannot sign in again, so the heroes would be lost. "
            "Sign up first, or delete the guest."
        )
    if not end(player.id, sign_in_id):
        raise NotFound("You have no such sign-in.")
