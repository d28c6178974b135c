"""A feature registers its channels here, and says who may hear them.

A channel is named `FAMILY` or `FAMILY:KEY`, such as `presence` or `mission:k3f9x2m1q7ab`.
"""

import re
from collections.abc import Callable, Container, Iterable
from typing import NamedTuple

from swingy_web.errors import Forbidden, NotFound

Audience = Container[int | None]
"""It holds players' ids, and `None` if a visitor with no account may listen."""

NUMBER, CODE = "[1-9][0-9]{0,8}", "[a-z0-9]{1,16}"


class _Everyone(Container[int | None]):
    def __init__(self, *, visitors: bool) -> None:
        self._visitors = visitors

    def __contains__(self, player_id: object) -> bool:
        return self._visitors or player_id is not None


ANYONE, PLAYERS = _Everyone(visitors=True), _Everyone(visitors=False)


class Family(NamedTuple):
    """These channels differ only in their key."""

    name: str
    audience: Callable[[str], Audience]
    """It is given the key, and is asked anew before each delivery. A refusal means nobody."""
    key: str = ""
    """Every key matches this pattern. With none, the family is a single channel."""
    own: Callable[[int], Iterable[str]] = lambda player_id: ()
    """It gives the channels that this player's stream hears unless it names others."""
    paced: bool = False
    """Many screens fetch something at each event, so they are told a few at a time.

    A screen that is still waiting for an event hears only the latest of that name.
    """
    relays: Callable[[str], str] | None = None
    """It gives the channel whose news is heard on this one."""


_FAMILIES: dict[str, Family] = {}


def register(family: Family) -> None:
    if _FAMILIES.setdefault(family.name, family) is not family:
        raise ValueError(f"The family of channels {family.name} is registered already.")


def of_player(player_id: int) -> str:
    """Only this player hears it."""
    return f"player:{player_id}"


def own(player_id: int) -> list[str]:
    return [channel for family in _FAMILIES.values() for channel in family.own(player_id)]


def audience(channel: str) -> Audience:
    try:
        family, key = _parsed(channel)
        return family.audience(key)
    except (Forbidden, NotFound):
        return ()


def sources(wanted: Iterable[str], player_id: int | None) -> dict[str, str]:
    """For each of these channels that may be heard, this gives the one that feeds it."""
    found = {}
    for channel in wanted:
        try:
            family, key = _parsed(channel)
            if player_id in family.audience(key):
                found[channel] = family.relays(key) if family.relays else channel
        except (Forbidden, NotFound):
            continue
    return found


def is_paced(channel: str) -> bool:
    return _parsed(channel)[0].paced


def _parsed(channel: str) -> tuple[Family, str]:
    name, colon, key = channel.partition(":")
    family = _FAMILIES.get(name)
    if family is None or bool(colon) != bool(family.key) or not re.fullmatch(family.key, key):
        raise NotFound("There is no such channel.")
    return family, key


register(Family("player", lambda key: {int(key)}, NUMBER, own=lambda each: [of_player(each)]))
