"""Passwords, tokens and recovery codes. Only their hashes are stored."""

import re
import secrets
import unicodedata
from functools import cache
from hashlib import sha256
from threading import Semaphore

from werkzeug.security import check_password_hash, generate_password_hash

from swingy_web.errors import BadInput

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200

_MOST_READ = 1000
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # None that is easily misread.
# Three passes over 16 MB: more work than Werkzeug's one over 32 MB, in a smaller worker.
METHOD = "scrypt:16384:8:3"
# A class that signs in together should not multiply that memory.
_hashing = Semaphore(1)


def normalised(typed: str) -> str:
    """Of no more than any name or password could be: the time grows with the square of it."""
    return unicodedata.normalize("NFKC", typed[:_MOST_READ])


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise BadInput(f"A password is {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters long.")
    with _hashing:
        return generate_password_hash(normalised(password), METHOD)


def password_fits(password: str, password_hash: str | None) -> bool:
    """Takes as long where there is no such player, so that timing names nobody."""
    against = password_hash or _nobodys_hash()
    with _hashing:
        return check_password_hash(against, normalised(password))


@cache
def _nobodys_hash() -> str:
    return hash_password(new_token())


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """A fast hash is enough for what is long and random."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def new_recovery_code() -> str:
    return "-".join("".join(secrets.choice(_CODE_LETTERS) for _ in range(5)) for _ in range(4))


def hash_recovery_code(code: str) -> str:
    """Case, spaces and dashes make no difference."""
    return digest(re.sub(r"[\W_]", "", code).upper())
