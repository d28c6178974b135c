"""Each class has a secondary attack. Those that last a while are auras."""

from collections.abc import Callable
from functools import partial

from swingy_web.game.siege import parts, shots
from swingy_web.game.siege.content import AURA_STEPS, BODY, LASTING, READY, WEAPONS
from swingy_web.game.siege.events import Charged, Unleashed
from swingy_web.game.siege.state import Raider
from swingy_web.game.siege.step import Tick, walk
from swingy_web.game.siege.vectors import Point, gap, sized

CHARGE_A_STEP = 1
CHARGE_A_FLAME = 14
CLOUD_RADIUS, CLOUD_HEALS_PERMILLE, CLOUD_CONVERTS_PERCENT = 300, 8, 20


def unleash(tick: Tick, aim: Point | None) -> None:
    arms = tick.siege.arms
    tick.events.append(Unleashed(arms.secondary_name))
    _RULES[arms.secondary](tick, aim)
    tick.siege.charge = 0
    tick.fire(parts.SECONDARY)


def recharge(tick: Tick, was_ready: bool) -> None:
    """A step counts one landed attack at most. Nothing charges while an aura lasts."""
    siege = tick.siege
    if siege.aura:
        siege.aura_left -= 1
        siege.aura = siege.aura if siege.aura_left else None
        return
    # The fraction of a point is carried by the clock, so that a small gain is not rounded away.
    gained = (min(tick.charge, shots.CHARGE_A_HIT) + CHARGE_A_STEP) * (
        100 + tick.dials[parts.Charges]
    )
    gained = (gained + siege.step * 61 % 100) // 100
    siege.charge = min(siege.arms.most_charge, siege.charge + gained)
    if siege.charge >= READY and not was_ready:
        tick.events.append(Charged(siege.arms.secondary_name))


def breathe(tick: Tick) -> None:
    """The Alchemist's cloud moves with them."""
    siege = tick.siege
    for defender in siege.army:
        healed = defender.hit_points + max(
            1, defender.max_hit_points * CLOUD_HEALS_PERMILLE // 1000
        )
        defender.hit_points = min(defender.max_hit_points, healed)
    for villain in siege.villains[:]:
        breathes = "blue" in villain.marks and gap(villain, siege.army[0]) <= CLOUD_RADIUS
        if breathes and tick.dice.chance(CLOUD_CONVERTS_PERCENT):
            tick.convert(villain)


def _aura(name: str, tick: Tick, aim: Point | None) -> None:
    steps = AURA_STEPS[name] * (100 + tick.dials[parts.Lasts]) // 100
    tick.siege.aura, tick.siege.aura_left = name, steps


def _barrage(tick: Tick, aim: Point | None) -> None:
    flame, count = WEAPONS["flame"], tick.siege.charge // CHARGE_A_FLAME
    line = shots.line_of(tick, aim, flame.speed)
    for number in range(count):
        shots.fire(tick, tick.siege.army[0], flame, line, (2 * number - count + 1) * 4)


def _charge(tick: Tick, aim: Point | None) -> None:
    siege, weapon, strides = tick.siege, WEAPONS["charge"], 5
    leader, stride = siege.army[0], sized(*shots.line_of(tick, aim), weapon.reach // strides)
    trampled: dict[int, Raider] = {}
    for _ in range(strides):
        tick.flash("dust", leader)
        walk(leader, *stride)
        trampled |= {each.id: each for each in siege.villains if gap(each, leader) <= 3 * BODY}
    for villain in trampled.values():
        tick.strike(villain, leader.attack, weapon, leader)
    _aura("charge", tick, aim)


def _bag(tick: Tick, aim: Point | None) -> None:
    """It follows a blue villain, past all others: the nearest to the Ranger, or to their aim."""
    leader, bag = tick.siege.army[0], WEAPONS["bag"]
    x, y = aim or (leader.x, leader.y)
    blue = [each for each in tick.siege.villains if "blue" in each.marks]
    shot = shots.fire(tick, leader, bag, shots.line_of(tick, aim, bag.speed))
    if blue:
        shot.seeks = min(blue, key=lambda each: (each.x - x) ** 2 + (each.y - y) ** 2).id


def _rally(tick: Tick, aim: Point | None) -> None:
    siege = tick.siege
    target = shots.nearest(siege.villains, siege.army[0])
    for each in siege.army:
        weapon = siege.arms.weapon if each is siege.army[0] else WEAPONS["bolt"]
        aimed = aim and (aim[0] - each.x, aim[1] - each.y)
        for aside in (-7, 0, 7):
            shots.fire(
                tick, each, weapon, aimed or shots.line_to(target, each, weapon.speed), aside
            )


_RULES: dict[str, Callable[[Tick, Point | None], None]] = {
    "barrage": _barrage,
    "charge": _charge,
    "bag": _bag,
    "rally": _rally,
    **{name: partial(_aura, name) for name in LASTING},
}
