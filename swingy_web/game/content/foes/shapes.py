"""What an entry for a villain holds."""

from typing import Literal

from msgspec import Struct

from swingy_web.game.content.traits import Trait
from swingy_web.game.core.stats import Stats
from swingy_web.game.effects import Power, Technique

PlainMove = Literal["strike", "heavy", "guard", "sweep"]
VillainMove = Literal["strike", "heavy", "guard", "sweep", "special", "idle"]
"""A `special` is one of its techniques. One whose wind-up was broken is `idle` for a turn."""
Pattern = tuple[PlainMove | Technique, ...]

USUAL_MOVES: tuple[tuple[PlainMove, int], ...] = (("strike", 60), ("heavy", 30), ("guard", 10))
_LEVELS_OF_NOVELTY = 4


class Phase(Struct, frozen=True):
    """Once below so many percent of its health, a villain makes its `opening` at once.

    From then on it also has these `powers`, and follows this `pattern` if there is one.
    """

    below: int
    opening: Technique
    pattern: Pattern = ()
    powers: tuple[Power, ...] = ()


class Villain(Struct, frozen=True):
    """It goes round its `pattern`. With none, or in a rage, it draws its `moves` by weight."""

    id: str
    letter: str
    stats: Stats
    speed: int
    xp_gain: int
    verb: str
    blurb: str
    icon: str = ""
    """Its picture's name at game-icons.net."""
    traits: tuple[Trait, ...] = ()
    powers: tuple[Power, ...] = ()
    moves: tuple[tuple[PlainMove, int], ...] = USUAL_MOVES
    pattern: Pattern = ()
    phases: tuple[Phase, ...] = ()
    boss: bool = False
    """A boss takes no bribe, never runs, and cannot be annoyed out of a technique."""
    advice: str = ""
    """How any class answers a boss's move."""
    from_level: int = 1
    """No party below this level meets it."""
    escort: str | None = None
    """This kind roams the land with it, where its gift is one that needs company."""
    guile: int = 100
    """The harm that it does in play, in percent of what its parts suggest. Ratings count it."""

    @property
    def name(self) -> str:
        return self.id.replace("-", " ").title()

    def commonness(self, level: int) -> int:
        """Its weight in a draw. A kind is commonest while it is new, so that it is not missed."""
        if level < self.from_level:
            return 0
        is_new = self.from_level > max(1, level - _LEVELS_OF_NOVELTY)
        return 3 + level // 8 if is_new else 1  # The later it comes, the more rivals it has.

    def pattern_in(self, phase: int) -> Pattern:
        """Phases count from 1, and 0 is how it begins."""
        changes = [each.pattern for each in self.phases[:phase] if each.pattern]
        return changes[-1] if changes else self.pattern

    def powers_in(self, phase: int) -> tuple[Power, ...]:
        return *self.powers, *(power for each in self.phases[:phase] for power in each.powers)

    @property
    def techniques(self) -> tuple[Technique, ...]:
        later = (move for each in self.phases for move in (each.opening, *each.pattern))
        moves = (*self.pattern, *later)
        return tuple(dict.fromkeys(move for move in moves if isinstance(move, Technique)))
