"""This menu chooses a Peril, and these lines tell its rules."""

from collections.abc import Sequence

from swingy_web.console.terminal import Menu, Option, Terminal
from swingy_web.schemas.missions import MissionKind
from swingy_web.schemas.perils import Hazard


def choose(terminal: Terminal, kind: MissionKind, top: int) -> int | None:
    """A hero who has opened none is not asked. The answer is None to go back."""
    if not top:
        return 0
    options = [Option("peril 0", "Peril 0", "The usual rules")] + [
        Option(f"peril {it.peril}", f"Peril {it.peril}, +{it.treasure}% treasure", it.text)
        for it in kind.perils[:top]
    ]
    about = "Each step adds its rule to those before it."
    if top < len(kind.perils):
        about += f" {kind.opened_by} at Peril {top} to open the next."
    return terminal.choose(Menu("Choose a Peril", options, about))


def rules(hazards: Sequence[Hazard]) -> str:
    return "\n".join(f"{each.name}: {each.text}" for each in hazards)
