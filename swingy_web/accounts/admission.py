"""The host admits anyone as a new player, or nobody, or those who know a code."""

from secrets import compare_digest
from typing import Literal

from swingy_web.accounts import bars, credentials, names, throttle
from swingy_web.accounts.throttle import Caller
from swingy_web.database import settings
from swingy_web.errors import BadInput, Forbidden

Door = Literal["open", "closed", "code"]

_SETTING = "admission"


def door() -> Door:
    setting = settings.read(_SETTING)
    return "open" if not setting else "closed" if setting == "closed" else "code"


def admit(who: Door, code: str = "") -> bool:
    """The result says whether that has changed anything."""
    if who == "code" and not code.strip():
        raise BadInput("The code is empty. Give one that new players can type.")
    before = settings.read(_SETTING)
    setting = {"open": "", "closed": "closed", "code": _hash(code)}[who]
    settings.write(_SETTING, setting)
    return setting != before


def check(caller: Caller, code: str) -> None:
    """This refuses a visitor who may not become a guest or sign up."""
    if bars.hold(caller.marks):
        raise Forbidden(bars.BARRED)
    setting = settings.read(_SETTING)
    if setting == "closed":
        raise Forbidden("This server takes no new players. Sign in if you already are one.")
    if setting and not code.strip():
        raise Forbidden("This server asks new players for a code. Its host has it.")
    if setting and not throttle.guess(caller, lambda: compare_digest(_hash(code), setting)):
        raise Forbidden("That is not the code for new players.")


def _hash(code: str) -> str:
    """Case and spacing make no difference."""
    return credentials.digest(names.key(code))
