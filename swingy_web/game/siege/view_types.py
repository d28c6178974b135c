"""These views show the field of a Siege. Places are in hundredths of a cell."""

from msgspec import Struct

from swingy_web.game.core.views import View
from swingy_web.game.siege.content import BODY, GRASP, STEPS_A_SECOND, STONES, Mark


class Figure(Struct, frozen=True):
    """A figure is a villain, an ally or the hero, whose `id` is 0. It last moved `dx` and `dy`.

    Its `marks` last, and its `states` pass. One that has `jumped` will not repeat its last move.
    """

    id: int
    kind: str
    letter: str
    x: int
    y: int
    dx: int
    dy: int
    hit_points: int
    max_hit_points: int
    attack: int
    marks: tuple[Mark, ...] = ()
    name: str | None = None
    states: tuple[str, ...] = ()


class ShotView(Struct, frozen=True):
    """A hostile shot keeps its line and its speed, and is harmless for `arming` more steps."""

    id: int
    look: str
    x: int
    y: int
    dx: int
    dy: int
    hostile: bool
    arming: int = 0


class Drop(Struct, frozen=True):
    """It lies still for `steps_left`, or until the leader comes within their `grasp` of it."""

    id: int
    look: str
    x: int
    y: int
    steps_left: int


class ZoneView(Struct, frozen=True):
    """This circle of ground is only marked for `due_in` steps, and then lasts for `steps_left`."""

    id: int
    look: str
    x: int
    y: int
    radius: int
    due_in: int
    steps_left: int


class Boss(Struct, frozen=True):
    """It is announced `due_in` steps ahead. From then on it is the villain with this `id`."""

    kind: str
    name: str
    advice: str
    due_in: int
    id: int | None = None
    hit_points: int = 0
    max_hit_points: int = 0


class Flash(Struct, frozen=True, omit_defaults=True):
    """The last step showed this for a moment: a hit, a sweep or a burst.

    `id` is the figure that it happened to, if any.
    """

    look: str
    x: int
    y: int
    amount: int = 0
    dx: int = 0
    dy: int = 0
    id: int | None = None


class Secondary(Struct, frozen=True):
    """It is ready from a `charge` of 100."""

    name: str
    charge: int
    most_charge: int
    ready: bool


class SiegeView(Struct, frozen=True):
    """The first of the `army` is the one who is steered, at `pace` a step.

    `coming` is how many of the wave have yet to enter, and `aura` a secondary that still lasts.
    The army keeps a `margin` from each edge. Live plays `rate` steps a second.
    The main attack fires a `shot_look` at `shot_speed`, or sweeps if that is 0.
    """

    step: int
    side: int
    wave: int
    coming: int
    frenzy: bool
    pace: int
    main: str
    reach: int
    secondary: Secondary
    aura: str | None
    army: tuple[Figure, ...]
    villains: tuple[Figure, ...]
    shots: tuple[ShotView, ...]
    flashes: tuple[Flash, ...]
    rate: int = STEPS_A_SECOND
    margin: int = BODY
    grasp: int = GRASP
    stones: int = STONES
    most_stones: int = STONES
    drops: tuple[Drop, ...] = ()
    zones: tuple[ZoneView, ...] = ()
    boss: Boss | None = None
    shot_look: str = ""
    shot_speed: int = 0


class SiegeMissionView(View, frozen=True, kw_only=True):
    siege: SiegeView
