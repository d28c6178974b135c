"""Heroes come first in a party, in the order of their seats, and hirelings after them."""

from collections.abc import Sequence

from msgspec import Struct
from msgspec.structs import replace

from swingy_web.game.builds import Build
from swingy_web.game.content.hazards import Hazard, treasure_percent
from swingy_web.game.core.heroes import Member
from swingy_web.game.core.options import Options

MOST_MEMBERS = 4
_PAR_AT_LEVEL_1 = 3


class Offer(Struct, frozen=True):
    """A drop waits for its hero to wear, keep or leave it."""

    seat: int
    item: str


class Party(Struct, frozen=True, omit_defaults=True):
    members: tuple[Member, ...]
    offers: tuple[Offer, ...] = ()
    drops: int = 0
    """This counts the drops so far. They go round the heroes in turn."""
    beaten: int = 0
    acting: int = 0
    """In co-op, this seat's command is being played. Only that player's things are at hand."""
    glory: int = 0
    """This adds up the hit points of the villains beaten."""
    boons: tuple[str, ...] = ()
    boon_offer: tuple[str, ...] = ()
    """These three boons wait for a pick. Any of the party's players may make it."""
    peril: int = 0
    hazards: tuple[str, ...] = ()
    """These are the ids of the Peril's rules, and then of any twists."""
    par: int = 0
    """The score is measured against this. It is 0 in a mission whose score grows with level."""

    @staticmethod
    def formed(
        heroes: Sequence[Member], options: Options, perils: Sequence[Hazard] = (), length: float = 1
    ) -> "Party":
        """A mission that grows longer with level says how many times its `length` at level 1."""
        hazards = (*(each.id for each in perils[: options.peril]), *options.twists)
        # Villains and their treasure grow as a hero's stats do.
        par = round((max(hero.level for hero in heroes) + _PAR_AT_LEVEL_1 - 1) * length)
        return Party(tuple(heroes), peril=options.peril, hazards=hazards, par=par)

    def under(self, hazard: Hazard) -> bool:
        return hazard.id in self.hazards

    def enriched(self, treasure: int) -> int:
        """This gives an amount of gold, or a chance of a find, as the Peril raises it."""
        return treasure * treasure_percent(self.peril) // 100

    @property
    def heroes(self) -> dict[int, Member]:
        return {
            seat: each for seat, each in enumerate(self.members) if not (each.hireling or each.gone)
        }

    @property
    def at_hand(self) -> dict[int, Member]:
        """These are the heroes of the acting player."""
        return {seat: hero for seat, hero in self.heroes.items() if hero.player == self.acting}

    @property
    def offer(self) -> Offer | None:
        """The acting player is asked about this drop."""
        return next((each for each in self.offers if each.seat in self.at_hand), None)

    @property
    def level(self) -> int:
        """Villains follow the highest. A level that was lent stays, also if its lender leaves."""
        return max(hero.fighting_level for hero in self.heroes.values())

    @property
    def score(self) -> int:
        """The score counts villains beaten and treasure carried, as they would be at level 1."""
        points = self.glory + sum(member.kit.treasure for member in self.members)
        return points * _PAR_AT_LEVEL_1 // self.par if self.par else points

    def build(self, seat: int) -> Build:
        """This gives a member's build with the party's boons."""
        own = self.members[seat].build
        return replace(own, boons=self.boons) if self.boons else own

    def with_member(self, seat: int, member: Member) -> "Party":
        """The seat after the last adds one."""
        return replace(self, members=(*self.members[:seat], member, *self.members[seat + 1 :]))
