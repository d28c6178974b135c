"""Each step of Peril adds one of these rules to those before it. Their ids are stored."""

from swingy_web.game.content.hazards import Hazard, register
from swingy_web.game.siege import actions as do
from swingy_web.game.siege import parts as fx
from swingy_web.game.siege.parts import Part

_STEPS: tuple[tuple[str, str, Part], ...] = (
    ("siege-dry-strings", "Dry strings", fx.ShotSpeed(30)),
    ("siege-old-soldiers", "Old soldiers", fx.Veterans(2)),
    ("siege-lean-times", "Lean times", fx.Heartless()),
    ("siege-crossfire", "Crossfire", fx.Crossfire()),
    ("siege-draughts", "Draughts", fx.Breaches(8)),
    ("siege-no-rest", "No rest", fx.Tireless(20)),
    ("siege-damp-powder", "Damp powder", fx.Charges(-30)),
    ("siege-catapults", "Catapults", fx.On(fx.every(40), do.Bombard())),
    ("siege-press-gang", "Press gang", fx.Crowds(3)),
    ("siege-parting-shots", "Parting shots", fx.LastWords(2)),
)
RULES = {id: part for id, _, part in _STEPS}
PERILS = register(*(Hazard(id, name, fx.sentences([part])) for id, name, part in _STEPS))


def wave_to_clear(peril: int) -> int:
    """Clearing this wave opens the next step."""
    return 10 - peril // 2
