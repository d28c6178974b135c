"""Villains make these moves on the field. Damage is in percent of the villain's attack."""

from __future__ import annotations

from dataclasses import KW_ONLY, dataclass
from typing import TYPE_CHECKING, Literal, NamedTuple

from swingy_web.game.siege import parts
from swingy_web.game.siege.content import BODY, BOSSES, SIDE, UNSEEN_STEPS, Mark
from swingy_web.game.siege.state import Raider, Shot, Zone
from swingy_web.game.siege.vectors import Placed, Point, Spot, around, gap, sized, veered

if TYPE_CHECKING:
    from swingy_web.game.siege.step import Tick

MOST_HOSTILE_SHOTS, MOST_WITH_A_BOSS = 24, 44
MOST_ZONES, MOST_WITH_SUMMONED = 8, 12
_SLOWEST, _LONGEST_FLIGHT = 24, 44


def volley(
    tick: Tick, villain: Raider, lines: list[Point], speed: int = 100, start: Placed | None = None
) -> bool:
    """All of it is fired, or none if the air is full.

    From close by it is slower, so that it arrives no sooner than it may hit.
    """
    siege, start = tick.siege, start or villain
    most = MOST_WITH_A_BOSS if villain.kind in BOSSES else MOST_HOSTILE_SHOTS
    if len(siege.hostile_shots) + len(lines) > most:
        return False
    speed = (
        min(85, 42 + 3 * siege.wave // 2) * speed * (100 + tick.dials[parts.ShotSpeed]) // 100**2
    )
    speed = min(speed, max(_SLOWEST, gap(start, tick.leader) // (UNSEEN_STEPS + 2)))
    steps, armed_at = min(_LONGEST_FLIGHT, 2 * SIDE // speed), siege.step + UNSEEN_STEPS + 1
    for line in lines:
        shot = Shot(
            siege.new_id(), villain.kind, start.x, start.y, *sized(*line, speed), villain.attack,
            steps, villain.id, armed_at=armed_at,
        )  # fmt: skip
        siege.hostile_shots.append(shot)
    return True


def mark(
    tick: Tick, look: str, at: Placed, radius: int, due_in: int, attack: int, kind: str,
    leaper: int | None = None,
) -> None:  # fmt: skip
    siege = tick.siege
    x, y = (max(BODY, min(SIDE - BODY, each)) for each in (at.x, at.y))
    if len(siege.zones) < MOST_ZONES:
        lasts = 0 if look == "blast" else 32
        zone = Zone(siege.new_id(), look, x, y, radius, due_in, lasts, attack, kind, leaper)
        siege.zones.append(zone)


@dataclass(frozen=True)
class Move:
    """In a pattern, the villain first stands and winds up for `windup` steps."""

    _: KW_ONLY
    windup: int = 0

    def make(self, tick: Tick, villain: Raider) -> None:
        raise NotImplementedError


@dataclass(frozen=True)
class Fan(Move):
    """Its shots are `apart` percent from each other, and its middle is `aside` from the leader."""

    shots: int
    apart: int = 24
    aside: int = 0
    speed: int = 100

    def make(self, tick: Tick, villain: Raider) -> None:
        volley(tick, villain, self.lines(tick, villain), self.speed)

    def lines(self, tick: Tick, villain: Raider) -> list[Point]:
        east, south = tick.leader.x - villain.x, tick.leader.y - villain.y
        first = self.aside - self.apart * (self.shots - 1) // 2
        return [veered(east, south, first + self.apart * n, 1000) for n in range(self.shots)]


@dataclass(frozen=True)
class Ring(Move):
    """It is `turned` by so many percent, so that several in a row make a spiral."""

    shots: int
    turned: int = 0
    speed: int = 70

    def make(self, tick: Tick, villain: Raider) -> None:
        lines = [veered(*line, self.turned, 1000) for line in around(self.shots)]
        volley(tick, villain, lines, self.speed)


@dataclass(frozen=True)
class Curtain(Move):
    """A rank of shots comes down from the north edge, with one gap near the leader."""

    def make(self, tick: Tick, villain: Raider) -> None:
        door = max(150, min(SIDE - 150, tick.leader.x + tick.dice.between(-350, 350)))
        for x in range(50, SIDE, 100):
            if abs(x - door) > 150:
                volley(tick, villain, [(0, 1)], 65, Spot(x, 0))


@dataclass(frozen=True)
class Lob(Move):
    """It marks the ground where the leader stands, and `more` places near it."""

    look: Literal["blast", "fire", "web"]
    radius: int
    percent: int = 100
    more: int = 0
    leaps: bool = False
    """The villain lands there itself."""

    def make(self, tick: Tick, villain: Raider) -> None:
        leader, attack = tick.leader, villain.attack * self.percent // 100
        leaper = villain.id if self.leaps else None
        mark(tick, self.look, leader, self.radius, 10, attack, villain.kind, leaper)
        for _ in range(self.more):
            x, y = (at + tick.dice.between(-450, 450) for at in (leader.x, leader.y))
            mark(tick, self.look, Spot(x, y), self.radius, 10, attack, villain.kind)


@dataclass(frozen=True)
class Chop(Move):
    """It marks the ground around itself."""

    radius: int
    percent: int

    def make(self, tick: Tick, villain: Raider) -> None:
        attack = villain.attack * self.percent // 100
        mark(tick, "blast", villain, self.radius, 8, attack, villain.kind)


@dataclass(frozen=True)
class Summon(Move):
    """Each has a share of the summoner's health. They count for nothing, and drop nothing."""

    kind: str
    count: int
    health: int
    marks: tuple[Mark, ...] = ("melee",)

    def make(self, tick: Tick, villain: Raider) -> None:
        siege, hit_points = tick.siege, max(1, villain.max_hit_points * self.health // 100)
        for _ in range(min(self.count, MOST_WITH_SUMMONED - len(siege.villains))):
            x = max(BODY, min(SIDE - BODY, villain.x + tick.dice.between(-140, 140)))
            helper = Raider(
                siege.new_id(), self.kind, x, villain.y, villain.attack * 2 // 3, villain.defense,
                hit_points, hit_points, marks=self.marks, pace=20 if self.marks else 9, reload=18,
                attacks_in=8, risen=True, halved=True, summoned=True,
            )  # fmt: skip
            siege.villains.append(helper)
            tick.flash("summon", helper, of=helper)


Whom = Literal["itself", "others", "worst hurt"]


def _chosen(tick: Tick, villain: Raider, whom: Whom) -> list[Raider]:
    if whom == "itself":
        return [villain]
    others = [each for each in tick.siege.villains if each is not villain]
    if whom == "others":
        return others
    return sorted(others, key=lambda each: each.hit_points * 100 // each.max_hit_points)[:1]


@dataclass(frozen=True)
class Mend(Move):
    """It heals no boss, and none who burns."""

    percent: int
    whom: Whom

    def make(self, tick: Tick, villain: Raider) -> None:
        for each in _chosen(tick, villain, self.whom):
            if "burning" not in each.spells and each.kind not in BOSSES:
                tick.heal(each, self.percent)


@dataclass(frozen=True)
class Cast(Move):
    spell: Literal["hasted", "misty", "lunging"]
    steps: int
    whom: Whom = "itself"

    def make(self, tick: Tick, villain: Raider) -> None:
        for each in _chosen(tick, villain, self.whom):
            if each is villain or each.kind != villain.kind:  # Two must not hide each other.
                tick.cast(each, self.spell, self.steps)


@dataclass(frozen=True)
class Bristle(Move):
    """It grows faster and stronger."""

    def make(self, tick: Tick, villain: Raider) -> None:
        villain.pace, villain.attack = villain.pace + 3, villain.attack * 115 // 100
        tick.cast(villain, "angry", 1000)


@dataclass(frozen=True)
class GiveBack(Move):
    """It fires a shot for each tenth of its health that it has lost."""

    def make(self, tick: Tick, villain: Raider) -> None:
        lost = 10 * (villain.max_hit_points - villain.hit_points) // villain.max_hit_points
        Fan(lost, apart=18).make(tick, villain)


class Ways(NamedTuple):
    """This is how one kind of villain behaves. `text` follows its name in a sentence.

    It goes round its `pattern`, in which each move follows a pause of so many steps.
    """

    text: str = ""
    marks: tuple[Mark, ...] = ()
    gait: Literal["march", "thief", "runner", "boss"] = "march"
    fan: Fan = Fan(1)
    """This is its ordinary attack."""
    pattern: tuple[tuple[int, Move], ...] = ()
    when_hit: tuple[Move, ...] = ()
    at_half: tuple[Move, ...] = ()
    when_it_falls: tuple[Move, ...] = ()
    when_another_falls: tuple[Move, ...] = ()
    guard: Literal["", "door", "stone", "mirror"] = ""
    """A guard is down while it winds up."""
    touch: Literal["", "levy", "poisoned", "exposed"] = ""
    """Its hits also do this to the leader."""
    stones: int = 1
    fireproof: bool = False
