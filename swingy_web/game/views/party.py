"""The party as its player sees it."""

from msgspec import Struct, field


class MemberView(Struct, frozen=True):
    """`worn` and `pack` hold item ids, finds included. Only a hireling has a `hireling` name."""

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


class Loot(Struct, frozen=True):
    """A drop beside what is worn in its place, each with what it would add for this hero."""

    seat: int
    item: str
    bonus: int
    worn: str | None
    worn_bonus: int


class Tally(Struct, frozen=True):
    """What the mission has brought. Only `beaten` and `experience` outlast a loss."""

    beaten: int
    experience: int
    bonus: int
    score: int
    gold: int = 0
    finds: tuple[str, ...] = ()
    ranked: bool = True
    """If not, the mission changes nothing outside itself."""
