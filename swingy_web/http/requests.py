"""What a request may carry, and who sent it."""

from io import BytesIO
from typing import IO
from urllib.parse import parse_qsl

from flask import Flask, Request, abort, current_app, request
from werkzeug.datastructures import FileStorage, ImmutableMultiDict
from werkzeug.routing import BaseConverter
from werkzeug.utils import cached_property

from swingy_web.config import Limits
from swingy_web.services.launch import ID_LENGTH, ID_LETTERS
from swingy_web.services.throttle import Caller

MAX_BODY_BYTES = 128 * 1024
LARGEST_ID = 999_999_999
_PLAIN_FORM = "application/x-www-form-urlencoded"
_NO_FILES: ImmutableMultiDict[str, FileStorage] = ImmutableMultiDict()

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


class _Request(Request):
    @cached_property
    def stream(self) -> IO[bytes]:
        """All of the body, or a refusal.

        Under granian, Werkzeug would pass on a stump: what came before the limit, or before the
        connection was lost. The stump of a command or of a new password can be valid.
        """
        stated = self.content_length
        if stated is None and "wsgi.input_terminated" not in self.environ:
            return BytesIO()
        if (stated or 0) > MAX_BODY_BYTES:
            abort(413)
        body = self.input_stream.read(MAX_BODY_BYTES + 1 if stated is None else stated)
        if len(body) > MAX_BODY_BYTES:
            abort(413)
        if len(body) < (stated or 0):
            abort(400)
        return BytesIO(body)

    def _load_form_data(self) -> None:
        """Werkzeug's way to a turn's three fields costs as much as the turn's rules."""
        if "form" in vars(self) or not (self.content_type or "").startswith(_PLAIN_FORM):
            return super()._load_form_data()
        body = self.stream.read()
        if body and self.content_length is None:  # Unlike JSON, it would not show where it was cut.
            abort(411)
        try:
            fields = parse_qsl(body.decode(), keep_blank_values=True, errors="strict")
        except UnicodeDecodeError:
            abort(400)
        vars(self).update(form=ImmutableMultiDict(fields), files=_NO_FILES)
        return None


def attach(app: Flask, limits: Limits) -> None:
    app.request_class = _Request
    app.config["LIMITS"] = limits
    app.url_map.converters.update(number=_Number, mission=_MissionId)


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
