"""Shots are aimed, fired and moved through the air here."""

from collections.abc import Sequence

from swingy_web.game.siege import parts
from swingy_web.game.siege.content import (
    BOSSES,
    REACH_AT_A_BOSS,
    REACH_OF_A_SHOT,
    SIDE,
    WEAPONS,
    Weapon,
)
from swingy_web.game.siege.state import Body, Defender, Raider, Shot
from swingy_web.game.siege.step import Tick
from swingy_web.game.siege.vectors import Placed, Point, capped, gap, sized, veered

MOST_SHOTS = 40
CHARGE_A_HIT = 7
_SPLIT_PERCENT, _SEEK_PERCENT = 22, 16


def nearest(villains: Sequence[Raider], to: Placed) -> Raider | None:
    return min(villains, key=lambda each: (each.x - to.x) ** 2 + (each.y - to.y) ** 2, default=None)


def line_to(target: Raider | None, shooter: Body, speed: int) -> Point:
    """The line leads to where it will be if it walks on, or north with nobody to aim at."""
    if not target:
        return 0, -SIDE
    steps = gap(target, shooter) // (speed + target.pace) if speed else 0
    dx, dy = capped(target.dx, target.dy, target.pace * 3 // 2)
    return target.x + dx * steps - shooter.x, target.y + dy * steps - shooter.y


def line_of(tick: Tick, aim: Point | None, speed: int = 0) -> Point:
    """The leader fires at the nearest villain, unless they aim."""
    leader = tick.siege.army[0]
    if aim:
        return aim[0] - leader.x, aim[1] - leader.y
    return line_to(nearest(tick.siege.villains, leader), leader, speed)


def fire(tick: Tick, shooter: Defender, weapon: Weapon, line: Point, aside: int = 0) -> Shot:
    siege, stray = tick.siege, tick.dice.between(-weapon.spread, weapon.spread)
    shot = Shot(
        siege.new_id(), weapon.look, shooter.x, shooter.y,
        *veered(*line, aside + stray, weapon.speed),
        shooter.attack, weapon.reach // weapon.speed, shooter.id,
    )  # fmt: skip
    _launch(tick, shot)
    return shot


def attack(tick: Tick, aim: Point | None) -> None:
    """This is the leader's main attack."""
    leader, weapon = tick.leader, tick.siege.weapon
    force = leader.attack
    if not weapon.speed:
        sweep(tick, weapon, line_of(tick, aim))
        if not (thrown := tick.dials[parts.Throws]):
            return
        weapon, force = WEAPONS["crescent"], tick.force * thrown // 100
    line = line_of(tick, aim, weapon.speed)
    tick.flash("shot", leader)
    for _ in range(weapon.shots):
        fire(tick, leader, weapon, line).attack = force
    if share := tick.dials[parts.Splits]:
        for aside in (-_SPLIT_PERCENT, _SPLIT_PERCENT):
            fire(tick, leader, weapon, line, aside).attack = force * weapon.shots * share // 100


def reach_of(weapon: Weapon, effects: parts.Effects) -> int:
    return weapon.reach * (100 + (0 if weapon.speed else effects.dials[parts.Reach])) // 100


def sweep(tick: Tick, weapon: Weapon, line: Point) -> None:
    """A sweep hits everything within reach, in the third of a circle that the striker faces."""
    siege, leader, (east, south) = tick.siege, tick.leader, sized(*line, 100)
    reach, whirls = reach_of(weapon, tick.effects), tick.dials[parts.Whirls]

    def is_swept(thing: Raider | Shot) -> bool:
        far, ahead = gap(thing, leader), (thing.x - leader.x) * east + (thing.y - leader.y) * south
        return far <= reach and (whirls > 0 or ahead >= 50 * far)

    if whirls:
        tick.flash("whirl", leader, reach)
    else:
        tick.flash(weapon.look, leader, reach, east, south)
    # A swing stops one shot, and leaves them open to the next: a crossfire gets through.
    parries = weapon.parries + tick.dials[parts.Parries]
    parried = list(filter(is_swept, siege.hostile_shots))[:parries] if parries else []
    for shot in parried:
        siege.hostile_shots.remove(shot)
        tick.flash("block", shot)
        shot.dx, shot.dy = sized(-shot.dx, -shot.dy, WEAPONS["bolt"].speed)
        shot.look, shot.owner, shot.attack = "bolt", leader.id, leader.attack
        _launch(tick, shot)
    if struck := list(filter(is_swept, siege.villains)):
        tick.charge += CHARGE_A_HIT
    for villain in struck:
        tick.strike(villain, leader.attack, weapon, leader, main=True)


def fly(tick: Tick) -> None:
    """A boon may fire more shots meanwhile, which move from the next step."""
    siege = tick.siege
    flying, siege.shots = siege.shots, []
    main = (siege.arms.weapon.look, "shadow", "crescent")
    leader = tick.leader.id
    flying = [it for it in flying if _flies_on(tick, it, it.owner == leader and it.look in main)]
    fired, siege.shots = siege.shots, flying
    for shot in fired:
        _launch(tick, shot)


def fly_hostile(tick: Tick) -> None:
    siege, reach = tick.siege, REACH_OF_A_SHOT
    landed, flying, exposed = [], [], tick.exposed()
    for shot in siege.hostile_shots:
        in_the_air, x, y = _moved(shot), shot.x, shot.y
        for body in exposed if shot.armed_at <= siege.step else ():
            if -reach <= body.x - x <= reach and (body.x - x) ** 2 + (body.y - y) ** 2 <= reach**2:
                landed.append((shot, body))
                break
        else:
            if in_the_air:
                flying.append(shot)
    siege.hostile_shots = flying
    for shot, victim in landed:
        if victim.hit_points:
            tick.hurt(victim, shot.attack, shot.look, shot.owner)


def _launch(tick: Tick, shot: Shot) -> None:
    """At the cap the oldest shot gives way, so that a command always fires. A bag never does."""
    shots = tick.siege.shots
    shots.append(shot)
    if len(shots) > MOST_SHOTS:
        shots.remove(next(each for each in shots if each.seeks is None))


def _flies_on(tick: Tick, shot: Shot, is_main: bool) -> bool:
    siege, weapon = tick.siege, WEAPONS[shot.look]
    sought = [each for each in siege.villains if each.id == shot.seeks] if shot.seeks else []
    if sought:
        shot.dx, shot.dy = capped(sought[0].x - shot.x, sought[0].y - shot.y, weapon.speed)
    elif is_main and tick.dials[parts.Seeks]:
        if target := _next_target(tick, shot):
            is_clockwise = shot.dx * (target.y - shot.y) > shot.dy * (target.x - shot.x)
            turn = _SEEK_PERCENT if is_clockwise else -_SEEK_PERCENT
            shot.dx, shot.dy = veered(shot.dx, shot.dy, turn, weapon.speed)
    elif weapon.swerve:
        turn = tick.dice.between(-weapon.swerve, weapon.swerve)
        shot.dx, shot.dy = veered(shot.dx, shot.dy, turn, weapon.speed)
    in_the_air = _moved(shot)
    villain = _touched(shot, sought or siege.villains)
    if not villain:
        return in_the_air
    if is_main and not shot.passed:
        tick.charge += CHARGE_A_HIT // weapon.shots
    struck = [villain]
    if weapon.burst:
        tick.flash("burst", shot, weapon.burst)
        struck = [each for each in siege.villains if gap(each, shot) <= weapon.burst]
    for each in struck:
        tick.strike(each, shot.attack, weapon, shot, main=is_main)
    return is_main and _goes_on(tick, shot, villain)


def _goes_on(tick: Tick, shot: Shot, villain: Raider) -> bool:
    """A shot that has landed leaps as often as it may, and then pierces."""
    shot.passed += (villain.id,)
    bounces, speed = tick.dials[parts.Bounces], WEAPONS[shot.look].speed
    if len(shot.passed) <= bounces and (target := _next_target(tick, shot)):
        shot.dx, shot.dy = sized(target.x - shot.x, target.y - shot.y, speed)
        shot.steps_left = max(shot.steps_left, 6)
        return True
    pierces = tick.dials[parts.Pierces]
    return pierces > 0 and len(shot.passed) <= bounces + pierces and shot.steps_left > 0


def _next_target(tick: Tick, shot: Shot) -> Raider | None:
    villains = tick.siege.villains
    return nearest(
        [it for it in villains if it.id not in shot.passed] if shot.passed else villains, shot
    )


def _moved(shot: Shot) -> bool:
    """This says whether it is still in the air."""
    shot.x, shot.y, shot.steps_left = shot.x + shot.dx, shot.y + shot.dy, shot.steps_left - 1
    return shot.steps_left > 0 and 0 <= shot.x <= SIDE and 0 <= shot.y <= SIDE


def _touched(shot: Shot, villains: Sequence[Raider]) -> Raider | None:
    x, y, widest = shot.x, shot.y, REACH_AT_A_BOSS
    for it in villains:
        if -widest <= it.x - x <= widest and -widest <= it.y - y <= widest:
            reach = widest if it.kind in BOSSES else REACH_OF_A_SHOT
            is_near = (it.x - x) ** 2 + (it.y - y) ** 2 <= reach**2
            if is_near and it.id not in shot.passed and "misty" not in it.spells:
                return it
    return None
