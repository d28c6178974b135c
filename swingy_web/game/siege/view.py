"""This builds the view of a Siege that its player sees."""

from msgspec.structs import astuple

from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.commands import Action
from swingy_web.game.core.party import boons, things
from swingy_web.game.core.party.view import party_view
from swingy_web.game.core.views.party import Tally
from swingy_web.game.siege import drops, effects, shots, waves, zones
from swingy_web.game.siege.content import BODY, BOSSES, POINTS_A_WAVE, READY, SIDE, STONES, Mark
from swingy_web.game.siege.state import HERO, Body, Field, Raider, Siege, Zone
from swingy_web.game.siege.step import is_winding
from swingy_web.game.siege.steps import WAYS, Step
from swingy_web.game.siege.view_types import (
    Boss,
    Drop,
    Figure,
    Secondary,
    ShotView,
    SiegeMissionView,
    SiegeView,
    ZoneView,
)
from swingy_web.game.siege.ways import WAYS_OF, habit

_STEPS = tuple(str(Step(way, fire)) for fire in (None, "shoot") for way in (None, *WAYS))
_SECONDARIES = tuple(str(Step(way, "secondary")) for way in (None, *WAYS))


def score(wave: int, beaten: int) -> int:
    """Scores sort by the wave and then by the villains: 12,085 is wave 12 with 85 beaten."""
    return wave * POINTS_A_WAVE + min(beaten, POINTS_A_WAVE - 1) if beaten else 0


def score_text(points: int) -> str:
    wave, beaten = divmod(points, POINTS_A_WAVE)
    return f"Wave {wave}, {beaten} beaten"


def view(field: Field, siege: Siege, seat: int) -> SiegeMissionView:
    party = siege.party
    if siege.status == "playing":
        extras = [*boons.legal(party), *(things.legal(party) if siege.hero else ()), Action.ABANDON]
        steps = _STEPS + (_SECONDARIES if siege.charge >= READY else ())
        experience, gold = astuple(waves.owed(siege))
    else:
        extras, steps, experience, gold = [], (), party.members[0].earned, siege.gold
    shared = party_view(party, seat, siege.status, extras)
    tally = Tally(siege.beaten, experience, 0, score(siege.wave, siege.beaten), gold)
    return shared.extended(
        SiegeMissionView, commands=steps + shared.commands, tally=tally, siege=_field(field, siege)
    )


def _field(field: Field, siege: Siege) -> SiegeView:
    arms, weapon, held, step = siege.arms, siege.weapon, effects.of(siege.party), siege.step
    flying = [ShotView(s.id, s.look, s.x, s.y, s.dx, s.dy, False) for s in siege.shots]
    flying += [
        ShotView(s.id, s.look, s.x, s.y, s.dx, s.dy, True, max(0, s.armed_at - step - 1))
        for s in siege.hostile_shots
    ]
    states = (*siege.spells, *["webbed"] * zones.is_webbed(siege))
    army = [_figure(each, (), states) for each in siege.army[:1]]
    army += map(_figure, siege.army[1:])
    return SiegeView(
        step, SIDE, siege.wave, waves.size(siege.wave, held) - siege.entered, field.frenzy,
        zones.pace(siege, held), arms.main_name, shots.reach_of(weapon, held),
        Secondary(arms.secondary_name, siege.charge, arms.most_charge, siege.charge >= READY),
        siege.aura, tuple(army),
        tuple([_figure(each, each.marks, _states(each)) for each in siege.villains]),
        tuple(flying), tuple(siege.flashes), field.rate, BODY, drops.grasp(held),
        siege.stones, STONES,
        tuple([Drop(*astuple(each)) for each in siege.drops]),
        tuple(map(_zone, siege.zones)),
        _boss(field, siege), weapon.look, weapon.speed,
    )  # fmt: skip


def _figure(body: Body, marks: tuple[Mark, ...] = (), states: tuple[str, ...] = ()) -> Figure:
    letter = "H" if body.id == HERO else VILLAINS[body.kind].letter
    return Figure(
        body.id, body.kind, letter, body.x, body.y, body.dx, body.dy,
        body.hit_points, body.max_hit_points, body.attack, marks, body.name, states,
    )  # fmt: skip


def _states(villain: Raider) -> tuple[str, ...]:
    if villain.runs:
        return *villain.spells, "running"
    if is_winding(villain):
        return *villain.spells, "winding"
    if WAYS_OF[villain.kind].guard in ("door", "stone"):
        return *villain.spells, "guarded"
    return tuple(villain.spells)


def _zone(zone: Zone) -> ZoneView:
    return ZoneView(zone.id, zone.look, zone.x, zone.y, zone.radius, zone.due_in, zone.steps_left)


def _boss(field: Field, siege: Siege) -> Boss | None:
    if not (kind := waves.boss_of(field, siege.wave)):
        return None
    name, advice = VILLAINS[kind].name, habit(kind)
    for it in siege.villains:
        if it.kind in BOSSES:
            return Boss(kind, name, advice, 0, it.id, it.hit_points, it.max_hit_points)
    return Boss(kind, name, advice, siege.boss_in) if siege.boss_in else None
