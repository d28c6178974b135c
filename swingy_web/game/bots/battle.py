"""A careful player's choice in a commanded battle: the option that saves the most hit points.

It prices what effects would do by asking their parts, so a new entry needs nothing here.
"""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.game import effects as fx
from swingy_web.game.battle.blows import riposte_percent
from swingy_web.game.battle.intents import MEANS
from swingy_web.game.battle.strength import USUAL_FORCE, usual_force
from swingy_web.game.battle.turns import MANA_A_ROUND, ROUNDS_OF_MANA
from swingy_web.game.bots.answers import Answers
from swingy_web.game.content.catalog import TECHNIQUES, loadout
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.specials import SPECIAL_DEEDS
from swingy_web.game.core.views.battle import BattleView, FighterView, Option
from swingy_web.game.effects.loadout import Loadout
from swingy_web.game.effects.moments import Moment
from swingy_web.game.effects.scene import Scene, several

_CRITICALS = 1.25
_MANA_WORTH = 0.008  # Of the hero's full hit points, for each point of mana.
_DISCOUNT_FOR_PLENTY = 0.85
_PAY_OFF = 0.2  # In blows a round, for a status that one of the hero's talents pays off.
_ON_BLOWS_TAKEN = fx.Takes | fx.Defenseless | fx.Evades
_HEALS_PER_RESCUE = 2.5  # Keeping a fighter standing is worth more than the hit points.


def best_move(battle: BattleView) -> str:
    return best_of(battle, [option for option in battle.options if option.ready])


def best_of(battle: BattleView, options: Sequence[Option]) -> str:
    return max(options, key=_Judge(battle).worth).command


def _loadout(fighter: FighterView) -> Loadout:
    ids = fighter.perks + tuple(each.id for each in fighter.statuses)
    return loadout(ids, fighter.traits, fighter.kind if fighter.rank else None, fighter.phase)


def _pays_off(entry: fx.Entry) -> tuple[fx.Status, ...]:
    return several(entry.needs) if isinstance(entry, fx.Talent) else ()


def _menace(villain: FighterView) -> float:
    """It returns how much of the other side's strength each point of damage to it takes away."""
    force = usual_force(villain.kind) if villain.rank else USUAL_FORCE
    return villain.attack * force / villain.hit_points


def _chance_to_fell(hit_points: int, mean: float, least: int) -> float:
    """The `mean` counts criticals, and the `least` does not."""
    if least >= hit_points:
        return 1
    most = 2 * mean / _CRITICALS - least
    plain = (most - hit_points) / (most - least) if most > hit_points else 0
    return plain + (1 - plain) * (_CRITICALS - 1) * (2 * least >= hit_points)


class _Judge:
    def __init__(self, battle: BattleView) -> None:
        self.battle, self.fighters = battle, battle.fighters
        self.me, self.my_index = battle.actor, battle.order[0]
        self.mine = _loadout(self.me)
        standing = [n for n, each in enumerate(battle.fighters) if each.hit_points]
        self.allies = [n for n in standing if self.fighters[n].is_ally]
        self.villains = [n for n in standing if not self.fighters[n].is_ally]
        attacks = sum(self.fighters[n].attack for n in self.villains)
        self.force = sum(self.fighters[n].attack for n in self.allies)
        self.rounds = sum(self.fighters[n].hit_points for n in self.villains) / self.force + 0.5
        self.pace = attacks * 0.85 / self.force
        """It is the hit points that the party is spared by each point of damage that it deals."""
        self.blow = self.me.attack * self.pace
        self.menace = {n: _menace(self.fighters[n]) for n in self.villains}
        self.best_menace = max(self.menace.values())
        self.incoming = {n: self._aimed_at(n) for n in self.allies}
        self.mana_price = self._mana_price()
        self.wanted = {it for each in self.mine.entries for it in _pays_off(each)}
        self.spent: dict[int, float] = {}
        """It is the damage of the option that is being weighed, which comes before its statuses."""
        self.answers = Answers(battle, self)

    def worth(self, option: Option) -> float:
        target = self.my_index if option.target is None else option.target
        by = "order" if option.tactic in self.mine.orders else option.tactic
        struck = self._struck(option, target, by)
        self.spent = dict.fromkeys(struck, option.low)
        gain = self._order(option, target) if by == "order" else self._effect(option, target)
        if self.mine.triggers:
            gain += self._sets_off(option, target, by, struck)
        gain += self.answers.worth(option, by, struck)
        return gain - option.mana * self.mana_price

    def harm(self, fighter: int, damage: float) -> float:
        """Damage shortens the battle, and most of all on a frail villain that hits hard."""
        victim = self.fighters[fighter]
        if victim.is_ally:
            return damage * self._urgency(fighter)
        focus = 0.6 + 0.4 * self.menace[fighter] / self.best_menace
        price = min(max(1, damage), victim.hit_points) * focus * self.pace
        if victim.intent and victim.intent.breaks_in:
            price += self.stop(fighter) * min(1, damage / victim.intent.breaks_in)
        return price

    def mend(self, fighter: int, amount: float) -> float:
        patient = self.fighters[fighter]
        return min(amount, patient.max_hit_points - patient.hit_points) * self._urgency(fighter)

    def stop(self, fighter: int) -> float:
        villain = self.fighters[fighter]
        if (intent := villain.intent) is None or villain.is_ally:
            return self.blow
        if intent.technique and not intent.high:
            return TECHNIQUES[intent.technique].deed.size * villain.attack
        victims = self.allies if intent.target is None else [intent.target]
        return self._mean_blow(villain) * sum(map(self._urgency, victims))

    def threat(self, fighter: int) -> float:
        return self.incoming[fighter] * self._urgency(fighter) if fighter in self.allies else 0

    def mana(self, fighter: int, amount: int) -> float:
        who = self.fighters[fighter]
        return 0 if who.rank else min(amount, CLASSES[who.kind].mana - who.mana) * self.mana_price

    def lasting(self, fighter: int, status: fx.Status, turns: int) -> float:
        """A status is worth what it does to the blows of each round that its bearer lasts."""
        who = self.fighters[fighter]
        if who.is_ally:
            life = under_fire = self.rounds - (fighter == self.my_index)
            gives, gets = who.attack * self.pace, self.force * self.pace / len(self.allies)
            gets = (gets + self.threat(fighter)) / 2
        elif (left := who.hit_points - self.spent.get(fighter, 0)) > 0:
            sooner = (n for n in self.villains if self.menace[n] > self.menace[fighter])
            under_fire = left / self.force
            life = under_fire + sum(self.fighters[n].hit_points for n in sooner) / self.force
            gives, gets = who.attack, self.force * self.pace * under_fire / life
        else:
            return 0
        if status.until_hit:
            return abs(status.worth) * self.blow * min(1, 3 * under_fire)
        scene, a_round = Scene(self.battle, fighter, by="light"), 0.0
        for effect in status.effects:
            if isinstance(effect, _ON_BLOWS_TAKEN):
                a_round += effect.reading(scene) * effect.rate * gets
            elif isinstance(effect, fx.Deals):
                a_round += effect.reading(scene) * effect.rate * gives
            elif isinstance(effect, fx.On | fx.Sluggish):
                a_round += effect.worth * self.blow
        pay_off = _PAY_OFF * self.blow * (status in self.wanted)
        return (abs(a_round) + pay_off) * max(0, min(turns, life))

    def _order(self, option: Option, target: int) -> float:
        """A first blow is priced by the button, which counts every effect upon it."""
        order = self.mine.orders[option.tactic]
        scene = Scene(self.battle, self.my_index, target, "order", option.tactic)
        first, *rest = several(order.then)
        if not isinstance(first, fx.Strike):
            turns = (each for each in rest if isinstance(each, fx.ActAgain))
            is_free = any(self.my_index in each.reach(scene) for each in turns)
            return order.value(self, scene) + (self._best_plain() - self.blow if is_free else 0)
        damage = (option.low + option.high) / 2 * _CRITICALS * first.blows
        blows = sum(self._blow(n, damage, option.low * first.blows) for n in self.spent)
        if option.low >= self.fighters[target].hit_points:
            rest = [each for each in rest if each.to is not fx.TARGET]
        return blows * option.percent / 100 + sum(each.value(self, scene) for each in rest)

    def _best_plain(self) -> float:
        """It returns what the hero would make of another turn."""
        ready = (each for each in self.battle.options if each.ready and not each.mana)
        return max(self.worth(each) for each in ready if each.tactic not in self.mine.orders)

    def _blow(self, villain: int, damage: float, least: int) -> float:
        """One that fells also spares the party that villain's next move, and a later one."""
        victim, gain = self.fighters[villain], self.harm(villain, damage)
        chance = _chance_to_fell(victim.hit_points, damage, least)
        # A lone hero has nobody to make up for a blow that falls short, and so counts on no luck.
        if not chance or (chance < 1 and len(self.allies) == 1):
            return gain
        # An ally might have felled it before the later move anyway.
        return gain + chance * (self.stop(villain) + victim.attack / len(self.allies))

    def _effect(self, option: Option, target: int) -> float:
        kind = CLASSES[self.me.kind].special.id if option.tactic == "special" else option.tactic
        amount, chance = (option.low + option.high) / 2, option.percent / 100
        match kind:
            case "defend":
                mana = amount * self.mana_price
                return self.incoming[self.my_index] * 0.55 * self._urgency(self.my_index) + mana / 2
            case "heal":
                return amount * self._urgency(target)
            case "share":
                scene = Scene(self.battle, self.my_index, target, "special")
                return SPECIAL_DEEDS[kind].value(self, scene)
            case "annoy":
                return self._annoyance(target, chance)
            case "wall":
                return self._wall()
            case "bribe":
                # It is as good as felled, and the other side must then fell it again.
                left = self.fighters[target].hit_points
                return chance * (self._blow(target, left, left) + self.harm(target, left))
            case "lightning":
                return sum(self._blow(n, amount * _CRITICALS, option.low) for n in self.villains)
            case "volley":
                harm = sum(self.harm(n, amount * _CRITICALS) for n in self.villains)
                return 3 * harm / len(self.villains)
            case _:
                damage = amount * (1 if kind == "backstab" else _CRITICALS)
                return chance * self._blow(target, damage, option.low)

    def _wall(self) -> float:
        """It is worth nothing if the blows that it draws would fell the hero."""
        gain = drawn = 0.0
        for n in self.villains:
            villain, threat = self.fighters[n], self._threat(n)
            if villain.intent and threat:
                answer = riposte_percent(MEANS.get(villain.intent.move, "special"))
                damage = self.me.attack * answer / 100 * _CRITICALS - villain.defense
                gain += self.stop(n) - threat * 0.4 + self.harm(n, damage)
                drawn += threat * 0.4
        return gain if drawn * 1.2 < self.me.hit_points else 0

    def _sets_off(self, option: Option, target: int, by: str, struck: list[int]) -> float:
        """It returns what the hero's own triggers would add to an option."""
        gain, damage = self._reaction(fx.Uses, target, by), (option.low + option.high) // 2
        chance = option.percent / 100
        kind = CLASSES[self.me.kind].special.id if by == "special" else by
        if kind in ("heal", "share"):
            gain += self._reaction(fx.Heals, target, by, damage)
        elif kind == "bribe":
            gain += self._reaction(fx.IsRefused, target, by) * (1 - chance)
        elif kind in ("defend", "wall"):
            gain += self._when_hit_on_guard(every_blow=kind == "wall")
        for villain in struck:
            kills = option.low >= self.fighters[villain].hit_points
            reaction = self._reaction(fx.Kills if kills else fx.Hit, villain, by, damage)
            gain += reaction * chance + self._reaction(fx.Misses, villain, by) * (1 - chance)
        return gain

    def _when_hit_on_guard(self, every_blow: bool) -> float:
        """It returns what the hero's triggers would gain by a guard, over being hit without one."""
        fighters = list(self.fighters)
        fighters[self.my_index] = replace(self.me, stance="defend")
        guarded, gain = replace(self.battle, fighters=tuple(fighters)), 0.0
        for n in self.villains:
            intent, blocked = self.fighters[n].intent, int(self._threat(n) * 0.6)
            if not (intent and blocked and (every_blow or intent.target in (self.my_index, None))):
                continue
            for entry, _, trigger in self.mine.triggers.get(fx.IsHit, ()):
                scene = Scene(guarded, self.my_index, n, "light", entry.id, blocked=blocked)
                unguarded = Scene(self.battle, self.my_index, n, "light", entry.id)
                if trigger.is_due(scene) and not trigger.is_due(unguarded):
                    gain += trigger.value(self, scene)
        return gain

    def _struck(self, option: Option, target: int, by: str) -> list[int]:
        if by == "order":
            first = self.mine.orders[option.tactic].first
            scene = Scene(self.battle, self.my_index, target, by, option.tactic)
            return list(first.reach(scene)) if isinstance(first, fx.Strike) else []
        if by == "special" and CLASSES[self.me.kind].special.id in ("lightning", "volley"):
            return self.villains
        return [target] if option.high and target in self.villains else []

    def _reaction(self, moment: type[Moment], other: int, by: str, amount: int = 0) -> float:
        total = 0.0
        for entry, _, trigger in self.mine.triggers.get(moment, ()):
            scene = Scene(self.battle, self.my_index, other, by, entry.id, amount)
            # A view does not say whether a trigger's one use is spent, so it counts for nothing.
            if not trigger.once and trigger.is_due(scene):
                total += trigger.value(self, scene) * trigger.chance / 100
        return total

    def _annoyance(self, villain: int, misses: float) -> float:
        intent, blow = self.fighters[villain].intent, self._threat(villain)
        if not intent or intent.spoiled:
            return 0
        if intent.technique:  # It gives the technique up for a wild blow.
            wild_blow = self.fighters[villain].attack * (1 - misses)
            return self.stop(villain) / (1 + intent.wait) - wild_blow
        fatal = intent.high + self.incoming[self.my_index] >= self.me.hit_points
        return self.stop(villain) - blow * (1 - misses) * (_HEALS_PER_RESCUE if fatal else 1)

    def _mean_blow(self, villain: FighterView) -> float:
        intent = villain.intent
        return (intent.low + intent.high) / 2 * (1 - intent.miss_percent / 100) if intent else 0

    def _threat(self, villain: int) -> float:
        """It returns what its next turn brings. A move that it is still winding up brings nothing
        yet.
        """
        fighter = self.fighters[villain]
        return 0 if fighter.intent and fighter.intent.wait else self._mean_blow(fighter)

    def _aimed_at(self, ally: int) -> float:
        intents = ((n, self.fighters[n].intent) for n in self.villains)
        return sum(self._threat(n) for n, each in intents if each and each.target in (ally, None))

    def _urgency(self, ally: int) -> float:
        in_danger = self.incoming[ally] * 1.2 >= self.fighters[ally].hit_points
        return _HEALS_PER_RESCUE if in_danger else 1

    def _mana_price(self) -> float:
        """Mana is cheap to a hero who has plenty, counting what the next rounds will bring."""
        returning = MANA_A_ROUND * max(0, ROUNDS_OF_MANA - self.battle.round)
        plenty = min(1, (self.me.mana + returning) / CLASSES[self.me.kind].mana)
        return _MANA_WORTH * self.me.max_hit_points * (1 - _DISCOUNT_FOR_PLENTY * plenty)
