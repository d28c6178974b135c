"""One step is worked out here, with what a hit does on either side."""

from swingy_web.game.battle.blows import plain_blow
from swingy_web.game.content.hazards import villain_under
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.party import Beaten
from swingy_web.game.effects.loadout import NOTHING
from swingy_web.game.effects.scene import several
from swingy_web.game.siege import parts
from swingy_web.game.siege.content import (
    ALLY_ARMS,
    BODY,
    BOSSES,
    FIRST_POSTS,
    PRIZES,
    SIDE,
    STONES,
    Weapon,
)
from swingy_web.game.siege.events import Converted, Downed, Toppled, Wounded
from swingy_web.game.siege.moves import Fan, Move
from swingy_web.game.siege.parts import Effects, Moment
from swingy_web.game.siege.state import HERO, Body, Defender, Raider, Shot, Siege, Windfall
from swingy_web.game.siege.vectors import Placed
from swingy_web.game.siege.view_types import Flash
from swingy_web.game.siege.ways import WAYS_OF

BURN_PERCENT, STEPS_A_BURN = 60, 4
WARD_PERCENT = 30
DROP_PERCENT, DROP_STEPS = 16, 64
_GUARDED_PERCENT = {"door": 15, "stone": 40}
_STEPS_TO_ANSWER = 6
_TOUCH_STEPS = 24


def walk(body: Body, dx: int, dy: int) -> None:
    """The body walks only as far as the field goes."""
    x, y = max(BODY, min(SIDE - BODY, body.x + dx)), max(BODY, min(SIDE - BODY, body.y + dy))
    body.move(x - body.x, y - body.y)


def is_winding(villain: Raider) -> bool:
    pattern = WAYS_OF[villain.kind].pattern
    return bool(pattern) and 0 < villain.move_in <= pattern[villain.next_move][1].windup


class Tick:
    def __init__(self, siege: Siege, dice: Dice, effects: Effects) -> None:
        self.siege: Siege = siege
        self.dice = dice
        self.effects, self.dials = effects, effects.dials
        self.events: list[Event] = []
        self.heros_effects = siege.party.members[0].build.loadout.in_siege
        self.charge = 0
        """The hits of this step have earned so much."""
        self.leader: Defender = siege.army[0]
        """The last to fall stays here until the step ends."""

    @property
    def force(self) -> int:
        """The leader's main attack has this force, with all of its shots."""
        weapon = self.siege.arms.weapon
        return self.leader.attack * weapon.power * weapon.shots // 100

    @property
    def posts(self) -> int:
        return FIRST_POSTS + self.dials[parts.Posts]

    def flash(
        self, look: str, at: Placed, amount: int = 0, dx: int = 0, dy: int = 0,
        of: Body | Windfall | None = None,
    ) -> None:  # fmt: skip
        self.siege.flashes.append(Flash(look, at.x, at.y, amount, dx, dy, of.id if of else None))

    def cast(self, on: Raider | Siege, spell: str, steps: int) -> None:
        """The spell holds for the rest of this step, and for so many more."""
        on.spells = on.spells | {spell: max(on.spells.get(spell, 0), self.siege.step + steps)}

    def fire(self, moment: Moment, villain: Raider | None = None) -> None:
        """Nothing loops: what a trigger deals is no hit, and each villain falls only once."""
        for on in self.effects.triggers.get(moment, ()):
            holds = not villain or on.if_.holds(self, villain)
            if holds and (on.chance == 100 or self.dice.chance(on.chance)):
                for action in several(on.then):
                    action.apply(self, villain)

    def heal(self, body: Body, percent: int) -> None:
        lost = body.max_hit_points - body.hit_points
        if healed := min(lost, max(1, body.max_hit_points * percent // 100)):
            body.hit_points += healed
            self.flash("heal", body, healed, of=body)

    def strike(
        self,
        villain: Raider,
        attack: int,
        weapon: Weapon,
        by: Defender | Shot,
        *,
        main: bool = False,
    ) -> None:
        """A shot or a swing lands. `main` says that it is the leader's main attack."""
        if not villain.hit_points or "misty" in villain.spells:
            return
        if "blue" in villain.marks and self.dice.chance(weapon.converts):
            self.convert(villain)
            return
        ways, attack = WAYS_OF[villain.kind], attack * weapon.power // 100
        answers = villain.answers_at <= self.siege.step
        if answers and (ways.when_hit or ways.guard == "mirror"):
            villain.answers_at = self.siege.step + _STEPS_TO_ANSWER
            if ways.guard == "mirror":
                self.flash("block", villain, of=villain)
                Fan(1).make(self, villain)
                return
            self._make(ways.when_hit, villain)
        # The door faces south, so it stops only what comes from there.
        is_guarded = ways.guard == "stone" or (ways.guard == "door" and by.y > villain.y + 20)
        if is_guarded and not is_winding(villain):
            attack = attack * _GUARDED_PERCENT[ways.guard] // 100
        if (by.owner if isinstance(by, Shot) else by.id) == self.leader.id:
            attack = self._forced(attack, villain)
        self._wound(villain, attack, heros=weapon is not ALLY_ARMS.weapon)
        if main:
            self.fire(parts.HIT, villain)

    def harm(self, villain: Raider, percent: int) -> None:
        """A boon or a drop deals a share of the leader's force, past any guard."""
        if villain.hit_points and "misty" not in villain.spells:
            attack = self._forced(self.force * percent // 100, villain)
            self._wound(villain, attack, heros=self.leader.id == HERO)

    def convert(self, villain: Raider) -> None:
        """It joins at full health. In a full army, it relieves the weakest ally."""
        army = self.siege.army
        if len(army) > self.posts:
            army.remove(min(army[1:], key=lambda ally: ally.hit_points))
        self.enlist(villain.id, villain.kind, villain).name = villain.name
        self._take_off(villain, "convert")
        self.events.append(Converted(villain.kind, villain.name))

    def enlist(self, id: int, kind: str, at: Placed) -> Defender:
        army = self.siege.army
        post = min(set(range(self.posts)) - {ally.post for ally in army[1:]})
        # What it brings is a share of the hero's strength, or the waves would feed their own ruin.
        attack, defense, hit_points = self.siege.party.members[0].stats
        hit_points = hit_points * min(100, 25 + 4 * self.siege.wave) // 100
        army.append(
            Defender(id, kind, at.x, at.y, attack, defense, hit_points, hit_points, post=post)
        )
        return army[-1]

    def hurt(self, defender: Defender, attack: int, kind: str, striker: int | None = None) -> None:
        siege, leads = self.siege, defender is self.leader
        touch = WAYS_OF[kind].touch if leads else ""
        if siege.aura in ("shield", "charge"):
            self.flash("block", defender, of=defender)
            return
        more = 15 * siege.impatience + self.dials[parts.Breaches] * (STONES - siege.stones)
        more += 50 * (leads and "exposed" in siege.spells)
        mine = self.heros_effects if defender.id == HERO else NOTHING
        its = villain_under(siege.party.hazards, kind).in_siege
        blow = plain_blow(attack * (100 + more) // 100, defender.defense, 0, its, mine)
        blow = blow._replace(least=max(1, blow.attack // 2))
        damage = blow.strike(self.dice)[0]
        if leads and "warded" in siege.spells:
            siege.spells = {spell: end for spell, end in siege.spells.items() if spell != "warded"}
            damage -= defender.max_hit_points * WARD_PERCENT // 100 * (touch != "exposed")
            self.flash("block", defender, of=defender)
        if (damage := min(defender.hit_points, damage)) <= 0:
            return
        if its.drains:
            for villain in siege.villains:
                if villain.id == striker:
                    healed = villain.hit_points + damage * its.drains // 100
                    villain.hit_points = min(villain.max_hit_points, healed)
        if touch == "levy":
            siege.charge = 0
        elif touch:
            self.cast(siege, touch, _TOUCH_STEPS)
        self.lose(defender, damage)
        if leads and defender.hit_points:
            self.fire(parts.HURT)

    def lose(self, defender: Defender, damage: int) -> None:
        defender.hit_points -= damage
        self.flash("hurt", defender, damage, of=defender)
        if not defender.hit_points:
            self._fall(defender)
        elif defender is self.leader:
            self.events.append(Wounded(damage, defender.hit_points))

    def exposed(self) -> list[Defender]:
        """Allies come first, since they shield their leader."""
        army = self.siege.army
        return army[1:] if self.siege.aura == "vanish" else army[1:] + army[:1]

    def _forced(self, attack: int, villain: Raider) -> int:
        more = sum([each.amount for each in self.effects.forces if each.if_.holds(self, villain)])
        return attack * (100 + more) // (50 if "fury" in self.siege.spells else 100)

    def _wound(self, villain: Raider, attack: int, *, heros: bool) -> None:
        its = villain_under(self.siege.party.hazards, villain.kind).in_siege
        blow = plain_blow(attack, villain.defense, 0, self.heros_effects if heros else NOTHING, its)
        damage, _ = blow.strike(self.dice)
        villain.hit_points -= damage
        self.flash("hit", villain, damage, of=villain)
        if villain.hit_points > 0:
            if not villain.halved and 2 * villain.hit_points < villain.max_hit_points:
                villain.halved = True
                self._make(WAYS_OF[villain.kind].at_half, villain)
        elif its.rises and not villain.risen:
            villain.risen = True
            villain.hit_points = max(1, villain.max_hit_points * its.rises // 100)
            self.flash("rise", villain, of=villain)
        else:
            self._beat(villain)

    def _beat(self, villain: Raider) -> None:
        siege = self.siege
        self._take_off(villain, "fall")
        if villain.summoned:  # A summoner would otherwise be a well of healing and drops.
            return
        self.events.append(Beaten(Foe(villain.kind)))
        self._make(WAYS_OF[villain.kind].when_it_falls, villain)
        if shots := self.dials[parts.LastWords]:
            Fan(shots).make(self, villain)
        for other in siege.villains:
            self._make(WAYS_OF[other.kind].when_another_falls, other)
        if villain.kind in BOSSES:
            self.events.append(Toppled(villain.kind))
            for helper in [each for each in siege.villains if each.summoned]:
                self._take_off(helper, "fall")
        self._drop(villain)
        self.fire(parts.KILL, villain)

    def _drop(self, villain: Raider) -> None:
        """The first wave drops nothing, since it has enough to teach."""
        siege, hearts = self.siege, not self.dials[parts.Heartless]
        weights = {look: it.weight for look, it in PRIZES.items() if hearts or look != "heart"}
        if siege.stones == STONES:
            del weights["stone"]
        looks = ["purse"] * (WAYS_OF[villain.kind].gait == "thief")
        if villain.kind in BOSSES:
            looks += ["heart"] * hearts + ["purse", self.dice.weighted(weights)]
        elif siege.wave > 1 and self.dice.chance(
            DROP_PERCENT * (100 + self.dials[parts.Luck]) // 100
        ):
            looks.append(self.dice.weighted(weights))
        for look, aside in zip(looks, (0, -120, 120), strict=False):
            x, y = (max(BODY, min(SIDE - BODY, at)) for at in (villain.x + aside, villain.y))
            siege.drops.append(Windfall(siege.new_id(), look, x, y, DROP_STEPS))

    def _make(self, moves: tuple[Move, ...], villain: Raider) -> None:
        for move in moves:
            move.make(self, villain)

    def _fall(self, defender: Defender) -> None:
        siege = self.siege
        siege.army.remove(defender)
        self.flash("down", defender, of=defender)
        self.events.append(Downed(None if defender.id == HERO else defender.kind, len(siege.army)))
        if defender.id == HERO:
            siege.charge, siege.aura, siege.aura_left, siege.spells = 0, None, 0, {}
        if siege.army:
            self.leader = siege.army[0]
        if siege.army and defender.id != HERO:
            self.fire(parts.ALLY_FALLS)

    def _take_off(self, villain: Raider, look: str) -> None:
        """Its hit points are 0 from here, so that nothing in this step finds it again."""
        self.siege.villains.remove(villain)
        villain.hit_points = 0
        self.siege.beaten += not villain.summoned
        self.flash(look, villain, of=villain)
