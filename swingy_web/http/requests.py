"""What a request may carry, and who sent it."""

from flask import Flask, abort, current_app, request
from werkzeug.routing import BaseConverter

from swingy_web.config import Limits
from swingy_web.services.launch import ID_LENGTH, ID_LETTERS
from swingy_web.services.throttle import Caller

MAX_BODY_BYTES = 128 * 1024
LARGEST_ID = 999_999_999

# The first that matches wins: every browser also claims to be the ones that it came from.
_PROGRAMS = {"Edg": "Edge", "Firefox": "Firefox", "Chrom": "Chrome", "Safari": "Safari"}
_SYSTEMS = ("Android", "iPhone", "iPad", "Windows", "Mac", "Linux")


class _Number(BaseConverter):
    """Short enough for any database's integers."""

    regex = "[0-9]{1,9}"

    def to_python(self, value: str) -> int:
        return int(value)


class _MissionId(BaseConverter):
    regex = f"[{ID_LETTERS}]{{1,{ID_LENGTH}}}"


def attach(app: Flask, limits: Limits) -> None:
    app.config.update(MAX_CONTENT_LENGTH=MAX_BODY_BYTES, LIMITS=limits)
    app.url_map.converters.update(number=_Number, mission=_MissionId)
    app.before_request(_measure_chunked_body)


def _measure_chunked_body() -> None:
    """Werkzeug would cut a body of unstated length off at the limit, and pass the stump on."""
    if request.method not in ("GET", "HEAD") and request.content_length is None:
        request.max_content_length = MAX_BODY_BYTES + 1
        if len(request.get_data()) > MAX_BODY_BYTES:
            abort(413)


def limits() -> Limits:
    configured: Limits = current_app.config["LIMITS"]
    return configured


def caller() -> Caller:
    return Caller(request.remote_addr or "", _device(request.user_agent.string), limits())


def _device(agent: str) -> str:
    """Enough for a player to tell his sign-ins apart."""
    program = next((name for mark, name in _PROGRAMS.items() if mark in agent), "A program")
    system = next((name for name in _SYSTEMS if name in agent), None)
    return f"{program} on {system}" if system else program
