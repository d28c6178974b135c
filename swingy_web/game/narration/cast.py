"""The cast are those whom the sentences of a turn are about."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import singledispatch

from swingy_web.game.core.events.battle import Fighter
from swingy_web.game.core.views.party import MemberView
from swingy_web.game.narration.battle import fighter_name


@dataclass
class Cast:
    names: Sequence[str]
    party: Sequence[MemberView]
    fighters: Sequence[Fighter] = ()
    for_player: bool = True
    """Any other reader had no part in the mission, and has neither won nor lost it."""

    @property
    def you(self) -> str:
        """This is whoever plays, within a sentence."""
        if self.for_player:
            return "you"
        return self.names[0] if len(self.party) == 1 else "the party"

    @property
    def your(self) -> str:
        return "your" if self.for_player else f"{self.you}'s"

    def do(self, verb: str, of_another: str = "") -> str:
        """The verb agrees with `you`. Only one that takes more than an "s" needs `of_another`."""
        return verb if self.for_player else of_another or f"{verb}s"

    def you_do(self, verb: str, of_another: str = "") -> str:
        """This opens a sentence, as "You walk" or "Merlin walks"."""
        another = self.names[0] if len(self.party) == 1 else "The party"
        return f"{'You' if self.for_player else another} {self.do(verb, of_another)}"

    def called(self, index: int, article: str = "the") -> str:
        fighter = self.fighters[index]
        name = fighter_name(fighter, self.fighters, self.names)
        return name if fighter.seat is not None or name[-1].isdigit() else f"{article} {name}"

    def opening(self, index: int) -> str:
        return self.called(index, "The")


@singledispatch
def sentence(event: object, cast: Cast) -> str:
    """Each module of sentences registers those of its events."""
    raise NotImplementedError(type(event))
