"""A hero's row lists the highest Peril opened in each kind of mission, as in `well:3 maze:1`."""

from swingy_web.errors import BadInput
from swingy_web.game.kind import AnyKind
from swingy_web.game.kinds import KINDS


def opened(stored: str) -> dict[str, int]:
    pairs = (each.split(":") for each in stored.split())
    return dict.fromkeys(KINDS, 0) | {kind: int(peril) for kind, peril in pairs}


def raised(stored: str, kind: str, peril: int) -> str:
    return " ".join(f"{id}:{top}" for id, top in (opened(stored) | {kind: peril}).items() if top)


def check(stored: str, kind: AnyKind, peril: int) -> None:
    top = opened(stored)[kind.id]
    if not 0 <= peril <= top:
        how = f" {kind.opened_by} at Peril {top} to open the next." * (top < len(kind.perils))
        raise BadInput(f"This hero has opened this kind of mission up to Peril {top}.{how}")
