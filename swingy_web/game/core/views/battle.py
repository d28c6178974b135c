"""These views show a commanded battle, and the Arena between its bouts."""

from typing import Literal

from msgspec import Struct, field

from swingy_web.game.content.catalog import winds_up
from swingy_web.game.content.foes.shapes import VillainMove
from swingy_web.game.content.traits import Trait
from swingy_web.game.core.events.battle import Fighter, Stance
from swingy_web.game.core.views.land import Rating
from swingy_web.game.effects.scene import Lasting

Award = Literal["surgeon", "tonic", "gear", "purse", "boon", "relic"]


class IntentView(Struct, frozen=True):
    """A villain's next move. `target` counts into the fighters; a sweep and a guard have none.

    A `technique` lands after `wait` more turns, unless `breaks_in` more damage breaks it.
    """

    move: VillainMove
    target: int | None
    low: int
    high: int
    spoiled: bool
    technique: str | None = None
    wait: int = 0
    breaks_in: int = 0
    miss_percent: int = 0


class FighterView(Fighter, frozen=True):
    """`perks` are the ids of its talents and the like, and `counters` what they have stored."""

    attack: int = 0
    defense: int = 0
    speed: int = 0
    mana: int = 0
    traits: tuple[Trait, ...] = ()
    stance: Stance | None = None
    intent: IntentView | None = None
    statuses: tuple[Lasting, ...] = ()
    perks: tuple[str, ...] = ()
    counters: dict[str, int] = field(default_factory=dict)
    phase: int = 0

    @property
    def is_winding_up(self) -> bool:
        return self.intent is not None and winds_up(self.intent.move, self.intent.technique)


class Option(Struct, frozen=True):
    """A tactic would do this. `low` to `high` is its damage before criticals, or its healing.

    `target` counts into the fighters. `ready` is false where it cannot be done now.
    For a talent's order, `tactic` is the talent's id, and `wait` the rounds until it is ready.
    """

    command: str
    tactic: str
    target: int | None = None
    low: int = 0
    high: int = 0
    percent: int = 100
    mana: int = 0
    ready: bool = True
    wait: int = 0
    hopeless: bool = False
    """It is true where the tactic has no target at all."""


class BattleView(Struct, frozen=True):
    """`order` counts into the fighters: who acts now, and then the others once each."""

    round: int
    rating: Rating
    enraged: bool
    fighters: tuple[FighterView, ...]
    order: tuple[int, ...]
    options: tuple[Option, ...]
    flee_percent: int
    forfeit: int | None = None
    """Getting away would cost this much gold, where it has a price."""

    @property
    def actor(self) -> FighterView:
        return self.fighters[self.order[0]]


class BandView(Struct, frozen=True):
    """Beating this band pays `prize` in gold, and its `award`, which `award_text` tells."""

    story: str
    villains: tuple[FighterView, ...]
    rating: Rating
    prize: int
    award: Award | None
    award_text: str


class ArenaView(Struct, frozen=True):
    """This bout is being fought, or is next. `villains` is empty while it is fought.

    While there are two `bands` to pick from, the other fields tell of the first.
    """

    bout: int
    story: str
    villains: tuple[FighterView, ...]
    rating: Rating
    prize: int
    award_text: str = ""
    bands: tuple[BandView, ...] = ()
