"""Only the hashes of passwords, tokens and recovery codes are stored."""

import hmac
import re
import secrets
import unicodedata
from base64 import urlsafe_b64encode
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from hashlib import sha256
from threading import Semaphore
from typing import TypeVar

from werkzeug.security import check_password_hash, generate_password_hash

from swingy_web.database import transactions
from swingy_web.errors import BadInput, TooFast

T = TypeVar("T")

SHORTEST_PASSWORD, LONGEST_PASSWORD = 8, 200
MOST_WAITING = 40
"""A worker has this many threads to spare, so that a class signing in leaves the turns theirs."""

_MOST_READ = 1000
_CODE_LETTERS = "ABCDEFGHJKMNPQRSTVWXYZ23456789"  # None is easily misread.
# Three passes over 16 MB are more work than Werkzeug's one over 32 MB, in a smaller worker.
METHOD = "scrypt:16384:8:3"
# One thread does all the hashing, since each thread that has hashed keeps that memory.
_hashing, _waiting = ThreadPoolExecutor(1), Semaphore(MOST_WAITING)


def normalised(typed: str) -> str:
    """Only as much as a name or password could be is read, since the time grows as its square."""
    return unicodedata.normalize("NFKC", typed[:_MOST_READ])


def hash_password(password: str) -> str:
    if not SHORTEST_PASSWORD <= len(password) <= LONGEST_PASSWORD:
        raise BadInput(f"A password is {SHORTEST_PASSWORD} to {LONGEST_PASSWORD} characters long.")
    return _in_turn(generate_password_hash, normalised(password), METHOD)


def password_fits(password: str, password_hash: str | None) -> bool:
    """This takes as long where there is no such player, so that timing names nobody."""
    against = password_hash or _nobodys_hash()
    return _in_turn(check_password_hash, against, normalised(password))


def _in_turn(hashing: Callable[[str, str], T], first: str, second: str) -> T:
    """Whoever waits holds no connection to the database, so it cannot be part of a transaction."""
    if not _waiting.acquire(blocking=False):
        raise TooFast("Many players are signing in just now. Try again in a few seconds.", 5)
    try:
        transactions.release()
        return _hashing.submit(hashing, first, second).result()
    finally:
        _waiting.release()


@cache
def _nobodys_hash() -> str:
    return hash_password(new_token())


def new_token() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """A fast hash is enough for what is long and random."""
    return sha256(secret.encode(errors="replace")).hexdigest()


def new_recovery_code() -> str:
    return _as_code(secrets.token_bytes(32))


def token_and_code(key: str, password_hash: str) -> tuple[str, str]:
    """They can be made again, but only from both the caller's key and the server's salted hash."""
    drawn = hmac.digest(digest(key).encode(), password_hash.encode(), "sha512")
    return urlsafe_b64encode(drawn[:32]).decode().rstrip("="), _as_code(drawn[32:])


def code_from(secret: str, key: str) -> str:
    """It looks like a recovery code, and only whoever has both can make it again."""
    return _as_code(hmac.digest(secret.encode(), digest(key).encode(), "sha256"))


def _as_code(drawn: bytes) -> str:
    number, base = int.from_bytes(drawn), len(_CODE_LETTERS)
    letters = "".join(_CODE_LETTERS[number // base**place % base] for place in range(20))
    return "-".join(letters[start : start + 5] for start in range(0, 20, 5))


def hash_recovery_code(code: str) -> str:
    """Case, spaces and dashes make no difference."""
    return digest(re.sub(r"[\W_]", "", code).upper())
