"""config.json says which database the game lives in, and which limits it keeps."""

import json
import os
import socket
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated

import msgspec
from msgspec import Meta, Struct
from msgspec.structs import fields
from platformdirs import user_data_path
from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

from swingy_web.errors import SetupError

Rate = Annotated[int, Meta(ge=1, le=100_000)]

_ESCAPED = frozenset("\b\f\n\r\t")  # JSON reads these in a Windows path such as D:\temp\new.
_BACKSLASHES = r'Double the backslashes, as in "D:\\games", or use / in a path, as in "D:/games".'


class Limits(Struct, frozen=True):
    turns_per_second: Rate = 40
    new_players_per_hour: Rate = 200
    wrong_passwords_per_name: Rate = 10
    wrong_passwords_per_address: Rate = 200
    streams_per_player: Rate = 10
    streams_per_address: Rate = 300
    streams_per_worker: Rate = 5000


class _File(Struct, frozen=True):
    host: str = ""
    port: Annotated[int, Meta(ge=1, le=65535)] = 3306
    database: Annotated[str, Meta(min_length=1, max_length=64)] = "swingy"
    user: str = "root"
    password: str = ""
    ssl_ca: str = ""
    socket: str = ""
    data_dir: str = ""
    proxies: Annotated[int, Meta(ge=0, le=10)] = 0
    keep_replays_days: Annotated[int, Meta(ge=1, le=36_500)] | None = None
    limits: Limits = Limits()


class Config(Struct, frozen=True):
    database: URL
    limits: Limits = Limits()
    proxies: int = 0
    keep_replays_days: int | None = None

    @property
    def place(self) -> str:
        """This names the database in words, without its password."""
        url = self.database
        if url.get_backend_name() == "sqlite":
            return f"SQLite file {url.database}"
        where = url.query.get("unix_socket") or f"{url.host}:{url.port or 3306}"
        return f"MySQL database {url.database} at {where}"


def load(path: Path | None = None) -> Config:
    """The settings come from `path`, SWINGY_CONFIG, ./config.json or else the defaults."""
    named = path or os.environ.get("SWINGY_CONFIG")
    path = Path(named or "config.json")
    file = _read(path) if named or path.exists() else _File()
    override = os.environ.get("SWINGY_DATABASE_URL")
    url = _with_route(_overriding_url(override), file, path) if override else _url(file, path)
    return Config(url, file.limits, file.proxies, file.keep_replays_days)


def as_written(path: Path) -> Config:
    """This gives the database that this very file names, whatever the environment says."""
    return Config(_url(_read(path), path))


def _read(path: Path) -> _File:
    try:
        # Given bytes, json takes UTF-8 with or without a byte order mark, and UTF-16.
        data = json.loads(path.read_bytes())
        _check_keys(data, _File, path)
        file = msgspec.convert(data, _File, strict=False)
    except OSError as error:
        raise SetupError(f"Cannot read {path}: {error.strerror}. Check the path.") from None
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        if error.msg.startswith("Invalid \\"):
            raise SetupError(f"{path} has a single backslash at {where}. {_BACKSLASHES}") from None
        raise SetupError(f"{path} is not valid JSON at {where}: {error.msg}. Mend it.") from None
    except UnicodeError:
        raise SetupError(f"{path} is not Unicode text. Save it as UTF-8.") from None
    except (ValueError, RecursionError) as error:
        raise SetupError(f"{path} has a wrong value: {error}. Correct it.") from None
    for key in "data_dir", "ssl_ca", "socket":
        if _ESCAPED.intersection(getattr(file, key)):
            raise SetupError(f'{path} has a single backslash in "{key}". {_BACKSLASHES}')
    if file.socket:
        _check_socket(file, path)
    return file


def _check_socket(file: _File, path: Path) -> None:
    if file.host.strip() not in ("", "localhost"):
        raise SetupError(f'{path} has both "host" and "socket". Keep the one that you mean.')
    if file.ssl_ca:
        raise SetupError(f'{path} has both "ssl_ca" and "socket", which needs no TLS. Keep one.')
    if not hasattr(socket, "AF_UNIX"):
        raise SetupError(f'{path} has a "socket", which this system cannot use. Fill in "host".')


def _check_keys(data: object, section: type[Struct], path: Path) -> None:
    if not isinstance(data, dict):
        return
    known = {field.name: field.type for field in fields(section)}
    for key, value in data.items():
        if key not in known:
            nearest = get_close_matches(key.lower(), known, n=1, cutoff=0)[0]
            raise SetupError(
                f'{path} has an unknown key {json.dumps(key)}. Did you mean "{nearest}"?'
            )
        if known[key] is Limits:
            _check_keys(value, Limits, path)


def _url(file: _File, path: Path) -> URL:
    if not (file.host.strip() or file.socket):
        if file.ssl_ca:
            raise SetupError(
                f'{path} has "ssl_ca" but no host. Fill in "host" to use MySQL, '
                'or remove "ssl_ca" to use SQLite.'
            )
        if file.password:
            raise SetupError(
                f'{path} has a password but no host. Fill in "host" to use MySQL, '
                "or empty the password to use SQLite."
            )
        folder = user_data_path("swingy", appauthor=False)
        if file.data_dir:
            folder = _path_in(file, "data_dir", path)
        return URL.create("sqlite", database=str((folder / "swingy.sqlite3").resolve()))
    host, port = ("localhost", None) if file.socket else _host_and_port(file, path)
    # With a stray space, a second and empty database would be made beside the real one.
    user, database = file.user.strip(), file.database.strip()
    url = URL.create("mysql+pymysql", user, file.password, host, port, database)
    return _with_route(url, file, path)


def _with_route(url: URL, file: _File, path: Path) -> URL:
    """The file's CA and socket also serve SWINGY_DATABASE_URL, unless that has its own."""
    if url.get_backend_name() == "sqlite" or "unix_socket" in url.query:
        return url
    if file.ssl_ca and not url.query.get("ssl_ca"):
        return url.update_query_dict({"ssl_ca": str(_path_in(file, "ssl_ca", path))})
    if file.socket and (url.host, url.port) == ("localhost", None):
        return url.update_query_dict({"unix_socket": str(_path_in(file, "socket", path))})
    return url


def _path_in(file: _File, key: str, path: Path) -> Path:
    """A relative path starts at the file's folder. Links stay, since they may be moved later."""
    try:
        named = path.parent / Path(getattr(file, key)).expanduser()
        named.resolve()  # This refuses what cannot be a path.
    except (RuntimeError, ValueError):  # ~games would name a user's home.
        raise SetupError(f'{path} has a wrong "{key}". Write its full path.') from None
    return named.absolute()


def _host_and_port(file: _File, path: Path) -> tuple[str, int]:
    host, colon, port = file.host.strip().rpartition(":")
    if not colon or (":" in host and not host.endswith("]")):  # It has no port, or is bare IPv6.
        return file.host.strip().strip("[]"), file.port
    if not (host and port.isdecimal() and len(port) <= 5 and 0 < int(port) < 65536):
        raise SetupError(f'{path} has a wrong "host". Write it as name or name:port.')
    return host.strip("[]"), int(port)


def _overriding_url(text: str) -> URL:
    wrong = SetupError(
        "SWINGY_DATABASE_URL is not understood. Write mysql://USER:PASSWORD@HOST:PORT/DATABASE, "
        "with any @ in the password as %40, or sqlite:///FILE."
    )
    try:
        url = make_url(text)
    except (ArgumentError, ValueError):
        raise wrong from None
    if not url.database or url.database == ":memory:" or "@" in (url.host or ""):
        raise wrong
    if url.get_backend_name() == "sqlite":
        return URL.create("sqlite", database=str(Path(url.database).resolve()))
    if url.get_backend_name() in ("mysql", "mariadb"):
        # A bare @ in the password moves the rest of it here, where messages would show it.
        if "@" in url.database or not 0 < (url.port or 3306) < 65536:
            raise wrong
        return url.set(drivername="mysql+pymysql", host=url.host or "localhost")
    raise wrong
