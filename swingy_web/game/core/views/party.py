"""These views show the party as its player sees it."""

from collections.abc import Sequence

from msgspec import Struct, field
from msgspec.structs import replace

from swingy_web.game.builds import NO_BUILD, Build


class MemberView(Struct, frozen=True):
    """`worn` and `pack` hold item ids, finds included. Only a hireling has a `hireling` name.

    A hero with a `borrowed_level` fights at that one, in its typical gear.
    """

    hero_class: str = field(name="class")
    level: int
    experience: int
    next_level_at: int | None
    attack: int
    defense: int
    hit_points: int
    max_hit_points: int
    mana: int = 0
    max_mana: int = 0
    speed: int = 0
    gold: int = 0
    worn: tuple[str, ...] = ()
    pack: tuple[str, ...] = ()
    hireling: str | None = None
    rerolls: int = 0
    away: bool = False
    flasks_drunk: int = 0
    build: Build = NO_BUILD
    borrowed_level: int = 0


class Loot(Struct, frozen=True):
    """A drop is shown beside what is worn in its place, with what each would add for this hero."""

    seat: int
    item: str
    bonus: int
    worn: str | None
    worn_bonus: int


class OfferedBoon(Struct, frozen=True):
    id: str
    name: str
    text: str


class Portion(Struct, frozen=True):
    """A portion is one hero's part of what the mission has brought."""

    experience: int = 0
    bonus: int = 0
    gold: int = 0
    finds: tuple[str, ...] = ()
    refund: int = 0
    """Losing those finds gives back this much brought gold, which went into their price."""


class Tally(Struct, frozen=True):
    """A tally counts what the mission has brought. Only `beaten` and `experience` outlast a loss.

    `experience` and `bonus` are the viewer's hero's. `gold` and `finds` are those of all the
    viewer's heroes, and never another player's.
    """

    beaten: int
    experience: int
    bonus: int
    score: int
    gold: int = 0
    finds: tuple[str, ...] = ()
    ranked: bool = True
    """A mission that is not ranked wins no score, achievement or reward."""
    lost: Portion | None = None
    """This was at stake when the mission was lost or abandoned."""
    shares: tuple[Portion, ...] = ()
    """In co-op, each seat has its share."""
    refund: int = 0
    """Losing the finds gives back this much brought gold, which went into their price."""

    def having(self, hero: Portion, own: Sequence[Portion], *, forfeit: bool) -> "Tally":
        """This gives the tally as one hero's player sees it, who has the shares `own`."""
        gold = sum(each.gold for each in own)
        finds = tuple(item for each in own for item in each.finds)
        refund, tally = sum(each.refund for each in own), replace(self, experience=hero.experience)
        if forfeit:
            lost = Portion(0, hero.bonus, gold, finds, refund)
            return replace(tally, bonus=0, score=0, gold=0, finds=(), refund=0, lost=lost)
        return replace(tally, bonus=hero.bonus, gold=gold, finds=finds, refund=refund)
