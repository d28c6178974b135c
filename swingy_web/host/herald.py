"""The host names the server, and posts a notice that every open screen shows at once."""

from sqlalchemy import exc

from swingy_web.accounts import names
from swingy_web.chat import texts
from swingy_web.database import clock, settings
from swingy_web.database.transactions import release, transaction
from swingy_web.errors import BadInput, Unavailable
from swingy_web.logbook import service as logbook
from swingy_web.logbook.service import COMMAND_LINE, Actor
from swingy_web.news import channels
from swingy_web.news import service as news
from swingy_web.schemas.server import Server

CHANNEL = EVENT = "server"
LONGEST_NAME, LONGEST_NOTICE = 40, 200
PLAIN = Server()

_NAME, _NOTICE, _POSTED_AT = "server_name", "notice", "notice_posted_at"

channels.register(channels.Family(CHANNEL, lambda _: channels.ANYONE, own=lambda _: [CHANNEL]))


def current() -> Server:
    name, notice, posted_at = settings.read_all(_NAME, _NOTICE, _POSTED_AT)
    return Server(name or PLAIN.name, notice or None, int(posted_at) if notice else None)


def current_or_plain() -> Server:
    """A page that needs nothing else from the database is still shown while that is away."""
    try:
        return current()
    except (Unavailable, exc.TimeoutError):
        release()
        return PLAIN


@transaction
def set_name(name: str, *, by: Actor = COMMAND_LINE) -> None:
    """With an empty name, the server is plain Swingy again."""
    if len(name.strip()) > LONGEST_NAME:
        raise BadInput(f"The server's name is at most {LONGEST_NAME} characters long.")
    name = names.checked(name.strip() or PLAIN.name)
    settings.lock()
    if name != current().name:
        logbook.write(by, "named the server “{detail}”", detail=name)
        settings.write(_NAME, name)
        news.publish(CHANNEL, EVENT, current())


@transaction
def set_notice(text: str, *, by: Actor = COMMAND_LINE) -> None:
    """An empty text takes the notice down. One that is posted again shows again to everyone."""
    if len(text := text.strip()) > LONGEST_NOTICE:
        raise BadInput(f"A notice is at most {LONGEST_NOTICE} characters long.")
    settings.lock()
    if text:
        text = texts.cleaned(text)
        if not logbook.write_once(by, "posted the notice “{detail}”", detail=text):
            return
    elif current().notice:
        logbook.write(by, "took the notice down")
    settings.write(_NOTICE, text)
    settings.write(_POSTED_AT, str(clock.now()))
    news.publish(CHANNEL, EVENT, current())
