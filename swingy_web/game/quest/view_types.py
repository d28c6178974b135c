"""These views show where a Quest's party stands, what is to be done, and what is to be decided."""

from typing import Literal

from msgspec import Struct

from swingy_web.game.core.grid import Cell
from swingy_web.game.core.views import View
from swingy_web.game.core.views.battle import FighterView
from swingy_web.game.core.views.land import Rating

KEY, ZELBA = "key", "zelba"


class Goal(Struct, frozen=True):
    """A goal says what to do next, and where."""

    task: Literal["rumour", "key", "landmark", "dragon"]
    cell: Cell
    key: str | None = None
    keeper: str | None = None
    """The kind of villain that guards the key."""
    landmark: str | None = None


class Terms(Struct, frozen=True):
    """A deed or a second way asks this. `amount` is gold, a percentage or a count."""

    kind: str
    amount: int
    met: bool
    so_far: int = 0
    """The party has so many of what is counted."""


class Place(Struct, frozen=True, omit_defaults=True):
    """The party knows of this place. `id` is a landmark's, or the kind of a guardian.

    A key has `terms` once its second way is known. A landmark is gone after its `hours`, if any.
    """

    task: Literal["key", "landmark", "dragon"]
    id: str
    cell: Cell
    key: str | None = None
    terms: Terms | None = None
    guard: str | None = None
    hours: int | None = None


class Meeting(Struct, frozen=True):
    """The party must fight or flee. `guardian` is a key's id, or "castle" for the Dragon."""

    villains: tuple[FighterView, ...]
    rating: Rating
    experience: int
    flee_percent: int
    guardian: str | None


class Omen(Struct, frozen=True):
    """This status waits for the next battle."""

    status: str
    turns: int
    on_villains: bool


class Consequence(Struct, frozen=True):
    """`amount` is in hit points, mana, gold, experience, turns or cells, as its `kind` has it."""

    kind: str
    amount: int
    what: str


class TaleAnswer(Struct, frozen=True):
    """After its `cost`, it `brings` some things so many times in a hundred, or else its `risks`.

    `terms` says that in words. If it cannot be given, `barred` says why.
    """

    command: str
    label: str
    cost: Consequence | None
    percent: int
    brings: tuple[Consequence, ...]
    risks: tuple[Consequence, ...]
    fatal: bool
    barred: str
    terms: str = ""


class Dilemma(Struct, frozen=True):
    """The first answer goes well so many times in a hundred, or else costs `wounds` or `gold`."""

    tale: str
    percent: int
    wounds: int
    gold: int
    fatal: bool
    text: str = ""
    answers: tuple[TaleAnswer, ...] = ()


class Guessing(Struct, frozen=True):
    """The answers so far have left this much of the range."""

    low: int
    high: int
    tries_left: int


class VillageView(Struct, frozen=True):
    """Prices are in gold: `stake` for the next guess, and `ticket` for the lottery.

    `prizes` is how many more times the games will pay, each time `prize_gold`, `prize_experience`
    or health. `purse` is the gold of all your heroes, and `sold` is what `undo` would buy back.
    `shelves` has, by seat, what each hero owns or has parted with during this visit.
    """

    rest: int
    hire: int
    stake: int
    ticket: int
    prizes: int
    lottery_percent: int
    guessing: Guessing
    wares: tuple[str, ...]
    purse: int = 0
    prize_gold: int = 0
    prize_experience: int = 0
    sold: str | None = None
    sold_by: int = 0
    shelves: tuple[tuple[str, ...], ...] = ()
    nights: int | None = None
    """The inn has so many left, if it has a limit."""


class QuestView(Struct, frozen=True):
    """`description` counts into those of the terrain. `home` is the Village that was left."""

    terrain: str
    description: int
    keys: tuple[str, ...]
    goal: Goal
    home: Cell
    zelba: Cell
    meeting: Meeting | None = None
    dilemma: Dilemma | None = None
    village: VillageView | None = None
    plot: str = "rescue"
    hours: int | None = None
    """So many are left until the wedding, in the plot that has one."""
    places: tuple[Place, ...] = ()
    visited: tuple[str, ...] = ()
    spared: tuple[str, ...] = ()
    boons_waiting: int = 0
    """These will be offered once a fight has been won."""

    def place_at(self, cell: Cell) -> Place | None:
        return next((each for each in self.places if each.cell == cell), None)


class QuestMissionView(View, frozen=True, kw_only=True):
    quest: QuestView
