"""A listener is one open stream. A worker takes only so many of them."""

import json
from collections import Counter
from collections.abc import Hashable, Mapping, Sequence
from threading import Lock
from typing import NamedTuple

from swingy_web.accounts.sign_ins import Player
from swingy_web.config import Limits
from swingy_web.errors import BadInput, NotFound, TooFast
from swingy_web.news import channels

MOST_CHANNELS = 16
_RETRY_SECONDS = 30


class Listener:
    """`sources` has each channel that it hears, with the one that feeds it.

    With no channels named, it hears all of its player's own.
    """

    def __init__(self, player: Player | None, address: str, named: Sequence[str]) -> None:
        if len(named) > MOST_CHANNELS:
            raise BadInput(f"A stream can name at most {MOST_CHANNELS} channels.")
        self.player, self.address, self.hears_own = player, address, not named
        self.player_id = player.id if player else None
        self.sources = channels.sources(named, self.player_id)
        self.refused = [each for each in named if each not in self.sources]
        if not (self.sources or (player and self.hears_own)):
            raise NotFound("You can listen to none of those channels.")


def frame(event: str, data: Mapping[str, object] | None = None) -> bytes:
    """The JSON is all ASCII, so nothing that a player wrote can end a line or steer a terminal."""
    return f"event: {event}\ndata: {json.dumps(data or {})}\n\n".encode()


class _Share(NamedTuple):
    key: Hashable
    most: int
    refusal: str


class Places:
    """This counts a worker's listeners against the limits. Any thread may call it."""

    def __init__(self, limits: Limits) -> None:
        self.most = limits.streams_per_worker
        self._limits, self._taken, self._lock = limits, Counter[Hashable](), Lock()

    def take(self, listener: Listener) -> None:
        shares = self._shares(listener)
        with self._lock:
            for share in shares:
                if self._taken[share.key] >= share.most:
                    raise TooFast(share.refusal, _RETRY_SECONDS)
            self._taken.update(share.key for share in shares)

    def free(self, listener: Listener) -> None:
        with self._lock:
            for share in self._shares(listener):
                self._taken[share.key] -= 1
                if not self._taken[share.key]:
                    del self._taken[share.key]

    def _shares(self, listener: Listener) -> list[_Share]:
        limits, player_id = self._limits, listener.player_id
        shares = [
            _Share(listener.address, limits.streams_per_address, "This address has too many"),
            _Share(None, self.most, "The server has too many"),
        ]
        if player_id:
            shares.insert(0, _Share(player_id, limits.streams_per_player, "You have too many"))
        return [each._replace(refusal=f"{each.refusal} streams open.") for each in shares]
