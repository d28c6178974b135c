"""These replies show co-op parties, their signals, and the tavern."""

from msgspec import Struct, field

from swingy_web.schemas.perils import Peril


class Companion(Struct, frozen=True):
    """`player` is null for a guest. `hero` is an id, and `busy` means on another mission.

    While the party is open, outsiders get a `name` such as "A guest Wizard" for a guest's hero.
    """

    player: str | None
    hero: int
    name: str
    hero_class: str = field(name="class")
    level: int
    busy: bool
    yours: bool


class Gathering(Struct, frozen=True):
    """The first member leads. Once it has begun, only members see the `mission` and `members`.

    `lapsed` means that it was `open`, until its time on the tavern's list ran out.
    The leader chooses its `peril`, up to `top_peril`. `hazards` are that Peril's rules.
    """

    id: str
    open: bool
    started: bool
    mission: str | None
    members: list[Companion]
    has_room: bool = False
    lapsed: bool = False
    kind: str = ""
    peril: int = 0
    top_peril: int = 0
    hazards: tuple[Peril, ...] = ()

    @property
    def joined(self) -> bool:
        return any(member.yours for member in self.members)

    @property
    def lending(self) -> str:
        """This line tells a party of different levels how they are made even."""
        levels = {member.level for member in self.members}
        if len(levels) < 2:
            return ""
        return f"Lower heroes borrow level {max(levels)} and its gear. Rewards follow their own."


class Phrases(Struct):
    phrases: dict[str, str]


class News(Struct):
    text: str
    created_at: int


class Tavern(Struct):
    news: list[News]
    parties: list[Gathering]
