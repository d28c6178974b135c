"""In an Escape, a hero crosses a map of villains alone."""

from typing import get_args

from swingy_web.game.content.missions import Billing
from swingy_web.game.escape import (
    bots,
    events,
    rules,
    sentences,  # noqa: F401 (It registers them.)
    view,
)
from swingy_web.game.escape.achievements import ACHIEVEMENTS
from swingy_web.game.escape.blessings import MAP_BOONS
from swingy_web.game.escape.board import Board
from swingy_web.game.escape.bounties import BOUNTIES
from swingy_web.game.escape.commands import VOCABULARY
from swingy_web.game.escape.introductions import INTRODUCTIONS
from swingy_web.game.escape.narration import EscapeNarrator
from swingy_web.game.escape.perils import PERILS
from swingy_web.game.escape.state import Escape
from swingy_web.game.escape.twists import TWISTS
from swingy_web.game.escape.upgrades import UPGRADES
from swingy_web.game.escape.view_types import EscapeView
from swingy_web.game.kind import Kind


def _percent_crossed(seen: EscapeView) -> int:
    """It is 0 at the map's centre, and 100 only for a hero who is free."""
    assert seen.map
    (x, y), width, height = seen.map.hero, seen.map.width, seen.map.height
    half, left = min(width, height) // 2, min(x, y, width - 1 - x, height - 1 - y)
    return 100 if seen.status == "won" else min(99, 100 * (half - left) // half)


ESCAPE = Kind(
    id="escape",
    folder="escape",
    icon="escape",
    place=1,
    narrator=EscapeNarrator(),
    board_type=Board,
    state_type=Escape,
    view_type=EscapeView,
    part="outlook",
    vocabulary=VOCABULARY,
    boons=MAP_BOONS,
    perils=PERILS,
    twists=TWISTS,
    sheltered_to=1,
    has_graves=True,
    introductions=INTRODUCTIONS,
    events=get_args(events.Event),
    start=rules.start,
    play=rules.play,
    view=view.view,
    reach=_percent_crossed,
    reach_text=lambda percent: "Free" if percent == 100 else f"{percent}%",
    achievements=ACHIEVEMENTS,
    bounties=BOUNTIES,
    chart=view.chart,
    billing=Billing(
        title="The Escape",
        blurb="Cross a map of villains to its border.",
        begin="Begin an Escape",
        victory="You are free",
        news="{} is free",
    ),
    bots={"rush": bots.Rush, "careful": bots.Careful, "greedy": bots.Greedy},
    upgrades=UPGRADES,
)
KINDS = [ESCAPE]
