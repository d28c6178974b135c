"""Players, their sign-ins and their accounts."""

from msgspec import Struct

from swingy_web.api.routing import Body, operation
from swingy_web.http.requests import caller
from swingy_web.replies.roster import Me
from swingy_web.services import accounts, credentials, sign_ins
from swingy_web.services.sign_ins import Player, SignIn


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


class Token(Struct):
    token: str


class RecoveryCode(Struct):
    """Shown only this once."""

    recovery_code: str


class Welcome(Token):
    """The recovery code is shown only this once."""

    recovery_code: str


class SignIns(Struct):
    tokens: list[SignIn]
    current: int


@operation("POST", "/guests", 201)
def play_as_guest(body: Admission) -> Token:
    """Play with no name or password."""
    token = credentials.new_token()
    sign_ins.admit_guest(caller(), token, body.code)
    return Token(token)


@operation("POST", "/players", 201)
def sign_up(current: Player | None, body: SignUp) -> Welcome:
    """Sign up. With a guest's token, the guest's heroes are kept and that token ends."""
    return Welcome(*accounts.sign_up(caller(), current, body.name, body.password, body.code))


@operation("POST", "/tokens", 201)
def sign_in(current: Player | None, body: Credentials) -> Token:
    """Sign in. With a guest's token, the guest's heroes join the roster and that token ends."""
    return Token(accounts.sign_in(caller(), current, body.name, body.password))


@operation("GET", "/tokens")
def list_sign_ins(player: Player) -> SignIns:
    """List the sign-ins, of browsers too."""
    return SignIns(sign_ins.listed(player), player.sign_in_id)


@operation("DELETE", "/tokens/current", 204)
def sign_out(player: Player) -> None:
    """Sign out. A guest is refused, since the heroes would be lost."""
    sign_ins.revoke(player, player.sign_in_id)


@operation("DELETE", "/tokens/<number:id>", 204)
def revoke(player: Player, id: int) -> None:
    """End a sign-in."""
    sign_ins.revoke(player, id)


@operation("POST", "/recoveries", 201)
def recover(current: Player | None, body: Recovery) -> Welcome:
    """Set a new password with the recovery code, and end every other sign-in."""
    welcome = accounts.recover(caller(), current, body.name, body.recovery_code, body.password)
    return Welcome(*welcome)


@operation("GET", "/me")
def show_player(player: Player) -> Me:
    """Say whose token this is."""
    return Me(player.name, player.name is None)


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
