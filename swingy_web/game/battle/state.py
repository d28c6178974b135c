"""This module holds a battle between two turns."""

from collections.abc import Sequence
from typing import Literal

from msgspec import Struct

from swingy_web.game.content.catalog import loadout, winds_up
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.foes.shapes import VillainMove
from swingy_web.game.content.hazards import on_heroes, on_villain
from swingy_web.game.content.traits import Trait, find
from swingy_web.game.content.villains import VILLAINS, Foe
from swingy_web.game.core.events.battle import Fighter, Stance
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.stats import Stats
from swingy_web.game.effects.loadout import Loadout
from swingy_web.game.effects.scene import Lasting

MOST_ON_A_SIDE = 6

Result = Literal["won", "lost", "fled"]


class Enemy(Struct, frozen=True, omit_defaults=True):
    """A villain about to fight, with any traits that it has beyond, or in place of, its kind's.

    A champion has `stats` of its own, in place of its rank's.
    """

    foe: Foe
    traits: tuple[Trait, ...] = ()
    stats: Stats | None = None
    guardian: str | None = None


class Intent(Struct, frozen=True, omit_defaults=True):
    """A `spoiled` blow may miss, and one that is `doomed` too must.

    A `technique` comes after `wait` more turns, unless `breaks_in` more damage breaks it.
    """

    move: VillainMove
    target: int
    spoiled: bool = False
    doomed: bool = False
    technique: str | None = None
    wait: int = 0
    breaks_in: int = 0


class Combatant(Struct, frozen=True, omit_defaults=True):
    """One of the party has a `seat`, a villain a `rank`, and one of a rival party neither."""

    kind: str
    number: int
    stats: Stats
    hit_points: int
    speed: int
    seat: int | None = None
    mana: int = 0
    weapon: str | None = None
    rank: int | None = None
    traits: tuple[Trait, ...] = ()
    turned: bool = False
    stance: Stance | None = None
    intent: Intent | None = None
    bolted: bool = False
    guardian: str | None = None
    perks: tuple[str, ...] = ()
    """It is the ids of its talents, its relics and the like."""
    statuses: tuple[Lasting, ...] = ()
    counters: tuple[tuple[str, int], ...] = ()
    """An entry's store is under its id. The keys with a slash are the battle's bookkeeping."""
    step: int = 0
    """It says how far it is in its pattern."""
    phase: int = 0
    risen: bool = False
    summoned: bool = False
    stolen: int = 0
    """It is the percentage of the party's found gold that it holds."""

    @property
    def loadout(self) -> Loadout:
        ids = self.perks + tuple(each.id for each in self.statuses) if self.statuses else self.perks
        return loadout(ids, self.traits, self.kind if self.rank else None, self.phase)

    def counter(self, key: str) -> int:
        return dict(self.counters).get(key, 0)

    @property
    def attack(self) -> int:
        return self.stats.attack

    @property
    def defense(self) -> int:
        return self.stats.defense

    @property
    def max_hit_points(self) -> int:
        return self.stats.hit_points

    @property
    def is_boss(self) -> bool:
        return self.as_fighter().is_boss

    @property
    def is_winding_up(self) -> bool:
        return self.intent is not None and winds_up(self.intent.move, self.intent.technique)

    @property
    def is_ally(self) -> bool:
        return self.seat is not None or self.turned

    @property
    def wounds(self) -> int:
        return self.stats.hit_points - self.hit_points

    @property
    def health_percent(self) -> int:
        return 100 * self.hit_points // self.stats.hit_points

    def as_fighter(self) -> Fighter:
        return Fighter(
            self.kind, self.hit_points, self.stats.hit_points, self.seat, self.rank,
            self.number, self.weapon, self.turned, self.guardian, self.summoned,
        )  # fmt: skip


class Battle(Struct, frozen=True):
    """The party comes first among the fighters, in its own order.

    `waiting` is who has yet to act this round. Its first is the hero whose turn it is.
    """

    fighters: tuple[Combatant, ...]
    round: int = 0
    waiting: tuple[int, ...] = ()
    result: Result | None = None

    @property
    def foes(self) -> list[Foe]:
        """Those who were summoned bring nothing, or a summoner could be farmed."""
        return self._foes(bolted=False)

    @property
    def runaways(self) -> list[Foe]:
        return self._foes(bolted=True)

    def _foes(self, bolted: bool) -> list[Foe]:
        own = (each for each in self.fighters if each.bolted == bolted and not each.summoned)
        return [Foe(each.kind, each.rank) for each in own if each.rank]


def line_up(
    members: Sequence[Member],
    enemies: Sequence[Enemy],
    boons: tuple[str, ...] = (),
    hazards: tuple[str, ...] = (),
) -> Battle:
    allies = [
        Combatant(
            member.hero_class, seat + 1, member.stats, member.hit_points,
            CLASSES[member.hero_class].speed, seat, member.mana, member.kit.worn_as("weapon"),
            perks=member.build.perks + boons + on_heroes(hazards),
        )
        for seat, member in enumerate(members)
    ]  # fmt: skip
    # Namesakes start at different steps of their pattern, so that they do not move as one.
    kinds = [enemy.foe.kind for enemy in enemies]
    villains = [
        _villain(n + 1, each, kinds[:n].count(kinds[n]), hazards) for n, each in enumerate(enemies)
    ]
    return Battle((*allies, *villains))


def _villain(number: int, enemy: Enemy, step: int, hazards: tuple[str, ...]) -> Combatant:
    villain, stats = VILLAINS[enemy.foe.kind], enemy.stats or enemy.foe.stats
    own = (trait for trait in villain.traits if not find(enemy.traits, type(trait)))
    return Combatant(
        villain.id, number, stats, stats.hit_points, villain.speed,
        rank=enemy.foe.rank, traits=(*own, *enemy.traits), guardian=enemy.guardian, step=step,
        perks=on_villain(hazards, boss=villain.boss or bool(enemy.guardian)),
    )  # fmt: skip
