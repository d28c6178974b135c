"""This builds the view of a Siege that its player sees."""

from swingy_web.game.content.villains import VILLAINS
from swingy_web.game.core.commands import Action
from swingy_web.game.core.party import things
from swingy_web.game.core.party.view import party_view
from swingy_web.game.core.views.party import Tally
from swingy_web.game.siege import waves
from swingy_web.game.siege.content import POINTS_A_WAVE, READY, SIDE, Mark
from swingy_web.game.siege.state import HERO, Body, Field, Shot, Siege
from swingy_web.game.siege.steps import WAYS, Step
from swingy_web.game.siege.view_types import (
    Figure,
    Secondary,
    ShotView,
    SiegeMissionView,
    SiegeView,
)

_STEPS = tuple(str(Step(way, fire)) for fire in (None, "shoot") for way in (None, *WAYS))
_SECONDARIES = tuple(str(Step(way, "secondary")) for way in (None, *WAYS))


def score(wave: int, beaten: int) -> int:
    """Scores sort by the wave and then by the villains: 12,085 is wave 12 with 85 beaten."""
    return wave * POINTS_A_WAVE + min(beaten, POINTS_A_WAVE - 1) if beaten else 0


def score_text(points: int) -> str:
    wave, beaten = divmod(points, POINTS_A_WAVE)
    return f"Wave {wave}, {beaten} beaten"


def view(field: Field, siege: Siege, seat: int) -> SiegeMissionView:
    party, arms, ready = siege.party, siege.arms, siege.charge >= READY
    if siege.status == "playing":
        extras = [*(things.legal(party) if siege.hero else ()), Action.ABANDON]
        steps = _STEPS + (_SECONDARIES if ready else ())
        experience, gold = waves.earnings(siege.wave - 1, party.level)
    else:
        extras, steps, experience, gold = [], (), party.members[0].earned, siege.gold
    shared = party_view(party, seat, siege.status, extras)
    shots = [_shot(each, hostile=False) for each in siege.shots]
    shots += [_shot(each, hostile=True) for each in siege.hostile_shots]
    seen = SiegeView(
        siege.step, SIDE, siege.wave, waves.size(siege.wave) - siege.entered, field.frenzy,
        arms.pace, arms.main_name, arms.weapon.reach,
        Secondary(arms.secondary_name, siege.charge, arms.most_charge, ready), siege.aura,
        tuple([_figure(each) for each in siege.army]),
        tuple([_figure(each, each.marks) for each in siege.villains]),
        tuple(shots), tuple(siege.flashes), field.rate,
    )  # fmt: skip
    tally = Tally(siege.beaten, experience, 0, score(siege.wave, siege.beaten), gold)
    return shared.extended(
        SiegeMissionView, commands=steps + shared.commands, tally=tally, siege=seen
    )


def _figure(body: Body, marks: tuple[Mark, ...] = ()) -> Figure:
    letter = "H" if body.id == HERO else VILLAINS[body.kind].letter
    return Figure(
        body.id, body.kind, letter, body.x, body.y, body.dx, body.dy,
        body.hit_points, body.max_hit_points, body.attack, marks, body.name,
    )  # fmt: skip


def _shot(shot: Shot, *, hostile: bool) -> ShotView:
    return ShotView(shot.id, shot.look, shot.x, shot.y, shot.dx, shot.dy, hostile)
