"""How a careful player reads a villain's effects: what an option sets off, and what it heads off.

It asks the parts, as the rest of the bot does, so a new villain needs nothing here.
"""

from collections.abc import Iterable
from typing import Any

from msgspec.structs import replace

from swingy_web.game import effects as fx
from swingy_web.game.content.catalog import TECHNIQUES, loadout
from swingy_web.game.core.views.battle import BattleView, FighterView, Option
from swingy_web.game.effects.actions import Action
from swingy_web.game.effects.loadout import Loadout
from swingy_web.game.effects.moments import Moment
from swingy_web.game.effects.scene import Judge, Scene, several

_LEFT_BY_A_GUARD = 0.45  # The bot already counts the rest as saved.
_BLOWS_A_CHARGE = 0.5


class Answers:
    def __init__(self, battle: BattleView, judge: Judge) -> None:
        self.battle, self.judge, self.me = battle, judge, battle.order[0]
        villains = (
            (n, each)
            for n, each in enumerate(battle.fighters)
            if each.hit_points and each.rank and not each.is_ally
        )
        self.loadouts = {n: _loadout(each) for n, each in villains}
        self.shown = {
            n: intent
            for n in self.loadouts
            if (intent := battle.fighters[n].intent) and intent.technique
        }

    def worth(self, option: Option, by: str, struck: list[int]) -> float:
        """It returns what an option gains or costs beyond its promise. It lands on those who are
        `struck`.
        """
        damage, chance = (option.low + option.high) // 2, option.percent / 100
        if struck:
            return sum(self._blow(each, by, damage, chance) for each in struck)
        if by == "annoy" and option.target in self.loadouts:
            intent = self.battle.fighters[option.target].intent
            if intent and not intent.spoiled:
                return -chance * self._sets_off(fx.Misses, option.target, self.me, intent.move)
        if by == "defend":
            guarded = self._with(self.me, stance="defend")
            return sum(
                max(0, _LEFT_BY_A_GUARD * self._danger(n, self.battle) - self._danger(n, guarded))
                for n, intent in self.shown.items()
                if not intent.wait and self.me in self._victims(n)
            )
        if by == "heal" and option.target is not None:
            hit_points = self.battle.fighters[option.target].hit_points + damage
            return self._averted(self.shown, self._with(option.target, hit_points=hit_points))
        return 0

    def _blow(self, villain: int, by: str, damage: int, chance: float) -> float:
        if villain not in self.loadouts:
            return 0
        left = self.battle.fighters[villain].hit_points
        gain = -self._sets_off(fx.IsHit, villain, self.me, by, damage) if damage < left else 0
        # Each blow takes its share of what the fall will bring, so the order is chosen early.
        gain += self._fall(villain, at_once=damage >= left) * min(1, damage / left)
        return chance * gain - (1 - chance) * self._sets_off(fx.IsMissed, villain, self.me, by)

    def _fall(self, villain: int, at_once: bool) -> float:
        """The last fall is left out, since it cannot be avoided and ends the battle."""
        others = [each for each in self.loadouts if each != villain]
        if not others:
            return 0
        cost = self._sets_off(fx.Falls, villain, self.me)
        cost += sum(self._sets_off(fx.AllyFalls, each, villain) for each in others)
        in_time = [n for n, it in self.shown.items() if n != villain and (at_once or it.wait)]
        return self._averted(in_time, self._with(villain, hit_points=0)) - cost

    def _sets_off(
        self, moment: type[Moment], villain: int, other: int, by: str = "", amount: int = 0
    ) -> float:
        """It returns what the villain's triggers for a moment are worth to it."""
        total = 0.0
        for entry, _, trigger in self.loadouts[villain].triggers.get(moment, ()):
            scene = Scene(self.battle, villain, other, by, entry.id, amount)
            if not trigger.once and trigger.is_due(scene):
                value = sum(self._value(each, scene) for each in several(trigger.then))
                total += value * trigger.chance / 100
        return total

    def _averted(self, villains: Iterable[int], after: BattleView) -> float:
        return max(0, sum(self._danger(n, self.battle) - self._danger(n, after) for n in villains))

    def _danger(self, villain: int, battle: BattleView) -> float:
        """It returns what a villain's shown technique would be worth to it, if things stood so."""
        scene = self._scene(villain, battle)
        return sum(self._value(each, scene) for each in several(TECHNIQUES[scene.source].then))

    def _victims(self, villain: int) -> list[int]:
        scene = self._scene(villain, self.battle)
        return list(TECHNIQUES[scene.source].deed.first.reach(scene))

    def _scene(self, villain: int, battle: BattleView) -> Scene:
        intent = self.shown[villain]
        return Scene(battle, villain, intent.target, "special", intent.technique or "")

    def _value(self, action: Action, scene: Scene) -> float:
        """A villain's charges and its passives add to its blows, which the parts leave out."""
        charge = _BLOWS_A_CHARGE * scene.bearer.attack
        if isinstance(action, fx.Charge):
            return charge * (fx.Stored().of(scene) < action.most)
        if isinstance(action, fx.Spend):
            return -charge * fx.Stored().of(scene)
        if isinstance(action, fx.Heal):  # It undoes so much of the party's work.
            wounds = [each.max_hit_points - each.hit_points for each in scene.field.fighters]
            return sum(
                self.judge.harm(n, 1) * min(times * action.amount.of(scene.towards(n)), wounds[n])
                for n, times in action.reach(scene).items()
            )
        if isinstance(action, fx.Strike) and not action.to.at_random:
            return sum(
                action.price(self.judge, scene, target) * times * self._force(scene, target)
                for target, times in action.reach(scene).items()
            )
        return action.value(self.judge, scene)

    def _force(self, scene: Scene, target: int) -> float:
        passives = self.loadouts[scene.me].dials.get(fx.Deals, ())
        readings = (
            each.reading(Scene(scene.field, scene.me, target, scene.by, source))
            for source, each in passives
        )
        return max(0, 1 + sum(readings) / 100)

    def _with(self, fighter: int, **changes: Any) -> BattleView:
        fighters = list(self.battle.fighters)
        fighters[fighter] = replace(fighters[fighter], **changes)
        return replace(self.battle, fighters=tuple(fighters))


def _loadout(villain: FighterView) -> Loadout:
    statuses = tuple(each.id for each in villain.statuses)
    return loadout(villain.perks + statuses, villain.traits, villain.kind, villain.phase)
