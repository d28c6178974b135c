"""A save is JSON under a format number. What no turn will change is also compressed."""

from functools import reduce
from operator import or_
from typing import Any, Generic, TypeVar

from deflate import zlib_compress
from msgspec import Raw, Struct, json

from swingy_web.errors import Unavailable
from swingy_web.game.core.events import Event
from swingy_web.game.core.views import Seen, View
from swingy_web.game.core.views.stakes import Terms
from swingy_web.game.kinds import EVENTS, STORED
from swingy_web.missions import primer

T = TypeVar("T")
Told = TypeVar("Told")

FORMAT = 2
"""A field that is only added has a default. Any other change needs a new format, and upgrades."""

_UPGRADES = {kind.state_type: kind.upgrades for kind in STORED.values()}


class Record(Struct, frozen=True):
    """A record holds enough to draw a turn again with no rules, and nothing secret."""

    events: list[Event]
    view: View
    age: int = 0
    """The view is this many turns older than the events."""
    terms: Terms | None = None
    """The mission ended on these terms, which are kept where they may change afterwards."""


class Entry(Struct, Generic[Told, Seen], frozen=True, omit_defaults=True):
    """The log keeps a record in this form. Its kind says which turns keep their view."""

    events: list[Told]
    view: Seen | None = None
    terms: Terms | None = None


_ENTRIES: dict[str, Any] = {
    kind.id: Entry[reduce(or_, EVENTS), kind.view_type]  # type: ignore[misc]
    for kind in STORED.values()
}


class _Envelope(Struct):
    format: int
    data: Raw


def dump(value: object) -> bytes:
    return json.encode({"format": FORMAT, "data": value})


def load(save: bytes, shape: type[T]) -> T:
    envelope = json.decode(plain(save), type=_Envelope)
    if envelope.format > FORMAT:
        raise Unavailable(
            f"This mission was saved in format {envelope.format}, and this Swingy reads up to "
            f"format {FORMAT}. Ask the host to upgrade."
        )
    data = bytes(envelope.data)
    for old in range(envelope.format, FORMAT):
        if step := _UPGRADES.get(shape, {}).get(old):
            data = json.encode(step(json.decode(data)))
    return json.decode(data, type=shape)


def pack(value: object) -> bytes:
    """libdeflate writes zlib's format in half of zlib's time."""
    return bytes(zlib_compress(dump(value), 1))


def plain(save: bytes) -> bytes:
    """This gives a save's JSON, whether it was compressed or not."""
    return save if save.startswith(b"{") else primer.decompress(save)


def entry(save: bytes, kind: str) -> Entry[Event, View]:
    """This reads a logged turn of that kind, once decompressed. One with no news has no bytes."""
    shape: type[Entry[Event, View]] = _ENTRIES[kind]
    return load(save, shape) if save else Entry([])
