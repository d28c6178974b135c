"""The villains act by these rules in each step."""

from swingy_web.game.siege import moves, parts
from swingy_web.game.siege.content import BODY, REACH_OF_A_SHOT, SIDE
from swingy_web.game.siege.events import Slipped
from swingy_web.game.siege.moves import Ways
from swingy_web.game.siege.state import Raider
from swingy_web.game.siege.step import BURN_PERCENT, STEPS_A_BURN, Tick, is_winding
from swingy_web.game.siege.vectors import Placed, Spot, capped, gap, sized
from swingy_web.game.siege.ways import WAYS_OF

CLAW_REACH = 2 * BODY + 24
DODGE, STEPS_BETWEEN_DODGES = 120, 12
RETURN_PERCENT = 125
ENTRANCE, ENTRANCE_PACE = 200, 50
BOSS_LINE = 320
RUNNING = 4
_TOP_PACE = 100
_LEAD_STEPS = 8


def act(tick: Tick) -> None:
    siege = tick.siege
    for villain in siege.villains[:]:
        if not siege.army:
            return
        if "burning" in villain.spells and siege.step % STEPS_A_BURN == 0:
            tick.harm(villain, BURN_PERCENT)
        if villain.hit_points:
            _act(tick, villain, WAYS_OF[villain.kind])


def _act(tick: Tick, villain: Raider, ways: Ways) -> None:
    siege, spells = tick.siege, villain.spells
    villain.dx = villain.dy = 0
    beats = 1 + ("hasted" in spells) - ("chilled" in spells and siege.step % 2)
    villain.attacks_in = max(0, villain.attacks_in - beats)
    sees = siege.aura != "vanish"
    if not is_winding(villain):
        if "dodging" in villain.marks:
            _dodge(tick, villain)
        _advance(tick, villain, ways, sees=sees)
    if villain.y > SIDE:
        _leave(tick, villain, ways)
        return
    if sees and beats and ways.pattern and not (villain.entering or villain.summoned):
        _keep_to_pattern(tick, villain, ways)
    if sees and not villain.attacks_in:
        _attack(tick, villain, ways)


def _keep_to_pattern(tick: Tick, villain: Raider, ways: Ways) -> None:
    if villain.move_in == 1:
        ways.pattern[villain.next_move][1].make(tick, villain)
        villain.next_move = (villain.next_move + 1) % len(ways.pattern)
    if villain.move_in > 1:
        villain.move_in -= 1
    else:
        pause, move = ways.pattern[villain.next_move]
        villain.move_in = max(move.windup + 1, _pause(tick, pause))


def _pause(tick: Tick, steps: int) -> int:
    return steps * (100 - tick.dials[parts.Tireless]) // 100


def _advance(tick: Tick, villain: Raider, ways: Ways, *, sees: bool) -> None:
    siege, leader, spells = tick.siege, tick.leader, villain.spells
    if villain.entering:  # It runs, so that nobody is fought half out of sight.
        _move(villain, 0, ENTRANCE_PACE)
        villain.entering = villain.y < ENTRANCE
        return
    impatience = siege.impatience
    pace = villain.pace + 4 * impatience
    if spells:
        pace *= 3 if "lunging" in spells else 2 if "hasted" in spells else 1
        pace //= 2 if "chilled" in spells else 1
    pace = min(pace, _TOP_PACE)
    if "melee" in villain.marks or impatience:
        if sees and gap(villain, leader) > 2 * BODY:
            _go_to(villain, leader, pace)
    elif ways.gait == "thief" and siege.drops:
        drop = min(siege.drops, key=lambda each: gap(each, villain))
        _go_to(villain, drop, 3 * pace)
        if gap(drop, villain) <= BODY:
            siege.drops.remove(drop)
            tick.flash("dust", drop)
    elif villain.runs:
        _move(villain, 0, min(_TOP_PACE, RUNNING * pace))
    elif "approaching" in villain.marks and sees:
        _move(villain, max(-pace, min(pace, leader.x - villain.x)), pace)
    else:
        edge = 3 * BODY if ways.gait == "boss" else BODY
        if not edge < villain.x + villain.drift < SIDE - edge:
            villain.drift = abs(villain.drift) * (1 if villain.x < SIDE // 2 else -1)
        south = max(-pace, min(pace, BOSS_LINE - villain.y)) if ways.gait == "boss" else pace
        _move(villain, villain.drift, south)


def _go_to(villain: Raider, goal: Placed, pace: int) -> None:
    _move(villain, *capped(goal.x - villain.x, goal.y - villain.y, pace))


def _move(villain: Raider, dx: int, dy: int) -> None:
    """The field is open only to the south."""
    x = max(BODY, min(SIDE - BODY, villain.x + dx))
    villain.move(x - villain.x, max(dy, -villain.y))


def _dodge(tick: Tick, villain: Raider) -> None:
    """It steps out of the line of a shot that is about to land. Then it needs a moment."""
    villain.dodges_in = max(0, villain.dodges_in - 1)
    if villain.dodges_in:
        return
    for shot in tick.siege.shots:
        east, south = villain.x - shot.x, villain.y - shot.y
        ahead, speed2 = east * shot.dx + south * shot.dy, shot.dx**2 + shot.dy**2
        aside = east * shot.dy - south * shot.dx
        if 0 < ahead < 3 * speed2 and aside**2 < REACH_OF_A_SHOT**2 * speed2:
            dx, dy = sized(shot.dy, -shot.dx, DODGE if aside >= 0 else -DODGE)
            if not BODY <= villain.x + dx <= SIDE - BODY:
                dx, dy = -dx, -dy
            tick.flash("dodge", villain, of=villain)
            tick.cast(villain, "jumped", 0)
            _move(villain, dx, min(dy, SIDE - BODY - villain.y))
            villain.dodges_in = STEPS_BETWEEN_DODGES
            return


def _leave(tick: Tick, villain: Raider, ways: Ways) -> None:
    """It costs the wall its stones. A wall with none left ends nothing."""
    siege, returns = tick.siege, "relentless" in villain.marks
    stones = min(siege.stones, ways.stones)
    siege.stones -= stones
    tick.events.append(Slipped(villain.kind, returns, stones))
    tick.flash("breach", Spot(villain.x, SIDE - BODY), stones)
    if returns:
        villain.x, villain.y = tick.dice.between(BODY, SIDE - BODY), 0
        villain.entering = True
        villain.attack = villain.attack * RETURN_PERCENT // 100
        tick.cast(villain, "jumped", 0)
    else:
        siege.villains.remove(villain)


def _attack(tick: Tick, villain: Raider, ways: Ways) -> None:
    """A boss fires only by its pattern, and a runner not at all."""
    victim = min(tick.exposed(), key=lambda each: gap(each, villain))
    if gap(victim, villain) <= CLAW_REACH:
        villain.attacks_in = villain.reload // 2
        tick.hurt(victim, villain.attack, villain.kind, villain.id)
        return
    if "melee" in villain.marks or ways.gait == "boss" or villain.runs:
        return
    lines, leader = ways.fan.lines(tick, villain), tick.leader
    if tick.dials[parts.Crossfire]:
        east, south = (_LEAD_STEPS * far for far in capped(leader.dx, leader.dy, 50))
        lines.append((leader.x + east - villain.x, leader.y + south - villain.y))
    if moves.volley(tick, villain, lines):
        villain.attacks_in = _pause(tick, villain.reload)
