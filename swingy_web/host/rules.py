"""The host decides who may join, and what may be said."""

from swingy_web.accounts import admission
from swingy_web.chat import voices
from swingy_web.database import settings
from swingy_web.database.transactions import transaction
from swingy_web.errors import BadInput
from swingy_web.logbook import service as logbook
from swingy_web.logbook.service import COMMAND_LINE, Actor

DOORS: dict[admission.Door, str] = {
    "open": "Anyone may become a player.",
    "code": "New players are asked for a code.",
    "closed": "The server takes no new players.",
}
CHAT: dict[voices.Rule, str] = {
    "on": "Signed-up players write, and guests use the set phrases.",
    "phrases": "Everyone uses the set phrases.",
    "off": "Chat is off.",
}

_LOGGED = {
    "open": "let anyone join",
    "code": "set a code for new players",
    "closed": "closed the server to new players",
    "on": "let signed-up players write in chat",
    "phrases": "limited chat to the set phrases",
    "off": "switched chat off",
}


@transaction
def set_door(door: str, code: str = "", *, by: Actor = COMMAND_LINE) -> None:
    if door not in DOORS:
        raise BadInput("Choose who may join.")
    settings.lock()
    if admission.admit(door, code):
        logbook.write(by, _LOGGED[door])


@transaction
def set_chat(rule: str, *, by: Actor = COMMAND_LINE) -> None:
    if rule not in CHAT:
        raise BadInput("Choose a rule for chat.")
    settings.lock()
    if rule != voices.rule():
        voices.set_rule(rule)
        logbook.write(by, _LOGGED[rule])
