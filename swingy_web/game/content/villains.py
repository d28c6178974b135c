"""The villains, and what a rank does to them."""

from msgspec import Struct

from swingy_web.game.stats import Stats

# Each rank is half again as strong as the one before.
RANK_PERCENT = {1: 100, 2: 150, 3: 225, 4: 340, 5: 510, 6: 760, 7: 1140, 8: 1710, 9: 2560}


class Villain(Struct, frozen=True):
    id: str
    letter: str
    stats: Stats
    xp_gain: int
    verb: str
    blurb: str
    xp_percent_per_rank: int = 40
    """Slower than the stats, so that villains of equal danger pay about the same."""

    @property
    def name(self) -> str:
        return self.id.capitalize()


DEMON = Villain("demon", "V", Stats(attack=15, defense=3, hit_points=50), xp_gain=450,
                verb="claws", blurb="All horns and temper, and little else.",
                xp_percent_per_rank=33)  # fmt: skip
GHOST = Villain("ghost", "G", Stats(attack=25, defense=5, hit_points=100), xp_gain=500,
                verb="chills", blurb="The grass frosts over where it waits.")  # fmt: skip
SUPERBAT = Villain("superbat", "S", Stats(attack=40, defense=10, hit_points=150), xp_gain=600,
                   verb="savages", blurb="Its wings put out the stars.")  # fmt: skip

VILLAINS = {villain.id: villain for villain in (DEMON, GHOST, SUPERBAT)}


class Foe(Struct, frozen=True, order=True):
    """A villain at a rank."""

    kind: str
    rank: int = 1

    @property
    def stats(self) -> Stats:
        return VILLAINS[self.kind].stats.scaled(RANK_PERCENT[self.rank], 100)

    @property
    def xp_gain(self) -> int:
        villain = VILLAINS[self.kind]
        return villain.xp_gain * (100 + villain.xp_percent_per_rank * (self.rank - 1)) // 100
