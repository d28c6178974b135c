"""An operation is a typed function. Its route and its OpenAPI entry both come from the types."""

from collections.abc import Callable, Mapping
from contextlib import suppress
from http import HTTPStatus
from typing import Annotated, Any, NamedTuple, TypeVar, get_type_hints

import msgspec
from flask import Blueprint, Response, request

from swingy_web.accounts import sign_ins
from swingy_web.accounts.sign_ins import Player
from swingy_web.errors import BadInput, NotSignedIn
from swingy_web.news import presence
from swingy_web.schemas.problems import Problem
from swingy_web.server.failures import trouble
from swingy_web.server.requests import LARGEST_ID

F = TypeVar("F", bound=Callable[..., Any])

PREFIX = "/api/v1"
blueprint = Blueprint("api", __name__, url_prefix=PREFIX)


class Operation(NamedTuple):
    """In `types`, `player` must be signed in and `current` may be. `query` and `body` are input."""

    method: str
    path: str
    status: int
    conflicts: bool
    forbids: bool
    headers: Mapping[str, str]
    function: Callable[..., Any]
    types: dict[str, Any]


OPERATIONS: list[Operation] = []


class Body(msgspec.Struct, forbid_unknown_fields=True):
    pass


Id = Annotated[int, msgspec.Meta(ge=0, le=LARGEST_ID)]


def operation(
    method: str,
    path: str,
    status: int = 200,
    *,
    conflicts: bool = False,
    forbids: bool = False,
    headers: Mapping[str, str] | None = None,
) -> Callable[[F], F]:
    """It may answer 409 if it `conflicts`, and 403 if it `forbids`. `headers` are optional ones."""

    def register(function: F) -> F:
        types = get_type_hints(function)
        OPERATIONS.append(
            Operation(method, path, status, conflicts, forbids, headers or {}, function, types)
        )

        def view(**arguments: Any) -> Response:
            if "player" in types:
                arguments["player"] = signed_in()
            if "current" in types:
                arguments["current"] = _player_if_any()
            if "query" in types:
                arguments["query"] = _query(types["query"])
            if "body" in types:
                arguments["body"] = _body(types["body"])
            result = function(**arguments)
            return result if isinstance(result, Response) else reply(result, status)

        blueprint.add_url_rule(path, function.__name__, view, methods=[method])
        return function

    return register


def reply(value: object, status: int = 200, mimetype: str = "application/json") -> Response:
    if value is None:
        response = Response(status=204)
        del response.headers["Content-Type"]
        return response
    return Response(msgspec.json.encode(value), status, mimetype=mimetype)


def problem(error: Exception) -> Response:
    status, detail, headers = trouble(error)
    body = Problem(title=HTTPStatus(status).phrase, status=status, detail=detail)
    response = reply(body, status, "application/problem+json")
    response.headers.update(headers | ({"WWW-Authenticate": "Bearer"} if status == 401 else {}))
    return response


def signed_in() -> Player:
    scheme, _, token = request.headers.get("Authorization", "").partition(" ")
    if scheme.lower() != "bearer" or not token.strip():
        raise NotSignedIn("Sign in, and send the token as “Authorization: Bearer TOKEN”.")
    player = sign_ins.player_with(token.strip())
    presence.note(player)
    return player


def _player_if_any() -> Player | None:
    with suppress(NotSignedIn):
        return signed_in()
    return None


def _query(shape: type[Body]) -> Body:
    try:
        return msgspec.convert(request.args.to_dict(), shape, strict=False)
    except msgspec.ValidationError as error:
        raise BadInput(f"The query is not what this takes: {error}"[:300]) from None


def _body(shape: type[Body]) -> Body:
    try:
        return msgspec.json.decode(request.get_data() or b"{}", type=shape)
    except (msgspec.DecodeError, UnicodeError) as error:
        raise BadInput(f"The body is not the JSON that this takes: {error}"[:300]) from None
