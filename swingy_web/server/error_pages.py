"""An error is shown as a page, or as a notice on the game screen."""

from flask import flash, redirect, render_template, request, url_for
from flask.typing import ResponseReturnValue
from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import BadHost

from swingy_web.accounts.players import SIGNED_OUT
from swingy_web.database.transactions import best_effort
from swingy_web.errors import NotSignedIn, Unavailable
from swingy_web.host import herald
from swingy_web.server import sessions
from swingy_web.server.failures import trouble


def explain(error: Exception) -> ResponseReturnValue:
    if isinstance(error, BadHost):  # A page needs links, and none can be built without a host.
        return trouble(error).detail, 400, {"Content-Type": "text/plain"}
    from_game = "HX-Request" in request.headers
    if not isinstance(error, Unavailable):
        with best_effort():
            # Signing out in another tab also ends this page's form token.
            if not sessions.current() and from_game and isinstance(error, CSRFError):
                error = NotSignedIn(SIGNED_OUT)
    status, detail, headers = trouble(error)
    if isinstance(error, NotSignedIn) and not from_game:
        flash(detail)
        back = request.script_root + request.path if request.method == "GET" else None
        return redirect(url_for("accounts.sign_in_form", next=back), 303)
    template = "missions/trouble.html" if from_game else "site/error.html"
    # The database may be the trouble, so it is not asked again for the server's name.
    plain = {"server": herald.PLAIN} if status >= 500 else {}
    return render_template(template, status=status, detail=detail, **plain), status, headers
