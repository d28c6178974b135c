"""What every reply gets: security headers, caching and compression."""

import mimetypes
import zlib
from functools import lru_cache
from hashlib import sha256
from typing import Any

from flask import Flask, Response, request
from werkzeug.http import parse_accept_header

from swingy_web.folders import STATIC

_HEADERS = [
    (
        "Content-Security-Policy",
        "default-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'; "
        "object-src 'none'",
    ),
    ("X-Content-Type-Options", "nosniff"),
    ("Referrer-Policy", "same-origin"),
]
_TYPES = {".js": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml",
          ".woff2": "font/woff2", ".txt": "text/plain"}  # fmt: skip
_COMPRESSIBLE = ("text/", "application/json", "image/svg+xml")
_WORTH_COMPRESSING = 600
_GZIP = 16 + zlib.MAX_WBITS


def attach(app: Flask) -> None:
    for suffix, mimetype in _TYPES.items():  # The Windows registry often has these wrong.
        mimetypes.add_type(mimetype, suffix)
    version = app.config["STATIC_VERSION"] = _static_version()

    @app.url_defaults
    def name_static_version(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["v"] = version

    app.after_request(_finish)


def _static_version() -> str:
    """It changes with any static file, so browsers may keep them for good."""
    files = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:8]


def _finish(response: Response) -> Response:
    headers = response.headers
    if request.endpoint == "static" and response.status_code < 400:
        headers.set("Cache-Control", "public, max-age=31536000, immutable")
    else:
        headers.add("Cache-Control", "no-store")
    if headers.get("Content-Type", "").startswith(_COMPRESSIBLE) and response.status_code != 206:
        headers.add("Vary", "Accept-Encoding, HX-Request")
        large = (response.content_length or 0) >= _WORTH_COMPRESSING
        if large and _takes_gzip(request.headers.get("Accept-Encoding", "")):
            if response.direct_passthrough:  # A file, whose tag named it as it was before.
                response.direct_passthrough = False
                headers.remove("ETag")
            response.set_data(zlib.compress(response.get_data(), level=4, wbits=_GZIP))
            headers.add("Content-Encoding", "gzip")
    headers.extend(_HEADERS)
    return response


@lru_cache(maxsize=64)
def _takes_gzip(accepted: str) -> bool:
    return bool(parse_accept_header(accepted)["gzip"])
