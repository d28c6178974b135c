"""The API tells what the host has to say."""

from swingy_web.host import herald
from swingy_web.schemas.server import Server
from swingy_web.server.operations import operation


@operation("GET", "/server")
def show_server() -> Server:
    """Show the server's name and the host's notice. `GET /live` sends each change as `server`."""
    return herald.current()
