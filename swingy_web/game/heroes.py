"""Levels, stats and experience. Only class and experience are stored: the rest follows."""

from bisect import bisect_right

from msgspec import Struct
from msgspec.structs import replace

from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.villains import Foe
from swingy_web.game.events import Event, Gained, Levelled, Reason
from swingy_web.game.stats import Stats

TOP_LEVEL = 50


def experience_to_leave(level: int) -> int:
    return level * 1000 + (level - 1) ** 2 * 450


_THRESHOLDS = [experience_to_leave(level) for level in range(1, TOP_LEVEL)]


def experience_to_reach(level: int) -> int:
    return 0 if level == 1 else experience_to_leave(level - 1)


def next_level_at(level: int) -> int | None:
    return None if level == TOP_LEVEL else experience_to_leave(level)


def level_of(experience: int) -> int:
    return 1 + bisect_right(_THRESHOLDS, experience)


def stats_of(hero_class: str, level: int) -> Stats:
    """A level adds a third of the class's starting stats."""
    return CLASSES[hero_class].stats.scaled(level + 2, 3)


def experience_for(foe: Foe, level: int) -> int:
    return level // 2 + foe.xp_gain


class Member(Struct, frozen=True):
    """A hero on a mission. Wounds last until it ends."""

    hero_class: str
    experience: int
    wounds: int = 0

    @property
    def level(self) -> int:
        return level_of(self.experience)

    @property
    def stats(self) -> Stats:
        return stats_of(self.hero_class, self.level)

    @property
    def stats_now(self) -> Stats:
        attack, defense, hit_points = self.stats
        return Stats(attack, defense, hit_points - self.wounds)

    def gain(self, seat: int, experience: int, reason: Reason) -> tuple["Member", list[Event]]:
        """A new level heals fully."""
        after = replace(self, experience=self.experience + experience)
        events: list[Event] = [Gained(seat, experience, reason)]
        if after.level == self.level:
            return after, events
        return replace(after, wounds=0), [*events, Levelled(seat, after.level)]
