"""Each new thing in a Siege is introduced once, by one of these lines."""

from functools import partial

from swingy_web.game.core.introduction import Introduction
from swingy_web.game.siege.view_types import SiegeMissionView
from swingy_web.game.siege.ways import NEWCOMERS, habit


def _is_on_the_field(kind: str, view: SiegeMissionView) -> bool:
    return any(each.kind == kind for each in view.siege.villains)


INTRODUCTIONS = (
    Introduction(
        "siege-zone",
        "A circle on the ground is about to be a bad place. Step out of it.",
        lambda view: view.siege.zones,
    ),
    Introduction(
        "siege-drop",
        "Something has dropped. Walk over it before it fades.",
        lambda view: view.siege.drops,
    ),
    Introduction(
        "siege-wall",
        "Each villain that gets past costs the wall a stone, and a wave pays by what stands.",
        lambda view: view.siege.stones < view.siege.most_stones,
    ),
    Introduction(
        "siege-runner",
        "A running villain has eyes only for the wall. Cut it off.",
        lambda view: any("running" in each.states for each in view.siege.villains),
    ),
    *(
        Introduction(f"siege-{kind}", habit(kind), partial(_is_on_the_field, kind))
        for kind in NEWCOMERS
    ),
)
