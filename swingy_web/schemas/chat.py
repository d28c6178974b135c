"""These replies show the rooms of chat, and their messages."""

from typing import Literal

from msgspec import Struct

Voice = Literal["words", "phrases", "none"]


class Message(Struct, frozen=True):
    """`author` is a name, and `player` is the author's id.

    A `deed` was not said. Its `text` follows the name, and tells what the player has done.
    """

    id: int
    author: str
    text: str
    player: int
    created_at: int
    deed: bool = False


class Talk(Struct, frozen=True):
    """The oldest message comes first. If there may be `earlier` ones, send that id as `before`.

    `voice` says what the player may send: any words, only the `phrases`, or none. `why` explains.
    """

    messages: list[Message]
    earlier: int | None
    voice: Voice
    why: str
    phrases: list[str]


class Room(Struct, frozen=True):
    """A party's room has a `mission` once the party has set out."""

    id: str
    name: str
    mission: str | None = None


class Rooms(Struct, frozen=True):
    rooms: list[Room]
