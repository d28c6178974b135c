"""The browser's cookie stands for a player."""

from collections.abc import Sequence
from contextlib import suppress
from datetime import timedelta
from time import time

from flask import Flask, flash, g, request, session
from flask.sessions import SecureCookieSessionInterface
from flask_wtf.csrf import generate_csrf

from swingy_web.accounts import bars, credentials, guests, sign_ins
from swingy_web.accounts.service import Welcome
from swingy_web.accounts.sign_ins import Player, PresumedPlayer
from swingy_web.accounts.throttle import Caller
from swingy_web.errors import Banned, NotFound, NotSignedIn
from swingy_web.extensions import csrf
from swingy_web.news import presence
from swingy_web.schemas.accounts import Renamed
from swingy_web.server.requests import caller

_DAY = 86_400
_MOST_SPARE = 20  # A cookie holds 4 KB.
_MOST_TOLD = 3


class _Cookies(SecureCookieSessionInterface):
    """The cookie follows the request: it is Secure over HTTPS, and keeps to the game's path."""

    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def get_cookie_path(self, app: Flask) -> str:
        return request.script_root or "/"


def init_app(app: Flask) -> None:
    app.session_interface = _Cookies()
    # Cookies ignore ports. With a name of its own, another game on this host cannot overwrite it.
    game = credentials.digest(f"cookie {app.secret_key!r}")[:8]
    app.config.update(
        SESSION_COOKIE_NAME=f"swingy_{game}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(seconds=sign_ins.LIFETIME),
        WTF_CSRF_TIME_LIMIT=None,  # A game may stay open for days.
        # The token is the defence. Scripts send no Referer, and a proxy may hide the outer port.
        WTF_CSRF_SSL_STRICT=False,
    )
    csrf.init_app(app)


def current() -> Player | None:
    if "player" not in g:
        g.player = _look_up()
        _note(g.player)
    found: Player | None = g.player
    return found


def player() -> Player:
    if found := current():
        return found
    if why := g.get("sign_in_ended"):
        raise NotSignedIn(why)
    raise NotSignedIn("Sign in to go on, or start a game as a guest.")


def presumed_player() -> Player | PresumedPlayer:
    """This is for a turn and its poll. The day's first request checks in full."""
    token, today = session.get("token"), session.get("day") == _today()
    if not (token and today):
        return player()
    _note(found := sign_ins.presumed(token))
    return found


def player_or_new_guest() -> Player:
    if current() or g.get("sign_in_ended"):
        return player()
    token = session.get("guest") or credentials.new_token()
    marked = caller()._replace(marks=_marks())
    guest = sign_ins.admit_guest(marked, token, request.form.get("code", ""))
    _remember(token, signed_up=False)
    g.player = guest
    return guest


def known_caller() -> Caller:
    """It is for a form that signs in or out, and carries this browser's two keys.

    The request's key changes with the account that is signed in, and at every sign-out. So the
    next person at this browser does not pass for a copy of the last one's request.
    """
    found = current()
    account = found.sign_in_id if found and found.name is not None else ""
    device = session.setdefault("device", credentials.new_token())
    request_key = f"{session['csrf_token']} {account}"
    return caller()._replace(device_key=device, request_key=request_key, marks=_marks())


def why_barred() -> str:
    """This is empty unless a ban keeps this browser from making a new player."""
    return bars.BARRED if bars.hold(_marks()) else ""


def _marks() -> tuple[str, ...]:
    keys = [credentials.digest(session[name]) for name in ("device", "token") if name in session]
    return (*keys, session["banned"]) if "banned" in session else tuple(keys)


def form_token() -> str:
    """This gives a form its token. A visitor also gets the one that they will hold as a guest.

    So a form that is sent twice, or whose reply is lost, makes one guest and not two.
    """
    if "token" not in session:
        session.setdefault("guest", credentials.new_token())
    return str(generate_csrf())


def enter(welcome: Welcome) -> None:
    if not welcome.took_guest:
        _set_aside()
    _remember(welcome.token, signed_up=True)
    _tell(welcome.renamed)
    if welcome.recovery_code:
        flash(welcome.recovery_code, "code")


def forget() -> None:
    """What belongs to the browser, and not to the sign-in, stays."""
    kept = {name: session[name] for name in ("device", "spare", "banned") if name in session}
    session.clear()
    if kept:
        session.permanent = True
        session.update(kept)


def _remember(token: str, *, signed_up: bool) -> None:
    session.pop("guest", None)
    session.permanent = True
    session.update(token=token, day=_today(), signed_up=signed_up)


def _set_aside() -> None:
    """A guest's token is their only key, and a database that lags may yet find it."""
    token = session.pop("token", None)
    if token and not session.get("signed_up"):
        session["spare"] = [*session.get("spare", []), token][-_MOST_SPARE:]


def _note(found: Player | PresumedPlayer | None) -> None:
    """What a page fetches by itself does not show that anyone is there."""
    if found and not (request.method == "GET" and "HX-Request" in request.headers):
        presence.note(found)


def _today() -> int:
    return int(time() // _DAY)


def _look_up() -> Player | None:
    # A turn's late reply could undo a sign-in just made in another tab, so it changes no token.
    from_page = "HX-Request" not in request.headers and request.endpoint != "news.live"
    spare, found = session.get("spare", []), None
    if token := session.get("token"):
        try:
            found = sign_ins.player_with(token)
        except NotSignedIn as ended:
            g.sign_in_ended = str(ended)
            if from_page and isinstance(ended, Banned):
                session["banned"] = credentials.digest(token)
            if from_page:
                _set_aside()
        else:
            if session.get("day") != _today():  # The cookie's year begins again.
                _remember(token, signed_up=found.name is not None)
    for token in spare if from_page or not found else []:
        with suppress(NotSignedIn, NotFound):
            found = _take_up(token, found) if from_page else found or sign_ins.player_with(token)
    return found


def _take_up(token: str, found: Player | None) -> Player:
    """A spare token signs its guest in again, or brings their heroes to whoever plays now."""
    if found:
        _tell(guests.reunite(found, token))
    else:
        found = sign_ins.player_with(token)
        _remember(token, signed_up=found.name is not None)
    session["spare"] = [each for each in session["spare"] if each != token]
    return found


def _tell(renamed: Sequence[Renamed]) -> None:
    """Messages travel in the cookie, which a browser would drop whole if it grew too large."""
    for hero in renamed[:_MOST_TOLD]:
        flash(hero.sentence)
    if more := len(renamed[_MOST_TOLD:]):
        flash(f"A number was also added to the names of {more} more.")
