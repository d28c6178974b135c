"""A step works on a copy of a Siege's state, so the state that it is given stays as it is."""

from msgspec import Struct
from msgspec.structs import replace

from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views import Status
from swingy_web.game.siege.content import (
    ALLY_ARMS,
    ARMS,
    PATIENCE,
    STONES,
    WEAPONS,
    Arms,
    Mark,
    Weapon,
)
from swingy_web.game.siege.view_types import Flash

HERO = 0
Spells = dict[str, int]
"""Each holds until the end of that step. Steps share one, so it is replaced and never changed."""


class Field(Struct, frozen=True):
    """This is the Siege's board. `dodger` and `recruit`, who is blue, count into the first wave."""

    frenzy: bool
    dodger: int
    recruit: int
    rate: int = 8
    """Live plays so many steps a second."""
    bosses: tuple[str, ...] = ("goblin-queen", "old-tusker")
    """They come in this order, between the Dragons."""


class Body(Struct, array_like=True, omit_defaults=True):
    """`dx` and `dy` are its last move."""

    id: int
    kind: str
    x: int
    y: int
    attack: int
    defense: int
    hit_points: int
    max_hit_points: int
    name: str | None = None
    dx: int = 0
    dy: int = 0

    def move(self, dx: int, dy: int) -> None:
        self.x, self.y, self.dx, self.dy = self.x + dx, self.y + dy, self.dx + dx, self.dy + dy


class Defender(Body):
    post: int = -1
    """This is its place around the leader."""


class Raider(Body):
    marks: tuple[Mark, ...] = ()
    pace: int = 0
    reload: int = 0
    attacks_in: int = 0
    dodges_in: int = 0
    drift: int = 0
    entering: bool = False
    risen: bool = False
    move_in: int = 0
    next_move: int = 0
    """This counts into the pattern of its kind."""
    halved: bool = False
    """It has been below half of its health."""
    spells: Spells = {}
    answers_at: int = 0
    summoned: bool = False
    runs: bool = False
    """It makes straight for the wall, and fires nothing."""


class Shot(Struct, array_like=True, omit_defaults=True):
    """A hostile one has its villain's kind as its `look`. `owner` is whoever fired it."""

    id: int
    look: str
    x: int
    y: int
    dx: int
    dy: int
    attack: int
    steps_left: int
    owner: int
    seeks: int | None = None
    armed_at: int = 0
    """It is harmless before this step."""
    passed: tuple[int, ...] = ()
    """It has hit these villains, and flown on."""


class Windfall(Struct, array_like=True):
    """A villain has dropped this."""

    id: int
    look: str
    x: int
    y: int
    steps_left: int


class Zone(Struct, array_like=True):
    """A villain of this `kind` marked it. The `leaper` lands in it when it is due."""

    id: int
    look: str
    x: int
    y: int
    radius: int
    due_in: int
    steps_left: int
    attack: int
    kind: str
    leaper: int | None = None


class Pay(Struct, frozen=True, array_like=True):
    experience: int
    gold: int


class Siege(Struct):
    """The first of the `army` leads it. Its hero's wounds are copied to `party` at each step."""

    party: Party
    army: list[Defender]
    villains: list[Raider] = []
    shots: list[Shot] = []
    hostile_shots: list[Shot] = []
    flashes: list[Flash] = []
    status: Status = "playing"
    step: int = 0
    wave: int = 1
    entered: int = 0
    """So many of this wave's villains have entered."""
    next_in: int = 0
    beaten: int = 0
    charge: int = 0
    aura: str | None = None
    aura_left: int = 0
    last_id: int = HERO
    gold: int = 0
    """The Siege paid this gold when it ended."""
    owed: Pay | None = None
    """The cleared waves have earned this. A save from before the wall had stones has None."""
    stones: int = STONES
    drops: list[Windfall] = []
    zones: list[Zone] = []
    spells: Spells = {}
    """These are on the leader."""
    boss_in: int = 0
    """The boss has been announced, and enters in so many steps."""
    lasted: int = 0
    """This counts the steps since the wave began, or since its boss entered."""

    @property
    def impatience(self) -> int:
        """It grows without end in a wave that drags, so that every Siege ends."""
        return max(0, (self.lasted - PATIENCE) // 24 + 1)

    @property
    def hero(self) -> Defender | None:
        """The hero leads for as long as they stand."""
        return self.army[0] if self.army and self.army[0].id == HERO else None

    @property
    def arms(self) -> Arms:
        return ALLY_ARMS if self.army and not self.hero else ARMS[self.party.members[0].hero_class]

    @property
    def weapon(self) -> Weapon:
        """The leader's main attack uses this now."""
        return WEAPONS["shadow"] if self.aura == "vanish" else self.arms.weapon

    def next_step(self) -> "Siege":
        step = self.step + 1
        villains = list(map(replace, self.villains))
        for villain in villains:
            if villain.spells:
                villain.spells = _lasting(villain.spells, step)
        return replace(
            self,
            army=[replace(each, dx=0, dy=0) for each in self.army],
            villains=villains,
            shots=list(map(replace, self.shots)),
            hostile_shots=list(map(replace, self.hostile_shots)),
            flashes=[],
            drops=list(map(replace, self.drops)),
            zones=list(map(replace, self.zones)),
            spells=_lasting(self.spells, step),
            step=step,
            lasted=self.lasted + 1,
        )

    def new_id(self) -> int:
        self.last_id += 1
        return self.last_id


def _lasting(spells: Spells, step: int) -> Spells:
    return {spell: end for spell, end in spells.items() if end >= step}
