"""A boon or a drop does these things. Damage is in percent of what the main attack deals."""

from dataclasses import dataclass

from swingy_web.game.effects.words import counted
from swingy_web.game.siege import moves, shots, waves
from swingy_web.game.siege.content import CELL, READY, SIDE, STONES, WEAPONS
from swingy_web.game.siege.parts import Action
from swingy_web.game.siege.state import Raider
from swingy_web.game.siege.step import BURN_PERCENT, STEPS_A_BURN, WARD_PERCENT, Tick
from swingy_web.game.siege.vectors import Placed, around, gap
from swingy_web.game.siege.ways import WAYS_OF

EVERYWHERE = 2 * SIDE
_SPELL_STEPS = 16


def _within(tick: Tick, radius: int, centre: Placed) -> list[Raider]:
    return [each for each in tick.siege.villains if gap(each, centre) <= radius]


def _whom(radius: int) -> str:
    if radius == EVERYWHERE:
        return "every villain"
    return f"each villain within {counted(radius // CELL, 'cell')}" if radius else "the villain"


@dataclass(frozen=True)
class Blast(Action):
    percent: int
    radius: int

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        centre = villain or tick.leader
        tick.flash("blast", centre, min(self.radius, SIDE))
        for each in _within(tick, self.radius, centre):
            tick.harm(each, self.percent)

    @property
    def words(self) -> str:
        return f"a blast hits {_whom(self.radius)} with {self.percent}% of your force"

    @property
    def worth(self) -> float:
        return self.percent * self.radius / 25_000


@dataclass(frozen=True)
class Boulder(Action):
    percent: int

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        if toughest := max(tick.siege.villains, key=lambda each: each.hit_points, default=None):
            Blast(self.percent, 3 * CELL // 2).apply(tick, toughest)

    @property
    def words(self) -> str:
        return f"a boulder lands on the toughest villain, with {self.percent}% of your force"

    @property
    def worth(self) -> float:
        return self.percent / 110


@dataclass(frozen=True)
class Lightning(Action):
    percent: int
    villains: int

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        last: Placed = villain or tick.leader
        others = [each for each in tick.siege.villains if each is not villain]
        for _ in range(self.villains):
            if not (struck := shots.nearest(others, last)):
                return
            others.remove(struck)
            tick.flash("zap", last, 0, struck.x - last.x, struck.y - last.y)
            tick.harm(struck, self.percent)
            last = struck

    @property
    def words(self) -> str:
        return f"lightning leaps to {self.villains} others, with {self.percent}% of your force"

    @property
    def worth(self) -> float:
        return self.percent * self.villains / 110


@dataclass(frozen=True)
class Ring(Action):
    shards: int
    percent: int

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        for line in around(self.shards):
            shot = shots.fire(tick, tick.leader, WEAPONS["shard"], line)
            shot.attack = tick.force * self.percent // 100

    @property
    def words(self) -> str:
        return f"{self.shards} shards fly out around you, each with {self.percent}% of your force"

    @property
    def worth(self) -> float:
        return self.shards * self.percent / 500


@dataclass(frozen=True)
class Ignite(Action):
    radius: int = 0

    gives = "burning"

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        for each in _within(tick, self.radius, villain or tick.leader):
            if not WAYS_OF[each.kind].fireproof:
                tick.cast(each, "burning", _SPELL_STEPS)

    @property
    def words(self) -> str:
        total = BURN_PERCENT * _SPELL_STEPS // STEPS_A_BURN
        return f"{_whom(self.radius)} burns, for {total}% of your force over {_SPELL_STEPS} steps"

    @property
    def worth(self) -> float:
        return 1.5


@dataclass(frozen=True)
class Chill(Action):
    radius: int = 0

    gives = "chilled"

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        if self.radius:
            tick.flash("frost", villain or tick.leader, min(self.radius, SIDE))
        for each in _within(tick, self.radius, villain or tick.leader):
            tick.cast(each, "chilled", _SPELL_STEPS)

    @property
    def words(self) -> str:
        return f"a chill halves the speed of {_whom(self.radius)} for {_SPELL_STEPS} steps"

    @property
    def worth(self) -> float:
        return 6 if self.radius else 1.5


@dataclass(frozen=True)
class ClearShots(Action):
    def apply(self, tick: Tick, villain: Raider | None) -> None:
        for shot in tick.siege.hostile_shots[:6]:
            tick.flash("block", shot)
        tick.siege.hostile_shots.clear()

    words, worth = "the villains' shots vanish", 4


@dataclass(frozen=True)
class Heal(Action):
    percent: int

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        for each in tick.siege.army:
            tick.heal(each, self.percent)

    @property
    def words(self) -> str:
        return f"your army heals by {self.percent}%"

    @property
    def worth(self) -> float:
        return 1.5 * self.percent


@dataclass(frozen=True)
class Ward(Action):
    def apply(self, tick: Tick, villain: Raider | None) -> None:
        tick.cast(tick.siege, "warded", 1000)

    words = f"you gain a ward, which takes up to {WARD_PERCENT}% of your health off the next hit"
    worth = 20


@dataclass(frozen=True)
class Fury(Action):
    steps: int

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        tick.cast(tick.siege, "fury", self.steps)

    @property
    def words(self) -> str:
        return f"your force doubles for {self.steps} steps"

    @property
    def worth(self) -> float:
        return self.steps / 2


@dataclass(frozen=True)
class Surge(Action):
    def apply(self, tick: Tick, villain: Raider | None) -> None:
        tick.siege.charge = min(tick.siege.arms.most_charge, tick.siege.charge + READY)

    words, worth = "your secondary is ready", 6


@dataclass(frozen=True)
class Mend(Action):
    stones: int

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        tick.siege.stones = min(STONES, tick.siege.stones + self.stones)

    @property
    def words(self) -> str:
        return f"the wall gains {counted(self.stones, 'stone')}"

    @property
    def worth(self) -> float:
        return self.stones


@dataclass(frozen=True)
class Purse(Action):
    def apply(self, tick: Tick, villain: Raider | None) -> None:
        waves.owe(tick.siege, 0, waves.purse(tick.siege.party))

    words, worth = "its gold joins your pay", 0


@dataclass(frozen=True)
class Enlist(Action):
    needs = "converts"

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        if len(tick.siege.army) <= tick.posts:
            ally = tick.enlist(tick.siege.new_id(), "goblin", tick.leader)
            tick.flash("summon", ally, of=ally)

    words, worth = "a volunteer fills an empty post", 40


@dataclass(frozen=True)
class Bombard(Action):
    """It is a rule of Peril, and strikes as hard as a Superbat of the wave would."""

    def apply(self, tick: Tick, villain: Raider | None) -> None:
        if tick.siege.villains:
            attack = waves.strength("superbat", tick).attack
            moves.mark(tick, "blast", tick.leader, 170, 8, attack, "superbat")

    words, worth = "a boulder is thrown at where you stand", 0
