"""A Kind is all that the rest of the program knows about a kind of mission."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, Generic, Protocol, TypeVar

from msgspec.structs import replace

from swingy_web.errors import BadInput
from swingy_web.game.content.hazards import Hazard
from swingy_web.game.content.missions import Billing
from swingy_web.game.core.achievement import Achievement, Triumph
from swingy_web.game.core.bounty import Bounty
from swingy_web.game.core.commands import Command, Vocabulary
from swingy_web.game.core.dice import Dice
from swingy_web.game.core.events import Event
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.introduction import Introduction
from swingy_web.game.core.mission import Outcome
from swingy_web.game.core.options import Options
from swingy_web.game.core.views import Seen
from swingy_web.game.effects import Boon
from swingy_web.game.narration.narrator import Narrator

Board = TypeVar("Board")
State = TypeVar("State")
Json = dict[str, Any]


class Bot(Protocol):
    def choose(self, view: Any) -> str:
        """This gives the next command. A bot plays one mission, and may remember its views."""


@dataclass(frozen=True, kw_only=True)
class Kind(Generic[Board, State, Seen]):
    id: str
    """It is stored with each mission, and has at most 16 characters."""
    folder: str
    """Its folders in the package, the templates and the static files have this name."""
    billing: Billing
    narrator: Narrator[Seen]
    board_type: type[Board]
    """The board is written once, when the mission starts."""
    state_type: type[State]
    """The state is small, and is saved each turn. It has a `party` and a `status`."""
    view_type: type[Seen]
    start: Callable[[Sequence[Member], Dice, Any], tuple[Board, Outcome[State]]]
    """It takes the Options, unless the kind is not `offered`."""
    play: Callable[[Board, State, int, Command, Dice], Outcome[State]]
    """It raises BadInput for a command that is not legal now."""
    view: Callable[[Board, State, int], Seen]
    """It gives what a seat may see, with the legal commands."""
    chart: Callable[[Board, State, int], Seen] | None = None
    """It gives the view with its window widened to the whole map."""

    icon: str = "flag"
    """This names its picture in `static/icons.svg`."""
    part: str = ""
    """This names the field that `view_type` adds to the shared view."""
    events: Sequence[type[Event]] = ()
    vocabulary: Vocabulary | None = None
    boons: Sequence[Boon] = ()
    """These are its own, beside those for battles that every kind may offer."""
    perils: Sequence[Hazard] = ()
    """Peril N is the first N of these."""
    opens_peril: Callable[[Seen], bool] = lambda view: view.status == "won"
    """It is given a mission's last view, and says whether that opens the next Peril."""
    opened_by: str = "Win"
    """This says the same in words, as an order."""
    twists: Sequence[Hazard] = ()
    """A mode that deals this kind to everyone, as the daily does, adds one of these."""
    sheltered_to: int = 0
    """Up to this level it is a newcomer's first lesson, with no Warlord's rule and no graves."""
    has_graves: bool = False
    """A death leaves a grave, and `start` lays `Options.grave` on its map."""
    introductions: Sequence[Introduction] = ()
    choices: Mapping[str, Sequence[str]] = field(default_factory=dict)
    """A player picks one value of each before the start. The first is the default."""
    offered: bool = True
    """Any hero may begin it. Otherwise it is begun by a mode, such as a challenge."""
    place: int = 100
    """Lists of kinds are in this order."""
    most_heroes: int = 1
    keeps_hirelings: Callable[[Options], bool] = lambda _: False
    """Its hirelings are those who wait for the heroes between missions."""
    live: bool = False
    """It may be played against a clock, so one request may carry several of its steps."""
    stride: int = 1
    """The log keeps one view in so many turns, and the last."""
    wave: Callable[[Seen], int] | None = None
    """A kind that is never won says how far the party has come, and scores however it ends."""
    score_text: Callable[[int], str] = "{:,}".format
    reach: Callable[[Seen], int] = lambda view: int(view.status == "won")
    """A contest ranks first by the highest that this has been, which says how far the party is."""
    reach_text: Callable[[int], str] = lambda reach: "Won" if reach else "Not won"
    """A scoreboard has room for about 8 letters of this."""
    achievements: Sequence[Achievement] = ()
    bounties: Sequence[Bounty] = ()
    triumph: Triumph | None = None
    bots: Mapping[str, Callable[[Dice], Bot]] = field(default_factory=dict)
    career_bots: Mapping[str, Callable[[Dice], Bot]] = field(default_factory=dict)
    """In a career these stand in for `bots` that stop short of opening the next Peril."""
    upgrades: Mapping[int, Callable[[Json], Json]] = field(default_factory=dict)
    """Each brings a saved state from that format to the next."""

    @property
    def endless(self) -> bool:
        return self.wave is not None

    def chosen(self, options: Options) -> Options:
        """This checks the kind's own options, and fills in the defaults."""
        own = {name: values[0] for name, values in self.choices.items()} | options.own
        for name, value in own.items():
            if name not in self.choices:
                known = ", ".join(self.choices) or "none"
                raise BadInput(f"There is no such option. This kind of mission has {known}.")
            if value not in self.choices[name]:
                raise BadInput(f"Choose the {name}: {', '.join(self.choices[name])}.")
        if not 0 <= options.peril <= len(self.perils):
            raise BadInput(f"Choose a Peril from 0 to {len(self.perils)}.")
        return replace(options, own=own)

    def pays_off(self, view: Seen) -> bool:
        """This says whether the mission has come to the end that its rewards wait for."""
        is_done = view.status != "playing" if self.endless else view.status == "won"
        return is_done and view.tally.ranked

    def score(self, view: Seen) -> int:
        """The mission's row and the hall of fame get this score, which is 0 until it counts."""
        return view.tally.score if self.pays_off(view) else 0

    def keeps_view(self, turn: int, view: Seen) -> bool:
        return view.status != "playing" or turn % self.stride == 0


AnyKind = Kind[Any, Any, Any]
