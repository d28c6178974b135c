"""What every reply gets: security headers, caching and compression."""

import mimetypes
from functools import lru_cache
from hashlib import sha256
from typing import Any
from wsgiref.types import StartResponse, WSGIApplication, WSGIEnvironment

from deflate import gzip_compress
from flask import Flask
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
_PAGE_BYTES = 12_000  # Anything smaller is likely a turn, for which the quickest level will do.


def attach(app: Flask) -> None:
    for suffix, mimetype in _TYPES.items():  # The Windows registry often has these wrong.
        mimetypes.add_type(mimetype, suffix)
    version = app.config["STATIC_VERSION"] = _static_version()

    @app.url_defaults
    def name_static_version(endpoint: str, values: dict[str, Any]) -> None:
        if endpoint == "static":
            values["v"] = version

    app.wsgi_app = _finished(app.wsgi_app)  # type: ignore[method-assign, assignment]


def _static_version() -> str:
    """It changes with any static file, so browsers may keep them for good."""
    files = sorted(path for path in STATIC.rglob("*") if path.is_file())
    return sha256(b"".join(path.read_bytes() for path in files)).hexdigest()[:8]


def _finished(serve: WSGIApplication) -> WSGIApplication:
    """Around Flask, on plain lists: granian sends a list at once, and streams anything else."""

    def finish(environ: WSGIEnvironment, start_response: StartResponse) -> list[bytes]:
        status, headers, body = _whole(serve, environ)
        own = {"Cache-Control": "no-store"}
        if environ["PATH_INFO"].startswith("/static/") and status < "400":
            own["Cache-Control"] = "public, max-age=31536000, immutable"
        if dict(headers).get("Content-Type", "").startswith(_COMPRESSIBLE) and status[:3] != "206":
            own["Vary"] = "Accept-Encoding, HX-Request"
            accepted = environ.get("HTTP_ACCEPT_ENCODING", "")
            if len(body) >= _WORTH_COMPRESSING and _takes_gzip(accepted):
                body = bytes(gzip_compress(body, 1 if len(body) < _PAGE_BYTES else 6))
                own |= {"Content-Encoding": "gzip", "Content-Length": str(len(body))}
                headers = [each for each in headers if each[0] != "ETag"]  # It named the file.
        kept = [each for each in headers if each[0] not in own]
        start_response(status, [*kept, *own.items(), *_HEADERS])
        return [body]

    return finish


def _whole(
    serve: WSGIApplication, environ: WSGIEnvironment
) -> tuple[str, list[tuple[str, str]], bytes]:
    head: list[Any] = []
    chunks = serve(environ, lambda *given: head.extend(given))  # type: ignore[arg-type]
    try:
        return head[0], head[1], b"".join(chunks)
    finally:
        if hasattr(chunks, "close"):
            chunks.close()


@lru_cache(maxsize=64)
def _takes_gzip(accepted: str) -> bool:
    return bool(parse_accept_header(accepted)["gzip"])
