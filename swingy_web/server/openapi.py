"""The OpenAPI description is made from the operations' own types."""

import re
from functools import cache
from http import HTTPStatus
from inspect import getdoc
from types import NoneType
from typing import Any, get_args

from flask import Response, request
from msgspec.json import schema, schema_components
from msgspec.structs import fields

from swingy_web import __version__
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.core.commands import FreeCommand
from swingy_web.game.kinds import EVENTS, KINDS
from swingy_web.schemas.problems import Problem
from swingy_web.server.operations import OPERATIONS, PREFIX, Operation, blueprint, reply
from swingy_web.server.streams import EventStream

Json = dict[str, Any]

_REFERENCE = "#/components/schemas/{name}"
_PARAMETER = re.compile(r"<(\w+):(\w+)>")
_PARAMETER_TYPES = {"number": "integer", "mission": "string", "string": "string"}
_TEXT = {"type": "string", "description": "This tells the event as a sentence."}
_QUIET = {"type": "boolean", "description": "The view or another event already shows this."}


@blueprint.get("/openapi.json")
def describe() -> Response:
    return reply(description() | {"servers": [{"url": request.script_root + PREFIX}]})


@cache
def description() -> Json:
    paths: dict[str, Json] = {}
    for each in OPERATIONS:
        paths.setdefault(_PARAMETER.sub(r"{\2}", each.path), {})[each.method.lower()] = _entry(each)
    return {
        "openapi": "3.1.0",
        "info": {"title": "Swingy", "version": __version__},
        "paths": paths,
        "components": {
            "schemas": _schemas(),
            "securitySchemes": {"token": {"type": "http", "scheme": "bearer"}},
        },
    }


def _schemas() -> Json:
    shapes = [each.types.get(part, NoneType) for each in OPERATIONS for part in ("body", "return")]
    shapes = [each for each in shapes if each is not EventStream]
    _, schemas = schema_components([Problem, *EVENTS, *shapes], ref_template=_REFERENCE)
    for fact in EVENTS:
        schemas[fact.__name__]["properties"].update(text=_TEXT, quiet=_QUIET)
        schemas[fact.__name__]["required"].append("text")
    schemas["Answer"] = {
        "title": "Answer",
        "type": "object",
        "description": "This answers a command that costs no turn.",
        "properties": {"type": {"enum": list(FreeCommand)}, "text": _TEXT},
        "required": ["type", "text"],
    }
    schemas["Mission"]["properties"]["events"]["items"] = {
        "oneOf": [*map(_reference, EVENTS), {"$ref": _REFERENCE.format(name="Answer")}]
    }
    schemas["NewHero"]["properties"]["class"]["examples"] = list(CLASSES)
    schemas["NewMission"]["properties"]["kind"]["examples"] = list(KINDS)
    _simplify_tuples(schemas)
    return schemas


def _simplify_tuples(part: object) -> None:
    """A tuple of one type is described as a list of that length, which generators understand."""
    if isinstance(part, dict):
        match part.get("prefixItems"):
            case [first, *others] if all(each == first for each in others):
                part["items"] = part.pop("prefixItems")[0]
        part = list(part.values())
    for each in part if isinstance(part, list) else ():
        _simplify_tuples(each)


def _entry(operation: Operation) -> Json:
    types = operation.types
    parameters: list[Json] = [
        {"name": name, "in": "path", "required": True, "schema": {"type": _PARAMETER_TYPES[kind]}}
        for kind, name in _PARAMETER.findall(operation.path)
    ]
    parameters += [
        {
            "name": each.encode_name,
            "in": "query",
            "schema": schema(each.type) | {"default": each.default},
        }
        for each in (fields(types["query"]) if "query" in types else ())
    ]
    can_be_missing = bool(parameters) or "body" in types  # Any input may name what is not there.
    parameters += [
        {"name": name, "in": "header", "description": meaning, "schema": {"type": "string"}}
        for name, meaning in operation.headers.items()
    ]
    failures = {
        401: "player" in types or "current" in types,
        403: operation.forbids or ("body" in types and "player" not in types),
        404: can_be_missing,
        409: operation.conflicts,
        413: "body" in types,
        422: operation.method != "GET" or "query" in types,
        429: operation.method != "GET" or operation.path.endswith(("/map", "/live")),
        503: True,
    }
    shape, *nothing_new = get_args(types["return"]) or [types["return"]]
    responses = {operation.status: _response(operation.status, shape, "application/json")}
    if nothing_new:
        responses[204] = _response(204, NoneType, "")
    for status in filter(failures.get, failures):
        responses[status] = _response(status, Problem, "application/problem+json")
    summary, _, more = (getdoc(operation.function) or "").partition("\n\n")
    signed_in: Json = {"token": []}
    entry: Json = {
        "operationId": operation.function.__name__,
        "summary": summary,
        "description": more,
        "parameters": parameters,
        "security": [signed_in]
        if "player" in types
        else [{}, signed_in]
        if "current" in types
        else [],
        "responses": {str(status): response for status, response in responses.items()},
    }
    if "body" in types:
        content = {"application/json": {"schema": _reference(types["body"])}}
        entry["requestBody"] = {"required": True, "content": content}
    return entry


def _response(status: int, shape: type, mimetype: str) -> Json:
    if shape is EventStream:
        text = {EventStream.default_mimetype: {"schema": {"type": "string"}}}
        return {"description": HTTPStatus(status).phrase, "content": text}
    content = {} if shape is NoneType else {"content": {mimetype: {"schema": _reference(shape)}}}
    return {"description": HTTPStatus(status).phrase, **content}


def _reference(shape: type) -> Json:
    return {"$ref": _REFERENCE.format(name=shape.__name__)}
