"""The browser's cookie, and the player that it stands for."""

from datetime import timedelta
from functools import lru_cache
from secrets import compare_digest
from time import time
from typing import Any

from flask import Flask, Request, Response, g, request, session
from flask.sessions import SecureCookieSession, SecureCookieSessionInterface, SessionMixin

from swingy_web.errors import Forged, NotSignedIn
from swingy_web.http.requests import caller
from swingy_web.services import credentials, sign_ins
from swingy_web.services.sign_ins import Player

_LONGEST_REMEMBERED = 1000
_DAY = 86_400


class _Cookies(SecureCookieSessionInterface):
    def get_cookie_secure(self, app: Flask) -> bool:
        return request.is_secure

    def open_session(self, app: Flask, request: Request) -> SecureCookieSession | None:
        """A game sends the same cookie with every turn, so what it holds is remembered."""
        cookies = request.headers.get("Cookie", "")
        known = _contents(app, cookies) if len(cookies) <= _LONGEST_REMEMBERED else {}
        if not known:
            opened = super().open_session(app, request)
            if opened and "_flashes" not in opened:  # That list is changed in place.
                known.update(opened.copy())
            return opened
        return self.session_class(known)

    def save_session(self, app: Flask, session: SessionMixin, response: Response) -> None:
        if session.modified:  # Else Flask would only add a Vary, and no page is stored.
            super().save_session(app, session, response)


@lru_cache(maxsize=2048)
def _contents(app: Flask, cookies: str) -> dict[str, Any]:
    return {}


def attach(app: Flask) -> None:
    app.session_interface = _Cookies()
    # Cookies ignore ports. With a name of its own, another game on this host cannot overwrite it.
    game = credentials.digest(f"cookie {app.secret_key!r}")[:8]
    app.before_request(_check_form_token)
    app.config.update(
        SESSION_COOKIE_NAME=f"swingy_{game}",
        SESSION_COOKIE_SAMESITE="Lax",
        SESSION_REFRESH_EACH_REQUEST=False,
        PERMANENT_SESSION_LIFETIME=timedelta(seconds=sign_ins.LIFETIME),
    )


def current() -> Player | None:
    if "player" not in g:
        g.player = _look_up()
    found: Player | None = g.player
    return found


def player() -> Player:
    if found := current():
        return found
    if g.get("sign_in_ended"):
        raise NotSignedIn(sign_ins.SIGNED_OUT)
    raise NotSignedIn("Sign in to go on, or start a game as a guest.")


def presumed_player() -> Player:
    """See `sign_ins.presumed`."""
    token, today = session.get("token"), session.get("day") == _today()
    return sign_ins.presumed(token) if token and today else player()


def player_or_new_guest() -> Player:
    if current() or g.get("sign_in_ended"):
        return player()
    token = session.get("guest") or credentials.new_token()
    guest = sign_ins.admit_guest(caller(), token, request.form.get("code", ""))
    remember(token)
    g.player = guest
    return guest


def form_token() -> str:
    """For a form. A visitor also gets the token that he will hold as a guest.

    So a form that is sent twice, or whose reply is lost, makes one guest and not two.
    """
    if "token" not in session:
        session.setdefault("guest", credentials.new_token())
    return str(session.setdefault("csrf", credentials.new_token()))


def _check_form_token() -> None:
    """It never expires, since a game may stay open for days. The API takes no cookies."""
    if request.method == "POST" and request.blueprint not in (None, "api"):
        sent, own = request.form.get("csrf_token", ""), session.get("csrf")
        if not (own and compare_digest(sent.encode(), own.encode())):
            raise Forged("This page is out of date, or cookies are off. Reload it.")


def remember(token: str) -> None:
    session.pop("guest", None)
    session.permanent = True
    session.update(token=token, day=_today())


def forget() -> None:
    session.clear()


def _today() -> int:
    return int(time() // _DAY)


def _look_up() -> Player | None:
    if (token := session.get("token")) is None:
        return None
    try:
        found = sign_ins.player_with(token)
    except NotSignedIn:
        g.sign_in_ended = True
        # Not from a turn, whose late reply could undo a sign-in just made in another tab.
        if "HX-Request" not in request.headers:
            del session["token"]
        return None
    if session.get("day") != _today():
        remember(token)  # The cookie's year begins again.
    return found
