"""These replies answer the ways into an account, and list its sign-ins."""

from msgspec import Struct

from swingy_web.bidi import isolated


class Renamed(Struct):
    """This hero of a guest was renamed, since the player could not have the name."""

    id: int
    was: str
    name: str

    @property
    def sentence(self) -> str:
        was, name = isolated(self.was), isolated(self.name)
        return f"The name {was} was not free, so the hero who joins you is now {name}."


class Merged(Struct):
    renamed: list[Renamed]


class Token(Struct):
    token: str


class SignedIn(Token):
    """`took_guest` says that a guest's token came with the request, and the heroes with it."""

    took_guest: bool = False
    renamed: list[Renamed] = []


class Welcome(SignedIn, kw_only=True):
    """The recovery code is shown only this once."""

    recovery_code: str


class RecoveryCode(Struct):
    """The code is shown only this once."""

    recovery_code: str


class SignIn(Struct, frozen=True):
    id: int
    device: str
    created_at: int
    used_at: int


class SignIns(Struct):
    tokens: list[SignIn]
    current: int
