"""The API admits players, and manages their sign-ins and their accounts."""

from flask import request

from swingy_web.accounts import credentials, guests, sign_ins
from swingy_web.accounts import service as accounts
from swingy_web.accounts.sign_ins import Player
from swingy_web.accounts.throttle import Caller
from swingy_web.errors import BadInput
from swingy_web.schemas.accounts import (
    Merged,
    RecoveryCode,
    SignedIn,
    SignIns,
    Token,
    Welcome,
)
from swingy_web.schemas.heroes import Me
from swingy_web.server.operations import Body, operation
from swingy_web.server.requests import caller

_SHORTEST_KEY = 20
_RANDOM = f"It takes {_SHORTEST_KEY} or more random characters."
_DEVICE_KEY = {"Device-Key": f"The account knows a device by this, so keep it for good. {_RANDOM}"}
_BOTH_KEYS = _DEVICE_KEY | {
    "Idempotency-Key": f"A request that is sent again with this key gets the same reply. {_RANDOM}"
}


class Credentials(Body):
    name: str
    password: str


class Admission(Body):
    """`code` is the host's, where new players are asked for one."""

    code: str = ""


class SignUp(Credentials):
    code: str = ""


class Recovery(Credentials):
    """`password` is the new one."""

    recovery_code: str


class Proof(Body):
    password: str = ""


class PasswordChange(Body):
    password: str
    new_password: str


class Guest(Body):
    token: str


@operation("POST", "/guests", 201, headers=_DEVICE_KEY)
def play_as_guest(body: Admission) -> Token:
    """Play with no name or password."""
    token = credentials.new_token()
    sign_ins.admit_guest(_caller(), token, body.code)
    return Token(token)


@operation("POST", "/players", 201, headers=_BOTH_KEYS)
def sign_up(current: Player | None, body: SignUp) -> Welcome:
    """Sign up. With a guest's token, the guest's heroes are kept and that token ends.

    Sent again with the same `Idempotency-Key` header or token, it gives the same token and code.
    """
    return _welcome(accounts.sign_up(_caller(), current, body.name, body.password, body.code))


@operation("POST", "/tokens", 201, headers=_DEVICE_KEY)
def sign_in(current: Player | None, body: Credentials) -> SignedIn:
    """Sign in. With a guest's token, the guest's heroes join the roster and that token ends."""
    welcome = accounts.sign_in(_caller(), current, body.name, body.password)
    return SignedIn(welcome.token, welcome.took_guest, list(welcome.renamed))


@operation("GET", "/tokens")
def list_sign_ins(player: Player) -> SignIns:
    """List the sign-ins, of browsers too."""
    return SignIns(sign_ins.listed(player), player.sign_in_id)


@operation("DELETE", "/tokens/current", 204, headers=_DEVICE_KEY)
def sign_out(player: Player) -> None:
    """Sign out. A guest is refused, since the heroes would be lost."""
    sign_ins.sign_out(_caller(), player)


@operation("DELETE", "/tokens/<number:id>", 204)
def revoke(player: Player, id: int) -> None:
    """End a sign-in."""
    sign_ins.revoke(player, id)


@operation("POST", "/recoveries", 201, headers=_BOTH_KEYS)
def recover(current: Player | None, body: Recovery) -> Welcome:
    """Set a new password with the recovery code, and end every other sign-in."""
    typed = body.name, body.recovery_code, body.password
    return _welcome(accounts.recover(_caller(), current, *typed))


@operation("GET", "/me")
def show_player(player: Player) -> Me:
    """Say whose token this is."""
    return Me(player.name, player.name is None)


@operation("POST", "/me/guests")
def take_in_guest(player: Player, body: Guest) -> Merged:
    """Bring the heroes of the guest who has this token into the roster, and end that token."""
    return Merged(guests.reunite(player, body.token))


@operation("PUT", "/me/password", 204)
def change_password(player: Player, body: PasswordChange) -> None:
    """Change the password, and end every other sign-in."""
    accounts.change_password(caller(), player, body.password, body.new_password)


@operation("POST", "/me/recovery-code", 201)
def renew_recovery_code(player: Player, body: Proof) -> RecoveryCode:
    """Replace the recovery code."""
    return RecoveryCode(accounts.renew_recovery_code(caller(), player, body.password))


@operation("DELETE", "/me", 204)
def delete_account(player: Player, body: Proof) -> None:
    """Delete the player with all heroes and missions. A guest needs no password."""
    accounts.delete(caller(), player, body.password)


def _welcome(welcome: accounts.Welcome) -> Welcome:
    renamed, code = list(welcome.renamed), welcome.recovery_code
    return Welcome(welcome.token, welcome.took_guest, renamed, recovery_code=code)


def _caller() -> Caller:
    """Without a key of its own, a request is known again by the token that it carries."""
    token = request.authorization.token if request.authorization else None
    own_token = token if token and len(token) >= _SHORTEST_KEY else ""
    request_key = _key("Idempotency-Key") or own_token
    device_key = _key("Device-Key")
    marks = tuple(credentials.digest(each) for each in (own_token, device_key) if each)
    return caller()._replace(device_key=device_key, request_key=request_key, marks=marks)


def _key(header: str) -> str:
    key = request.headers.get(header, "")
    if 0 < len(key) < _SHORTEST_KEY:
        raise BadInput(f"{header} takes {_SHORTEST_KEY} or more random characters, such as a UUID.")
    return key
