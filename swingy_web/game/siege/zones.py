"""A zone is a circle of ground that is marked for some steps before it does any harm."""

from swingy_web.game.siege import parts
from swingy_web.game.siege.parts import Effects
from swingy_web.game.siege.state import Siege, Zone
from swingy_web.game.siege.step import Tick
from swingy_web.game.siege.vectors import gap

_STEPS_A_SCORCH = 3


def pace(siege: Siege, effects: Effects) -> int:
    """The leader's next step moves so far."""
    full = siege.arms.pace * (100 + effects.dials[parts.Pace]) // 100
    return full // 2 if is_webbed(siege) else full


def is_webbed(siege: Siege) -> bool:
    return any(
        zone.look == "web" and not zone.due_in and gap(zone, leader) <= zone.radius
        for zone in siege.zones
        for leader in siege.army[:1]
    )


def act(tick: Tick) -> None:
    for zone in tick.siege.zones[:]:
        if zone.due_in:
            zone.due_in -= 1
            if not zone.due_in and zone.look == "blast":
                _go_off(tick, zone)
            continue
        zone.steps_left -= 1
        if not zone.steps_left:
            tick.siege.zones.remove(zone)
        elif zone.look == "fire" and zone.steps_left % _STEPS_A_SCORCH == 0:
            _hurt(tick, zone)


def _go_off(tick: Tick, zone: Zone) -> None:
    tick.siege.zones.remove(zone)
    tick.flash("blast", zone, zone.radius)
    for villain in tick.siege.villains:
        if villain.id == zone.leaper:
            villain.x, villain.y = zone.x, zone.y
            tick.cast(villain, "jumped", 0)
    _hurt(tick, zone)


def _hurt(tick: Tick, zone: Zone) -> None:
    """Only the leader is steered, so only the leader has to get out of the way."""
    for leader in tick.siege.army[:1]:
        if gap(leader, zone) <= zone.radius and tick.siege.aura != "vanish":
            tick.hurt(leader, zone.attack, zone.kind)
