"""The pages read their forms, and answer them, with these helpers."""

from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec

from flask import g, redirect, request, url_for
from flask.typing import ResponseReturnValue

from swingy_web.errors import BadInput, Conflict, Forbidden, NotSignedIn, Refusal, TooFast
from swingy_web.server.failures import trouble
from swingy_web.server.requests import LARGEST_ID

P = ParamSpec("P")


def field(name: str) -> str:
    return request.form.get(name, "")


def number(name: str) -> int:
    """This reads an id. One that is missing or absurd becomes 0, which nothing has."""
    return next(iter(numbers(name)), 0)


def query_number(name: str) -> int:
    """This reads an id in the address, as `number` does in a form."""
    return _as_id(request.args.get(name, 0, type=int))


def whole_number(name: str) -> int | None:
    """This reads a number that may be left out."""
    value = request.form.get(name, type=int)
    if value is None and field(name):
        raise BadInput(f"The {name} must be a whole number.")
    return value


def numbers(name: str) -> list[int]:
    return [*map(_as_id, request.form.getlist(name, type=int))]


def _as_id(value: int) -> int:
    return value if 0 <= value <= LARGEST_ID else 0


def go(endpoint: str, **values: Any) -> ResponseReturnValue:
    """A redirect follows a POST, so that a reload sends nothing again."""
    url = url_for(endpoint, **values)
    return ("", {"HX-Redirect": url}) if "HX-Request" in request.headers else redirect(url, 303)


def refused_on(
    page: Callable[P, str], *, signs_in: bool = False
) -> Callable[[Callable[P, ResponseReturnValue]], Callable[P, ResponseReturnValue]]:
    """A refusal shows the form's page again, with the reason and what was typed."""
    refusals: tuple[type[Refusal], ...] = (BadInput, Conflict, Forbidden, TooFast)
    refusals += (NotSignedIn,) if signs_in else ()

    def decorate(view: Callable[P, ResponseReturnValue]) -> Callable[P, ResponseReturnValue]:
        @wraps(view)
        def guarded(*args: P.args, **kwargs: P.kwargs) -> ResponseReturnValue:
            try:
                return view(*args, **kwargs)
            except refusals as refusal:
                status, g.refusal, headers = trouble(refusal)
                return page(*args, **kwargs), status, headers

        return guarded

    return decorate
