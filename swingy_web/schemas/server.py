"""This reply has what the host tells everyone."""

from msgspec import Struct


class Server(Struct, frozen=True):
    """`notice` is plain text, and null while there is none. `posted_at` is when it was posted."""

    name: str = "Swingy"
    notice: str | None = None
    posted_at: int | None = None
