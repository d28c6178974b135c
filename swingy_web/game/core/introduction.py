"""A new thing is introduced to each hero once, by one line, when it first appears."""

from collections.abc import Callable
from typing import Any, NamedTuple


class Introduction(NamedTuple):
    """Its `id` is stored. `is_due` is given each turn's view, until the hero has been told."""

    id: str
    line: str
    is_due: Callable[[Any], object]
