"""In a Siege, a hero holds off endless waves."""

from typing import get_args

from swingy_web.game.content.missions import Billing
from swingy_web.game.core.commands import Vocabulary
from swingy_web.game.kind import Kind
from swingy_web.game.siege import (
    bots,
    events,
    rules,
    sentences,  # noqa: F401 (It registers them.)
    steps,
    view,
)
from swingy_web.game.siege.achievements import ACHIEVEMENTS
from swingy_web.game.siege.boons import BOONS
from swingy_web.game.siege.bounties import BOUNTIES
from swingy_web.game.siege.content import STEPS_A_LOGGED_VIEW
from swingy_web.game.siege.introductions import INTRODUCTIONS
from swingy_web.game.siege.narration import SiegeNarrator
from swingy_web.game.siege.perils import PERILS, wave_to_clear
from swingy_web.game.siege.state import Field, Siege
from swingy_web.game.siege.view_types import SiegeMissionView

SIEGE = Kind(
    id="siege",
    folder="siege",
    icon="siege",
    place=4,
    narrator=SiegeNarrator(),
    board_type=Field,
    state_type=Siege,
    view_type=SiegeMissionView,
    events=get_args(events.Event),
    start=rules.start,
    play=rules.play,
    view=view.view,
    achievements=ACHIEVEMENTS,
    bounties=BOUNTIES,
    part="siege",
    billing=Billing(
        title="The Siege",
        blurb="Hold off endless waves, with an army won from the enemy.",
        begin="Stand a Siege",
        victory="The wall has held",
        news="The wall has held",
    ),
    vocabulary=Vocabulary(steps.WORDS, steps.read),
    boons=tuple(BOONS.values()),
    perils=PERILS,
    opens_peril=lambda seen: seen.siege.wave > wave_to_clear(seen.peril),
    opened_by="Clear wave 10, less half the Peril,",
    introductions=INTRODUCTIONS,
    live=True,
    stride=STEPS_A_LOGGED_VIEW,
    wave=lambda seen: seen.siege.wave,
    score_text=view.score_text,
    reach=lambda seen: seen.siege.wave - 1,
    reach_text=lambda cleared: f"Wave {cleared + 1}",
    bots={"rush": bots.Rush, "careful": bots.Careful, "no-boons": bots.NoBoons},
)
KINDS = [SIEGE]
