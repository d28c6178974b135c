"""The villains, and what a rank does to them."""

from msgspec import Struct

from swingy_web.game.content.foes import bosses, champions, classics, horrors, hunter, rabble
from swingy_web.game.content.foes.shapes import Villain
from swingy_web.game.core.stats import Stats

# Each rank is half again as strong as the one before.
RANK_PERCENT = {1: 100, 2: 150, 3: 225, 4: 340, 5: 510, 6: 760, 7: 1140, 8: 1710, 9: 2560}
LAST_LEVEL_OF_RANK_1 = 3
# A higher rank pays in treasure, so that no level is gained much faster by daring.
XP_PERCENT_A_RANK = 4

VILLAINS: dict[str, Villain] = {
    villain.id: villain
    for table in (classics, rabble, horrors, bosses, champions, hunter)
    for villain in table.VILLAINS
}


def top_rank(level: int) -> int:
    """The highest rank that a party of this level meets: at most 1.6 times as grown as it is."""
    if level <= LAST_LEVEL_OF_RANK_1:
        return 1
    return max(rank for rank, percent in RANK_PERCENT.items() if percent * 3 <= 160 * (level + 2))


class Foe(Struct, frozen=True, order=True):
    """A villain at a rank."""

    kind: str
    rank: int = 1

    @property
    def stats(self) -> Stats:
        return VILLAINS[self.kind].stats.scaled(RANK_PERCENT[self.rank], 100)

    @property
    def xp_gain(self) -> int:
        return VILLAINS[self.kind].xp_gain * (100 + XP_PERCENT_A_RANK * (self.rank - 1)) // 100

    @property
    def level(self) -> int:
        """The level of a hero who would be its match. Its drops follow from this."""
        return max(1, self.stats.attack // 5 - 2)
