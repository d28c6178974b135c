"""This module holds the fighters while a turn is being worked out, and the changes to them that set
nothing off.
"""

from typing import Any

from msgspec.structs import replace

from swingy_web.game import effects as fx
from swingy_web.game.battle.state import MOST_ON_A_SIDE, Battle, Combatant, Intent, Result
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.hazards import IMPOSED
from swingy_web.game.content.statuses import STATUSES
from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.battle import Annoyed, Bolted, Braced, Bribed, Stance
from swingy_web.game.core.events.effects import Note, Noted, Reinforced, StatusBegan, StatusEnded
from swingy_web.game.core.stats import Stats
from swingy_web.game.effects.passives import Passive
from swingy_web.game.effects.scene import Lasting, Scene

# From this round on, villains only attack and nothing stops them. Their blows never miss, and take
# at least a tenth more of the target's full hit points each round. Nobody is summoned any more.
# So every battle ends, whatever both sides do.
RAGE_ROUND = 21
MOST_TURNS = 9
_TURNS_OF_AN_AFTERMATH = 2


class Roster:
    """It is a working copy. The battle that it was made from is never changed."""

    def __init__(self, battle: Battle, dice: Dice | None = None) -> None:
        self.fighters, self.waiting = list(battle.fighters), list(battle.waiting)
        self.loadouts = [each.loadout for each in battle.fighters]
        self.round, self.fled = battle.round, battle.result == "fled"
        self.dice = dice or Dice("")
        self.events: list[Event] = []
        self.fresh: set[tuple[int, str]] = set()
        """It is the statuses given during this turn, which it does not count against."""

    def battle(self) -> Battle:
        return Battle(tuple(self.fighters), self.round, tuple(self.waiting), self.result)

    @property
    def result(self) -> Result | None:
        if self.fled:
            return "fled"
        sides = {each.is_ally for each in self.fighters if each.hit_points}
        return "won" if False not in sides else "lost" if True not in sides else None

    @property
    def enraged(self) -> bool:
        return self.round >= RAGE_ROUND

    def is_raging(self, fighter: int) -> bool:
        return self.enraged and not self.fighters[fighter].is_ally

    def standing(self, allies: bool) -> list[int]:
        return [
            n for n, each in enumerate(self.fighters) if each.hit_points and each.is_ally == allies
        ]

    def opponents(self, fighter: int) -> list[int]:
        return self.standing(not self.fighters[fighter].is_ally)

    def within_reach(self, fighter: int) -> list[int]:
        """It returns the opponents among whom a fighter may pick one."""
        opponents = self.opponents(fighter)
        if walls := [each for each in opponents if self.fighters[each].stance == "wall"]:
            return walls[:1]
        able = [each for each in opponents if fx.Covers in self.loadouts[each].dials]
        return [each for each in able if self.dial(fx.Covers, each, fighter)] or opponents

    def by_speed(self) -> list[int]:
        """At equal speed, the party goes first."""
        able = [n for n, each in enumerate(self.fighters) if each.hit_points]
        return sorted(able, key=self._lateness)

    def _lateness(self, fighter: int) -> tuple[bool, int]:
        speed = self.fighters[fighter].speed
        if not self.loadouts[fighter].dials:
            return True, -speed
        return not self.dial(fx.StrikesFirst, fighter), -speed - self.dial(fx.Speed, fighter)

    def dial(self, kind: type[Passive], me: int, other: int | None = None, by: str = "") -> int:
        """It returns the total of a fighter's passives of one kind, as things stand."""
        passives = self.loadouts[me].dials.get(kind)
        if not passives:
            return 0
        return kind.total(it.reading(Scene(self, me, other, by, source)) for source, it in passives)

    def change(self, fighter: int, **changes: Any) -> None:
        self.fighters[fighter] = replace(self.fighters[fighter], **changes)

    def refit(self, fighter: int, **changes: Any) -> None:
        """It is a change that alters which effects the fighter has."""
        self.change(fighter, **changes)
        self.loadouts[fighter] = self.fighters[fighter].loadout

    def note(self, fighter: int, note: Note, amount: int = 0) -> None:
        self.events.append(Noted(fighter, note, amount))

    def count(self, fighter: int, key: str, value: int) -> None:
        others = tuple(each for each in self.fighters[fighter].counters if each[0] != key)
        self.change(fighter, counters=(*others, (key, value)) if value else others)

    def wait_for(self, hero: int, talent: str) -> int:
        """It returns the rounds until a talent's order can be given again."""
        return max(0, self.fighters[hero].counter(f"{talent}/ready") - self.round)

    def make_wait(self, hero: int, talent: str, rounds: int) -> None:
        """The order cannot be given again in this round, nor in so many after it."""
        self.count(hero, f"{talent}/ready", self.round + rounds + 1 if rounds else 0)

    def give_mana(self, fighter: int, amount: int) -> int:
        """It returns what was really given or taken. A villain has no mana."""
        who = self.fighters[fighter]
        if who.rank:
            return 0
        mana = max(0, min(CLASSES[who.kind].mana, who.mana + amount))
        if mana != who.mana:
            self.change(fighter, mana=mana)
        return mana - who.mana

    def mana_spent(self, fighter: int) -> int:
        who = self.fighters[fighter]
        return 0 if who.rank else CLASSES[who.kind].mana - who.mana

    def give_turn(self, fighter: int) -> None:
        if self.fighters[fighter].counter("/again") <= self.round and not self.result:
            self.count(fighter, "/again", self.round + 1)
            self.waiting.insert(1, fighter)
            self.note(fighter, "again")

    def brace(self, fighter: int, stance: Stance) -> None:
        self.change(fighter, stance=stance)
        self.events.append(Braced(fighter, stance))

    def statuses_of(self, fighter: int) -> list[fx.Status]:
        return [STATUSES[each.id] for each in self.fighters[fighter].statuses]

    def loses_turn(self, fighter: int) -> bool:
        return bool(self.dial(fx.SkipsTurns, fighter)) and not self.is_raging(fighter)

    def inflict(self, giver: int, target: int, status: fx.Status, turns: int) -> bool:
        """It returns whether it took."""
        if self._resists(target, status):
            self.note(target, "resists")
            return False
        held = {each.id: each for each in self.fighters[target].statuses}
        old = held.get(status.id, Lasting(status.id, 0))
        if turns > old.turns:
            self.fresh.add((target, status.id))
        turns = min(MOST_TURNS, old.turns + turns if status.stacks else max(old.turns, turns))
        held[status.id] = Lasting(status.id, turns, max(old.power, self.fighters[giver].attack))
        self.refit(target, statuses=tuple(held.values()))
        if turns > old.turns:
            self.events.append(StatusBegan(target, status.id, turns))
        if status.skips_turns:
            self.interrupt(target)
        return True

    def _resists(self, target: int, status: fx.Status) -> bool:
        if status.harmful and self.dial(fx.Immune, target, by=status.id):
            return True
        # A stun cannot be renewed, and leaves its victim wary, so nobody is stunned for good.
        return status.skips_turns and bool(
            self.is_raging(target) or self.loses_turn(target) or self.dial(fx.Unstoppable, target)
        )

    def lift(self, target: int, status: fx.Status) -> None:
        kept = tuple(each for each in self.fighters[target].statuses if each.id != status.id)
        self.refit(target, statuses=kept)
        self.events.append(StatusEnded(target, status.id))
        if status.leaves:
            self.inflict(target, target, status.leaves, _TURNS_OF_AN_AFTERMATH)

    def age_statuses(self, fighter: int) -> None:
        """The fighter's turn has ended."""
        aged = tuple(
            replace(each, turns=each.turns - ((fighter, each.id) not in self.fresh))
            for each in self.fighters[fighter].statuses
        )
        self.change(fighter, statuses=aged)
        for each in aged:
            if not each.turns:
                self.lift(fighter, STATUSES[each.id])

    def interrupt(self, target: int) -> None:
        fighter = self.fighters[target]
        if fighter.intent and fighter.is_winding_up and not self.is_raging(target):
            self.change(target, intent=Intent("idle", fighter.intent.target))
            self.note(target, "interrupted")

    def can_be_annoyed(self, target: int) -> bool:
        fighter = self.fighters[target]
        if fighter.intent is None or fighter.intent.move == "idle":
            return False
        return not (fighter.intent.technique and fighter.is_boss)

    def annoy(self, fighter: int, target: int) -> None:
        """One who meant to guard, or to use a technique, lashes out instead."""
        intent = self.fighters[target].intent
        move = intent.move if intent and intent.move in ("heavy", "sweep") else "strike"
        doomed = bool(self.dial(fx.NeverFails, fighter, target, "annoy"))
        self.change(target, intent=Intent(move, fighter, spoiled=True, doomed=doomed))
        self.events.append(Annoyed(fighter, target))

    def can_be_won_over(self, target: int) -> bool:
        """Of another player's party, all can but its leader."""
        fighter = self.fighters[target]
        if fighter.is_ally or sum(each.is_ally for each in self.fighters) >= MOST_ON_A_SIDE:
            return False
        return not fighter.is_boss if fighter.rank else fighter.number > 1

    def win_over(self, target: int) -> None:
        number = 1 + sum(each.is_ally for each in self.fighters)
        self.events.append(Bribed(target, accepted=True))
        self.change(target, turned=True, number=number, intent=None, stolen=0)

    def bolt(self, target: int) -> None:
        fighter = self.fighters[target]
        if fighter.rank and not (fighter.is_ally or fighter.is_boss or self.result):
            self.refit(target, hit_points=0, bolted=True, intent=None, stance=None, statuses=())
            self.events.append(Bolted(target))

    def summon(self, summoner: int, kind: str, attack: int, health: int) -> None:
        """It acts from the next round on. One who was summoned can summon nobody."""
        by = self.fighters[summoner]
        if by.summoned or self.enraged or self.result:
            return
        side = {n: each for n, each in enumerate(self.fighters) if each.is_ally == by.is_ally}
        gone = (n for n, each in side.items() if each.summoned and not each.hit_points)
        place = next((n for n in gone if n not in self.waiting[:1]), None)
        if place is None and len(side) >= MOST_ON_A_SIDE:
            return
        number = max(each.number for each in side.values()) + 1
        hit_points = max(1, by.max_hit_points * health // 100)
        stats = Stats(max(1, by.attack * attack // 100), by.defense // 2, hit_points)
        newcomer = Combatant(
            kind, number if place is None else side[place].number, stats, hit_points,
            VILLAINS[kind].speed, rank=by.rank or 1, traits=VILLAINS[kind].traits,
            turned=by.is_ally, summoned=True,
            perks=tuple(each for each in by.perks if IMPOSED.get(each) == "villains"),
        )  # fmt: skip
        place = len(self.fighters) if place is None else place
        self.fighters[place : place + 1] = [newcomer]
        self.loadouts[place : place + 1] = [newcomer.loadout]
        self.waiting = [each for each in self.waiting if each != place]
        self.events.append(Reinforced(summoner, place, newcomer.as_fighter()))
