"""Sieges that are set up by hand."""

from msgspec.structs import replace

from swingy_web.game.core.dice import Dice
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import boons
from swingy_web.game.kinds import parse
from swingy_web.game.siege import effects, rules, view
from swingy_web.game.siege.boons import usable
from swingy_web.game.siege.state import Defender, Raider, Shot, Siege, Windfall
from swingy_web.game.siege.step import Tick
from swingy_web.missions import saves

NEVER = 10**6


class Besieged:
    """The hero stands at 700 1050. Unless `waves` is on, only the villains placed here come."""

    def __init__(
        self, hero_class="wizard", seed="1", *, waves=False, frenzy=False, peril=0, **member
    ):
        self.dice = Dice(seed)
        hero = Member(hero_class, **{"experience": 0} | member)
        self.field, outcome = rules.start([hero], self.dice, Options(frenzy=frenzy, peril=peril))
        self.state, self.events = outcome.state, []
        self.state.next_in = 0 if waves else NEVER

    def villain(self, x=700, y=700, *marks, kind="demon", **more):
        """It stands still and holds its fire, unless it is told otherwise."""
        stats = {"attack": 20, "defense": 0, "hit_points": NEVER, "max_hit_points": NEVER}
        stats |= {"attacks_in": NEVER, "reload": NEVER} | more
        self.state.villains.append(Raider(self.state.new_id(), kind, x, y, marks=marks, **stats))
        return self

    def ally(self):
        self.state.army.append(_ally(self.state, 40))
        return self

    def shot_from_the_north(self, attack=20, kind="demon"):
        shot = Shot(self.state.new_id(), kind, 700, 750, 0, 50, attack, 20, 0)
        self.state.hostile_shots.append(shot)
        return self

    def holding(self, *boons):
        self.state.party = replace(self.state.party, boons=boons)
        return self

    def drop(self, look, x=700, y=1050):
        self.state.drops.append(Windfall(self.state.new_id(), look, x, y, 64))
        return self

    def at_the_end_of(self, wave):
        """All of the wave have entered."""
        self.state.wave, self.state.entered = wave, NEVER
        return self

    def tick(self, seed="tick"):
        return Tick(self.state, Dice(seed), effects.of(self.state.party))

    def charged(self, charge=100):
        self.state.charge = charge
        return self

    def play(self, *commands, then_wait=0):
        """`events` are those of all these steps."""
        self.events = []
        for command in [*commands, *["wait"] * then_wait]:
            outcome = rules.play(self.field, self.state, 0, parse(command), self.dice)
            self.state = outcome.state
            self.events += outcome.events
        return self

    def told(self, sort):
        return [event for event in self.events if isinstance(event, sort)]

    @property
    def view(self):
        return view.view(self.field, self.state, 0)

    @property
    def seen(self):
        return self.view.siege

    @property
    def damage(self):
        """To each villain."""
        return [each.max_hit_points - each.hit_points for each in self.state.villains]

    @property
    def wounds(self):
        return self.state.party.members[0].wounds


def _ally(siege: Siege, hit_points: int) -> Defender:
    leader, post = siege.army[0], len(siege.army) - 1
    return Defender(
        siege.new_id(), "demon", leader.x, leader.y, leader.attack, 0, hit_points, hit_points,
        post=post,
    )  # fmt: skip


def invincible(save: bytes, wave: int, allies: int, *, blessed: bool = False) -> Siege:
    """A saved Siege, moved to a wave, with an army that outlasts any, and perhaps its boons."""
    siege = replace(saves.load(save, Siege), wave=wave)
    siege.army[0].hit_points = siege.army[0].max_hit_points = NEVER**2
    for _ in range(allies):
        siege.army.append(_ally(siege, NEVER**2))
    for _ in range(wave - 1 if blessed else 0):
        best = max(boons.usable(siege.party, usable(siege)), key=lambda boon: boon.worth)
        siege.party = replace(siege.party, boons=(*siege.party.boons, best.id))
    return siege
