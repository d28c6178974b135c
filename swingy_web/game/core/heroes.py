"""A hero's level and stats follow from their class, experience, kit and talents."""

from bisect import bisect_right
from functools import lru_cache

from msgspec import Struct, field
from msgspec.structs import replace

from swingy_web.game.builds import Build, build_of
from swingy_web.game.content.classes import CLASSES
from swingy_web.game.content.items import ITEMS, typical_gear
from swingy_web.game.content.villains import Foe
from swingy_web.game.core.events import Event
from swingy_web.game.core.events.party import Gained, Levelled, Reason
from swingy_web.game.core.kit import Kit
from swingy_web.game.core.stats import Stats

TOP_LEVEL = 50
MOST_FLASKS = 4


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


@lru_cache(maxsize=512)
def _geared(hero_class: str, level: int, worn: tuple[str, ...]) -> Stats:
    return Kit(worn=worn).improve(stats_of(hero_class, level))


@lru_cache(maxsize=512)
def _typical(hero_class: str, level: int) -> Stats:
    return _geared(hero_class, level, typical_gear(level))


@lru_cache(maxsize=512)
def _built(talents: tuple[str, ...], worn: tuple[str, ...]) -> Build:
    return build_of(talents + tuple(ITEMS[item].perk for item in worn))


def experience_for(foe: Foe, level: int, sharers: int = 1) -> int:
    """A villain's experience is divided among the party, hirelings included."""
    return (level // 2 + foe.xp_gain) // sharers


class Hireling(Struct, frozen=True):
    """`rolls` are the hireling's stats, in percent of their class's."""

    name: str
    rolls: Stats
    rerolls: int


class Recruit(Struct, frozen=True):
    """This hireling was the last to be rolled for a seat."""

    seat: int
    hero_class: str
    hireling: Hireling


class HirelingPool(Struct, frozen=True):
    """The same hirelings wait for a hero, with the rolls that they have left, from one mission to
    the next. A new pool comes only when the hero has more than this `experience`.
    """

    experience: int
    seed: str
    recruits: tuple[Recruit, ...] = ()
    """These waited as the mission began."""
    rolled: tuple[Recruit, ...] = ()
    """These were rolled since, in order."""

    @property
    def waiting(self) -> dict[int, Recruit]:
        return {each.seat: each for each in self.recruits + self.rolled}

    def carried_over(self) -> "HirelingPool":
        """This gives the pool as the next mission finds it."""
        return replace(self, recruits=tuple(self.waiting.values()), rolled=())


class Member(Struct, frozen=True, omit_defaults=True):
    """A member is a hero or a hireling on a mission. Wounds and spent mana last until it ends."""

    hero_class: str
    experience: int
    wounds: int = 0
    kit: Kit = Kit()
    mana_spent: int = 0
    earned: int = 0
    """This is the experience of this mission, before the bonus for winning it."""
    hireling: Hireling | None = None
    player: int = 0
    """In co-op, this is the seat of the hero's player."""
    away: bool = False
    """The hero acts without orders."""
    gone: bool = False
    """The hero's player has left for good, and this is a double who earns nothing."""
    promised: int = 0
    """This experience was won at the Village's games, and only winning the mission pays it."""
    pool: HirelingPool | None = field(default=None, name="muster")
    talents: tuple[str, ...] = ()
    flasks_drunk: int = 0
    """The healing flasks since the mission began, or since the last rest, shrine or boss."""
    borrowed: int = 0
    """In co-op, a lower hero fights at this level, in its typical gear. The rest is their own."""

    @staticmethod
    def typical(hero_class: str, level: int) -> "Member":
        """This hero has just reached a level, and wears the gear that players have by then."""
        return Member(hero_class, experience_to_reach(level), kit=Kit(worn=typical_gear(level)))

    @property
    def level(self) -> int:
        return level_of(self.experience)

    @property
    def fighting_level(self) -> int:
        return max(self.level, self.borrowed)

    @property
    def fighting_gear(self) -> tuple[str, ...]:
        return typical_gear(self.fighting_level) if self.borrowed else self.kit.worn

    @property
    def stats(self) -> Stats:
        if self.borrowed:  # Their own gear counts where it is the better.
            level = self.fighting_level
            own = _geared(self.hero_class, level, self.kit.worn)
            return Stats(*map(max, own, _typical(self.hero_class, level)))
        stats = _geared(self.hero_class, self.level, self.kit.worn)
        if self.hireling:
            return Stats(
                *((a * b + 50) // 100 for a, b in zip(stats, self.hireling.rolls, strict=True))
            )
        return stats

    @property
    def build(self) -> Build:
        return _built(self.talents, self.kit.worn)

    @property
    def hit_points(self) -> int:
        return self.stats.hit_points - self.wounds

    @property
    def stats_now(self) -> Stats:
        attack, defense, hit_points = self.stats
        return Stats(attack, defense, hit_points - self.wounds)

    @property
    def mana(self) -> int:
        return CLASSES[self.hero_class].mana - self.mana_spent

    @property
    def bonus(self) -> int:
        """Winning adds half again of the experience earned on the way, and what was promised."""
        return self.earned // 2 + self.promised

    def restored(self, hit_points: int = 0, mana: int = 0) -> "Member":
        wounds, mana_spent = max(0, self.wounds - hit_points), max(0, self.mana_spent - mana)
        return replace(self, wounds=wounds, mana_spent=mana_spent)

    def thirsty_again(self) -> "Member":
        """The limit on healing flasks starts afresh."""
        return replace(self, flasks_drunk=0)

    def gain(self, seat: int, experience: int, reason: Reason) -> tuple["Member", list[Event]]:
        """A new level heals fully."""
        earned = self.earned + (0 if reason == "victory" else experience)
        after = replace(self, experience=self.experience + experience, earned=earned)
        events: list[Event] = [Gained(seat, experience, reason)]
        if after.level == self.level:
            return after, events
        return replace(after, wounds=0, mana_spent=0), [*events, Levelled(seat, after.level)]
