"""A test that goes through config.json writes its database's URL as that file's keys."""

from sqlalchemy import URL


def settings_for(url: URL) -> dict[str, object]:
    settings = {"database": url.database, "user": url.username, "password": url.password or ""}
    if socket := url.query.get("unix_socket"):
        return {**settings, "socket": socket}
    ssl_ca = url.query.get("ssl_ca", "")
    return {**settings, "host": url.host, "port": url.port or 3306, "ssl_ca": ssl_ca}
