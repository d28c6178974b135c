"""These rules play the steps of a Siege."""

from collections.abc import Sequence

from msgspec.structs import astuple, replace

from swingy_web.errors import BadInput
from swingy_web.game.core.commands import Action, Command, Handle, Take
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Abandoned, Looted
from swingy_web.game.core.grid import Direction
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import boons, things
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views import Status
from swingy_web.game.siege import drops, effects, parts, raiders, secondaries, shots, waves, zones
from swingy_web.game.siege.boons import usable
from swingy_web.game.siege.content import (
    BOSSES,
    DRAGON,
    POSTS,
    READY,
    SIDE,
    STEPS_A_SECOND,
    WEAPONS,
)
from swingy_web.game.siege.events import Overrun, Stormed
from swingy_web.game.siege.perils import PERILS
from swingy_web.game.siege.state import HERO, Defender, Field, Pay, Siege
from swingy_web.game.siege.step import Tick, walk
from swingy_web.game.siege.steps import WAYS, Step
from swingy_web.game.siege.vectors import capped, sized

ALLY_PACE = 130
ALLY_RELOAD = 6
POISON_PERCENT, STEPS_A_POISONING = 2, 4


def start(heroes: Sequence[Member], dice: Dice, options: Options) -> tuple[Field, Outcome[Siege]]:
    (hero,) = heroes
    dodger, recruit, *_ = dice.of("field").shuffled(range(4))
    attack, defense, hit_points = hero.stats
    leader = Defender(
        HERO, hero.hero_class, SIDE // 2, SIDE * 3 // 4, attack, defense, hit_points, hit_points
    )
    party = Party.formed([hero], options, PERILS)
    known = [kind for kind, level in BOSSES.items() if level <= hero.level and kind != DRAGON]
    bosses = tuple(dice.of("bosses").shuffled(known))
    field = Field(options.frenzy, dodger, recruit, STEPS_A_SECOND, bosses)
    stormed = Stormed(1, waves.size(1, effects.of(party)))
    return field, Outcome(Siege(party, [leader], owed=Pay(0, 0)), [stormed])


def play(field: Field, siege: Siege, seat: int, command: Command, dice: Dice) -> Outcome[Siege]:
    if siege.status != "playing":
        raise BadInput("This mission is over.")
    if isinstance(command, Take):  # It is a turn, but the field stands still.
        taken = boons.take(siege.party, command.number)
        return Outcome(replace(siege, party=taken.state, flashes=[]), taken.events)
    tick = Tick(siege.next_step(), dice.of("step", siege.step), effects.of(siege.party))
    if command is Action.ABANDON:
        tick.events.append(Abandoned())
        _end(tick, "abandoned")
    elif isinstance(command, Handle):
        _see_to_things(tick, command)
        _step(field, tick, Step())
    elif isinstance(command, Step | Direction):
        _step(field, tick, command if isinstance(command, Step) else Step(command.value))
    else:
        raise BadInput("In a Siege: a direction of eight, shoot, secondary or wait.")
    return Outcome(tick.siege, tick.events)


def _step(field: Field, tick: Tick, step: Step) -> None:
    """The player moves first, so that what they saw coming can still be dodged."""
    siege = tick.siege
    if step.fire == "secondary" and siege.charge < READY:
        raise BadInput(f"{siege.arms.secondary_name} is not ready: it is at {siege.charge}%.")
    if siege.party.boon_offer:
        _change_party(tick, boons.decline(siege.party))
    if step.way:
        walk(tick.leader, *sized(*WAYS[step.way], zones.pace(siege, tick.effects)))
    if step.fire == "secondary":
        secondaries.unleash(tick, step.aim)
    was_ready = siege.charge >= READY
    if step.fire == "shoot":
        shots.attack(tick, step.aim)
    _follow(tick)
    if siege.aura == "cloud":
        secondaries.breathe(tick)
    drops.gather(tick)
    shots.fly(tick)
    zones.act(tick)
    raiders.act(tick)
    shots.fly_hostile(tick)
    if siege.army:
        _keep_time(tick)
        secondaries.recharge(tick, was_ready)
        if waves.send_in(field, tick):
            waves.begin_next(tick)
            _change_party(tick, boons.offer(siege.party, usable(siege), tick.dice))
    _note_wounds(siege)
    if not siege.army:
        tick.events.append(Overrun(siege.wave, siege.beaten))
        _end(tick, "lost")


def _change_party(tick: Tick, outcome: Outcome[Party]) -> None:
    tick.siege.party = outcome.state
    tick.events += outcome.events


def _keep_time(tick: Tick) -> None:
    """Some things go by the clock. Poison is one, and it never takes the last hit point."""
    siege, leader = tick.siege, tick.leader
    for moment in tick.effects.clocks:
        if siege.step % moment.period == 0:
            tick.fire(moment)
    if "poisoned" in siege.spells and siege.step % STEPS_A_POISONING == 0:
        dose = max(1, leader.max_hit_points * POISON_PERCENT // 100)
        if leader.hit_points > dose:
            tick.lose(leader, dose)


def _follow(tick: Tick) -> None:
    """Allies keep their posts and fire in turn. They spare blue villains while the hero stands."""
    siege, bolt = tick.siege, WEAPONS["bolt"]
    leader, *allies = siege.army
    reload = ALLY_RELOAD // (1 + tick.dials[parts.Drills])
    for ally in allies:
        east, south = POSTS[ally.post]
        walk(ally, *capped(leader.x + east - ally.x, leader.y + south - ally.y, ALLY_PACE))
        if (siege.step + ally.post) % reload == 0:
            foes = [each for each in siege.villains if "blue" not in each.marks or not siege.hero]
            if target := shots.nearest(foes, ally):
                shots.fire(tick, ally, bolt, shots.line_to(target, ally, bolt.speed))


def _see_to_things(tick: Tick, command: Handle) -> None:
    siege = tick.siege
    if not (hero := siege.hero):
        raise BadInput("The pack lies with the fallen hero.")
    _change_party(tick, things.handle(siege.party, command))
    member = siege.party.members[0]
    hero.attack, hero.defense, hero.max_hit_points = member.stats
    hero.hit_points = member.hit_points
    tick.heros_effects = member.build.loadout.in_siege


def _note_wounds(siege: Siege) -> None:
    member, left = siege.party.members[0], siege.hero.hit_points if siege.hero else 0
    if left != member.hit_points:
        wounded = replace(member, wounds=member.stats.hit_points - left)
        siege.party = siege.party.with_member(0, wounded)


def _end(tick: Tick, status: Status) -> None:
    """Only now are the waves paid for, so levels apply afterwards."""
    siege = tick.siege
    siege.status = status
    hero = siege.party.members[0]
    experience, gold = astuple(waves.owed(siege))
    if experience or gold:
        hero, gains = replace(hero, kit=hero.kit.earn(gold, found=False)).gain(
            0, experience, "battle"
        )
        siege.party = siege.party.with_member(0, hero)
        siege.gold = gold
        tick.events += [*gains, Looted(gold)]
