"""Any error becomes a status and a sentence."""

from typing import NamedTuple

from flask_wtf.csrf import CSRFError
from werkzeug.exceptions import HTTPException

from swingy_web.errors import NOTHING_HERE, Refusal, TooFast, Unavailable
from swingy_web.server import logs
from swingy_web.server.requests import MAX_BODY_BYTES

BROKEN = "Something broke on our side. The server's log has the cause."
_SENTENCES = {
    400: "The request could not be read, so nothing was changed.",
    404: NOTHING_HERE,
    405: "This address does not take that kind of request.",
    413: f"The request is larger than {MAX_BODY_BYTES // 1024} KB, so nothing was changed.",
}


class Trouble(NamedTuple):
    status: int
    detail: str
    headers: dict[str, str]


def trouble(error: Exception) -> Trouble:
    match error:
        case TooFast():
            return Trouble(error.status, str(error), {"Retry-After": str(error.retry_after)})
        case Unavailable():
            return Trouble(error.status, str(error), {"Retry-After": "2"})
        case Refusal():
            return Trouble(error.status, str(error), {})
        case CSRFError():
            return Trouble(400, "This page is out of date, or cookies are off. Reload it.", {})
        case HTTPException(code=int(status)):
            headers = {name: value for name, value in error.get_headers() if name == "Allow"}
            return Trouble(status, _SENTENCES.get(status, error.name), headers)
    logs.failure(error)
    return Trouble(500, BROKEN, {})
