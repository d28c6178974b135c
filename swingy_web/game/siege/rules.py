"""These rules play the steps of a Siege."""

from collections.abc import Sequence

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.core.commands import Action, Command, Handle
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events.party import Abandoned, Looted
from swingy_web.game.core.grid import Direction
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.options import Options
from swingy_web.game.core.party import things
from swingy_web.game.core.party.state import Party
from swingy_web.game.core.views import Status
from swingy_web.game.siege import raiders, secondaries, shots, waves
from swingy_web.game.siege.content import POSTS, READY, SIDE, STEPS_A_SECOND, WEAPONS
from swingy_web.game.siege.events import Overrun, Stormed
from swingy_web.game.siege.state import HERO, Defender, Field, Siege
from swingy_web.game.siege.step import Tick, walk
from swingy_web.game.siege.steps import WAYS, Step
from swingy_web.game.siege.vectors import Point, capped, sized

ALLY_PACE = 130
ALLY_RELOAD = 6


def start(heroes: Sequence[Member], dice: Dice, options: Options) -> tuple[Field, Outcome[Siege]]:
    (hero,) = heroes
    dodger, recruit, *_ = dice.of("field").shuffled(range(4))
    attack, defense, hit_points = hero.stats
    leader = Defender(
        HERO, hero.hero_class, SIDE // 2, SIDE * 3 // 4, attack, defense, hit_points, hit_points
    )
    siege = Siege(Party((hero,)), [leader])
    field = Field(options.frenzy, dodger, recruit, STEPS_A_SECOND)
    return field, Outcome(siege, [Stormed(1, waves.size(1))])


def play(field: Field, siege: Siege, seat: int, command: Command, dice: Dice) -> Outcome[Siege]:
    if siege.status != "playing":
        raise BadInput("This mission is over.")
    tick = Tick(siege.next_step(), dice.of("step", siege.step))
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
    if step.way:
        walk(siege.army[0], *sized(*WAYS[step.way], siege.arms.pace))
    if step.fire == "secondary":
        secondaries.unleash(tick, step.aim)
    was_ready = siege.charge >= READY
    if step.fire == "shoot":
        _shoot(tick, step.aim)
    _follow(tick)
    if siege.aura == "cloud":
        secondaries.breathe(tick)
    shots.fly(tick)
    raiders.act(tick)
    shots.fly_hostile(tick)
    _note_wounds(siege)
    if siege.army:
        secondaries.recharge(tick, was_ready)
        waves.send_in(field, tick)
    else:
        tick.events.append(Overrun(siege.wave, siege.beaten))
        _end(tick, "lost")


def _shoot(tick: Tick, aim: Point | None) -> None:
    siege = tick.siege
    weapon = WEAPONS["shadow"] if siege.aura == "vanish" else siege.arms.weapon
    line = shots.line_of(tick, aim, weapon.speed)
    if not weapon.speed:
        shots.sweep(tick, weapon, line)
        return
    tick.flash("shot", siege.army[0])
    for _ in range(weapon.shots):
        shots.fire(tick, siege.army[0], weapon, line)


def _follow(tick: Tick) -> None:
    """Allies keep their posts and fire in turn. They spare blue villains while the hero stands."""
    siege, bolt = tick.siege, WEAPONS["bolt"]
    leader, *allies = siege.army
    for ally in allies:
        east, south = POSTS[ally.post]
        walk(ally, *capped(leader.x + east - ally.x, leader.y + south - ally.y, ALLY_PACE))
        if (siege.step + ally.post) % ALLY_RELOAD == 0:
            foes = [each for each in siege.villains if "blue" not in each.marks or not siege.hero]
            if target := shots.nearest(foes, ally):
                shots.fire(tick, ally, bolt, shots.line_to(target, ally, bolt.speed))


def _see_to_things(tick: Tick, command: Handle) -> None:
    siege = tick.siege
    if not (hero := siege.hero):
        raise BadInput("The pack lies with the fallen hero.")
    handled = things.handle(siege.party, command)
    siege.party = handled.state
    tick.events += handled.events
    member = siege.party.members[0]
    hero.attack, hero.defense, hero.max_hit_points = member.stats
    hero.hit_points = member.hit_points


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
    experience, gold = waves.earnings(siege.wave - 1, hero.level)
    if experience:
        hero, gains = replace(hero, kit=hero.kit.earn(gold, found=False)).gain(
            0, experience, "battle"
        )
        siege.party = siege.party.with_member(0, hero)
        siege.gold = gold
        tick.events += [*gains, Looted(gold)]
