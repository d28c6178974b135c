"""A failure is logged by its route, its kind and its place in the code.

An address may hold a private link, and an error's message may quote anything at all.
"""

import traceback
from collections.abc import Iterable
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from flask import Flask, current_app, request
from jinja2 import UndefinedError

# Python words these from names in the code, not from values.
_SAFE_TO_QUOTE = (AttributeError, IndexError, NameError, UndefinedError, ZeroDivisionError)


def failure(error: BaseException) -> None:
    route = f"{request.method} {request.url_rule}" if request.url_rule else "no route"
    current_app.logger.error("A request failed: %s\n%s", route, _told(error))


def attach(app: Flask) -> None:
    """For a failure of the error page itself, which Flask and the server would log in full."""
    app.config["PROPAGATE_EXCEPTIONS"] = True
    serve: WSGIApplication = app.wsgi_app

    def guarded(environ: WSGIEnvironment, start_response: StartResponse) -> Iterable[bytes]:
        try:
            return serve(environ, start_response)
        except Exception as error:
            app.logger.error("A reply failed\n%s", _told(error))
            start_response("500 Internal Server Error", [("Content-Type", "text/plain")])
            return [b"Something broke on our side. The server's log has the cause."]

    app.wsgi_app = guarded  # type: ignore[method-assign]


def _told(error: BaseException) -> str:
    """With what led to it, first things first."""
    chain: list[BaseException] = []
    link: BaseException | None = error
    while link and link not in chain:
        chain.append(link)
        link = link.__cause__ or link.__context__
    return "\nwhich led to\n".join(map(_place_and_kind, reversed(chain)))


def _place_and_kind(error: BaseException) -> str:
    said = f": {error}" if isinstance(error, _SAFE_TO_QUOTE) else ""
    return "".join(traceback.format_tb(error.__traceback__)) + type(error).__qualname__ + said
